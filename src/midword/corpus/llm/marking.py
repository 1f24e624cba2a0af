"""Make a corpus with tools and rows of calls ready to train on, and say what that took."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from midword.alignment import Hints, LeftOut, align, needs_aligning
from midword.alignment.finder import Finder, Turn
from midword.calls import Argument, Call
from midword.corpus.dataset import Corpus
from midword.corpus.declarations import Declarations
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError
from midword.labelled import labelled
from midword.schema import IntentSpec, SlotSpec
from midword.utterance import Utterance


def mark_calls(data: Corpus, declared: Declarations) -> Corpus:
    """`data` with the slots of its rows of calls marked. `declared` is what its files declare."""
    if not (count := sum(map(needs_aligning, data.utterances))):
        return data
    defaults = {
        name: {key: each.default for key, each in tool.parameters.items()}
        for name, tool in declared.tools.items()
    }
    loose = {
        key
        for tool in declared.tools.values()
        for key, each in tool.parameters.items()
        if each.type == "number" and not declared.is_stated(key, "type")
    }
    rows, schema, left_out = align(data.utterances, data.schema, Hints(defaults, loose))
    log.info(f"Found the arguments in {count - len(left_out)} of {count} rows of calls.")
    if inferred := [
        f"{quote(name)} {spec.type}"
        for name, spec in schema.slots.items()
        if spec.type != data.schema.slots.get(name, SlotSpec()).type
    ]:
        log.info(f"Types taken from the calls: {', '.join(inferred)}.")
    reasons: dict[LeftOut, list[Utterance]] = defaultdict(list)
    for row, reason in left_out:
        reasons[reason].append(row)
    for reason, (first, *others) in reasons.items():
        more = f", with {len(others)} more" if others else ""
        log.warning(f"{first.origin}: left out{more}: {reason}, as in {quote(first.text)}.")
    # An intent whose rows were all left out is then reported as one without examples.
    lost = _taught(row for row, _ in left_out) - _taught(rows)
    schema = replace(schema, intents={name: IntentSpec() for name in sorted(lost)} | schema.intents)
    return replace(data, utterances=tuple(rows), schema=schema)


def without_unsaid_defaults(data: Corpus) -> Corpus:
    """`data` as gold: a call need not have an argument that only repeats its tool's default."""
    if not data.tools:
        return data
    finder = Finder(data.schema)

    def is_unsaid(row: Utterance, intent: str, key: str, value: Argument) -> bool:
        parameter = data.tools[intent].parameters.get(key) if intent in data.tools else None
        if parameter is None or parameter.default != value or isinstance(value, list):
            return False
        turn = Turn(row.text)
        places = finder.find(turn, key, value) if parameter.spoken else []
        return all(finder.is_article(turn, place) for place in places)

    def pruned(row: Utterance) -> Utterance:
        if not needs_aligning(row):
            return row
        calls = (
            Call(intent, {k: v for k, v in arguments.items() if not is_unsaid(row, intent, k, v)})
            for intent, arguments in labelled(row).calls or ()
        )
        return replace(labelled(row), calls=tuple(calls))

    return replace(data, utterances=tuple(map(pruned, data.utterances)))


def report_unwritten(data: Corpus, source: str) -> None:
    """Name the intents of `data`, read from `source`, that have no examples. Refuse if all."""
    taught = _taught(data.utterances)
    if not (unwritten := [name for name in data.schema.intents if name not in taught]):
        return
    message = (
        f"{source}: there are no labelled examples of {', '.join(map(quote, unwritten))} yet"
        f"{', so the model will not know them' if taught else ''}. Add some, or have an LLM write "
        "them: `midword write DATA --llm URL --model NAME --out examples.yml`."
    )
    if not taught:
        raise MidwordError(message)
    log.warning(message)


def _taught(rows: Iterable[Utterance]) -> set[str]:
    return {frame.intent for row in rows for frame in row.frames if frame.intent}
