"""A stream reads only the tail of a long turn, and shows what one that reads it all would."""

from collections import Counter
from random import Random

import pytest

import midword
from midword.runtime.model import Model
from midword.runtime.streaming import parts
from midword.text.words import split_words

COMMANDS = [
    "<dim> dim the [hall](room)",
    "<dim> could you dim the [porch](room) please",
    "<call> call [tom](contact)",
    "<lock> lock the [front door](door)",
    "<set_timer> set a timer for [ten minutes](duration)",
    "<lights_on> turn on the lights in the [kitchen](room)",
    "<get_weather> what's the weather like",
]
OTHER_SPEECH = [
    "<> the plumber came by this morning",
    "<> um well you know",
    "<> why is the cat on the table",
    "<> my sister has a very old piano",
    "<> blue fish seven lamp cloud river",
]
TURNS_OF_PHRASE = [
    "<> no never mind",
    "<> actually not the first one",
    "<> when i get home",
    "<> except the porch",
    "<> tomorrow",
    "<> if it rains",
    "<> she told me to",
    "<> she says",
    "<> sorry i mean <dim> dim the [bedroom](room)",
    "<> did you",
    "<> um um um um um um um um um um um um",
]
JOINERS = [" <+> and ", " <+> and then ", " <+> then ", " "]


def turn(rng, size, *pools):
    phrases = [rng.choice(rng.choice(pools)) for _ in range(size)]
    return phrases[0] + "".join(rng.choice(JOINERS) + each for each in phrases[1:])


def shown(update):
    return [(f.intent, [(slot.text, slot.value) for slot in f.slots]) for f in update.frames]


def both(house):
    return house.parser.stream(now=house.NOW), house.parser.stream(now=house.NOW, policy="restart")


@pytest.fixture
def work(monkeypatch):
    """Counts the words that the reviser reads and that are interpreted."""
    counts, revise, interpret = Counter(), Model.revise, parts.interpret

    def revising(model, pieces, finished):
        counts["revised"] += len(pieces)
        return revise(model, pieces, finished)

    def interpreting(model, prepared, *rest):
        counts["interpreted"] += len(prepared.words)
        return interpret(model, prepared, *rest)

    monkeypatch.setattr(Model, "revise", revising)
    monkeypatch.setattr(parts, "interpret", interpreting)
    return counts


@pytest.mark.parametrize("seed", range(12))
def test_every_update_has_the_frames_of_a_stream_that_reads_the_whole_turn(house, seed):
    marked = turn(Random(seed), 9, *[COMMANDS] * 4, OTHER_SPEECH, TURNS_OF_PHRASE)
    streams = both(house)
    for ours, whole in house.speak(marked, *streams):
        assert shown(ours) == shown(whole), ours.text
    final = streams[0].finish()
    assert midword.Utterance(final.text, final.frames, final.unparsed) == house.parse(marked)


@pytest.mark.parametrize("seed", range(8))
def test_a_rollback_into_settled_words_gives_what_a_fresh_stream_does(house, seed):
    rng, stream = Random(seed), both(house)[0]
    for _ in range(3):
        start = turn(Random(seed), rng.randint(1, 6), COMMANDS)
        marked = f"{start} {turn(rng, 4, COMMANDS, COMMANDS, OTHER_SPEECH, TURNS_OF_PHRASE)}"
        kept = len(split_words(house.text(start))) - 1
        for (ours,) in house.speak(marked, stream, start=kept):
            assert shown(ours) == shown(both(house)[0].update(ours.text)), ours.text


@pytest.mark.parametrize(
    ("ending", "left"),
    [("when i get home", 0), ("tomorrow", 0), ("no never mind", 7), ("um " * 40 + "never mind", 7)],
)
def test_later_words_take_back_settled_commands(house, ending, left):
    said = " <+> and ".join(COMMANDS[:4] * 2)
    updates = [each for (each,) in house.speak(f"{said} <> {ending}", both(house)[0])]
    assert len(updates[-len(ending.split()) - 1].frames) == 8
    assert len(updates[-1].frames) == left
    assert sum(event.type == "removed" for each in updates for event in each.events) == 8 - left


def test_a_condition_covers_every_later_command(house):
    marked = "<> if it rains " + " <+> and ".join(COMMANDS[:4] * 3)
    assert not any(update.frames for (update,) in house.speak(marked, both(house)[0]))


def test_restyling_settled_words_moves_offsets_and_nothing_else(house, work):
    stream = both(house)[0]
    *_, (before,) = house.speak(" <+> and ".join(COMMANDS), stream)
    work.clear()
    after = stream.update("  " + before.text.title().replace(" And", ", And") + ".")
    assert not after.events and not after.revised and not work["revised"]
    slots = [slot for frame in after.frames for slot in frame.slots]
    assert [after.text[slot.start : slot.end] for slot in slots] == [slot.text for slot in slots]
    assert slots[0].text == "Hall"


@pytest.mark.parametrize("pool", [COMMANDS, OTHER_SPEECH, ["<> um"] * 2, ["<> blue fish lamp"]])
def test_work_grows_in_step_with_the_turn(house, work, pool):
    stream, counts = both(house)[0], {}
    for heard, _ in enumerate(house.speak(turn(Random(0), 200, pool), stream), 1):
        counts[heard] = work.copy()
        if heard == 240:
            break
    assert all(counts[240][kind] < 5 * counts[60][kind] for kind in ("revised", "interpreted"))


@pytest.mark.parametrize("said", ["dim the hall and call tom and ", "what a lovely day it is "])
@pytest.mark.parametrize("options", [{}, {"tau": 1}, {"delay": 2}])
def test_work_grows_in_step_with_the_turn_under_a_first_pass(parser, work, said, options):
    stream, counts = parser.stream(**options), []
    for _ in range(16):
        for word in said.split():
            stream.append(f"{word} ")
        counts.append(work["interpreted"])
    assert counts[15] - counts[11] < 1.5 * (counts[7] - counts[3])
    final = stream.finish()
    assert final.frames == parser.parse(final.text).frames


def test_a_language_without_a_grammar_is_settled_too(house, work, monkeypatch):
    monkeypatch.setattr(house.parser._model, "knowledge", None)
    marked = turn(Random(0), 12, COMMANDS, OTHER_SPEECH)
    counts = []
    for stream in both(house):
        work.clear()
        counts.append(([shown(each) for (each,) in house.speak(marked, stream)], work["revised"]))
    (ours, few), (whole, many) = counts
    assert ours == whole and ours[-1] and few < many / 2


def test_restarting_reads_the_whole_turn_at_every_word(house, work):
    size = len(list(house.speak(" <+> and ".join(COMMANDS), both(house)[1])))
    assert work["revised"] == size * (size + 1) // 2
