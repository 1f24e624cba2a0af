"""Each language's grammar, on the model-written sentences of `sentences/CODE.yml`.

A file has `domains`. Each has `slots` with their types, `examples` by intent, and `sentences` under
the reason for which they are passed on, or under `request`. A line is `intent: words`: the command
that a network might find there. `[words](slot)` marks a value, ` | ` parts two commands, and
`[words](-slot)` is a value that the speaker takes back. Two commands that end differently are
under both outcomes, as in `request, negation`.
"""

import re
from datetime import datetime
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

import midword
from midword.augment.language import load_language
from midword.requests.grammar import grammar_of
from midword.requests.wording import Wording
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.frames import PreparedText
from midword.runtime.interpretation.repairs import apply_repairs
from midword.runtime.interpretation.requests import RequestCheck
from midword.runtime.interpretation.turn import Turn
from midword.runtime.knowledge import Knowledge
from midword.schema import Schema, SlotLabel, SlotSpec
from midword.text.words import plain, split_words
from midword.values import SlotValues

FILES = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    for path in sorted((Path(__file__).parent / "sentences").glob("*.yml"))
}
PIECE = re.compile(r"\[(.+?)\]\((-?)(\w+)\)|([^\[]+)")


class Domain:
    """The checks of a model with these examples, without its networks."""

    def __init__(self, language, data):
        self.intents, self.slots = list(data["examples"]), list(data["slots"])
        specs = {name: SlotSpec(type=kind or None) for name, kind in data["slots"].items()}
        schema = Schema(language, slots=specs)
        carriers = tuple(
            tuple(map(self._carrier, lines.splitlines())) for lines in data["examples"].values()
        )
        seen = [{item for each in own for item in each if type(item) is int} for own in carriers]
        slots = [SlotLabel(name) for name in self.slots]
        labels = SimpleNamespace(intents=self.intents, slots=slots, seen=seen)
        manifest = SimpleNamespace(schema=schema, labels=labels, wording=Wording(carriers))
        self.knowledge = Knowledge(manifest, slots, grammar_of(language), lambda word: True)
        self.values = SlotValues(schema, frozenset(self.slots), lambda word: True)

    def _carrier(self, line):
        return tuple(
            item
            for _, _, slot, other in PIECE.findall(line)
            for item in ([self.slots.index(slot)] if slot else plain(other).split())
        )

    def outcomes(self, line):
        """What becomes of the commands of a `line`: "request", or why one is passed on."""
        words, commands, taken_back = [], [], set()
        for part in line.split(" | "):
            intent, marked = part.split(": ", 1)
            start, spans = len(words), []
            for value, wrong, slot, other in PIECE.findall(marked):
                first = len(words)
                words += plain(value or other).split()
                if slot:
                    spans.append(SlotSpan(self.slots.index(slot), first, len(words), 1.0))
                if wrong:
                    taken_back.add(spans[-1])
            intents = (self.intents.index(intent),)
            commands.append(Command(intents, start, len(words), tuple(spans), (1.0,)))
        text = " ".join(words)
        hints = [span.span for command in commands for span in command.slots]
        prepared = PreparedText(text, split_words(text), [], hints, datetime(2026, 3, 2, 9))
        turn = Turn(prepared, len(words), self.knowledge, self.values)
        commands = apply_repairs(turn, commands)
        check = RequestCheck(turn, commands)
        commands = [each if each.refusal else check.check(each) for each in commands]
        return {
            each.refusal or ("unrepaired" if taken_back & set(each.slots) else "request")
            for each in commands
        }


@cache
def domain(language, name):
    return Domain(language, FILES[language]["domains"][name])


@pytest.mark.parametrize(
    ("language", "name", "expected"),
    [
        (language, name, expected)
        for language, data in FILES.items()
        for name, own in data["domains"].items()
        for expected in own["sentences"]
    ],
)
def test_requests_are_kept_and_the_rest_is_passed_on_with_its_reason(language, name, expected):
    lines = FILES[language]["domains"][name]["sentences"][expected].splitlines()
    found = {line: domain(language, name).outcomes(line) for line in lines}
    assert {line: got for line, got in found.items() if got != {*expected.split(", ")}} == {}


@pytest.mark.parametrize("language", [code for code in FILES if "command" in FILES[code]])
def test_the_grammar_agrees_with_the_phrases_of_augmentation(language):
    words, home = load_language(language, ()), domain(language, "home")
    intent, said = FILES[language]["command"].split(": ")

    def is_asked(*parts):
        return home.outcomes(f"{intent}: {' '.join(parts)}") == {"request"}

    assert all((words.lead_ins, words.negations, words.retractions))
    assert [each for each in words.lead_ins if not is_asked(*each, said)] == []
    assert [each for each in words.negations if is_asked(*each, said)] == []
    assert [each for each in words.retractions if is_asked(said, *each)] == []


@pytest.mark.parametrize("language", [code for code in FILES if "toy" in FILES[code]])
def test_a_trained_model_acts_on_a_command_and_not_on_its_negation(language, tmp_path, seed):
    toy = FILES[language]["toy"]
    settings = {
        "seed": seed,
        "backbone": "scratch",
        "scratch": {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16},
        "reviser": {"steps": 150, "rate": 0.01},
        "first_pass": False,
    }
    data, config = tmp_path / "data.yml", tmp_path / "config.yml"
    data.write_text(yaml.safe_dump({"language": language, "intents": toy["intents"]}))
    config.write_text(yaml.safe_dump(settings))
    midword.train(data, tmp_path / "model", config=config)
    parser = midword.load(tmp_path / "model")
    examples = [(intent, text) for intent, texts in toy["intents"].items() for text in texts]
    right = sum([f.intent for f in parser.parse(text).frames] == [name] for name, text in examples)
    assert right > len(examples) / 2
    assert [text for text in toy["passed_on"] if parser.parse(text).frames] == []
