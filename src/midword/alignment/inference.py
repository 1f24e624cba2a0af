"""Declare what a log's values show about slots that nothing else describes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from midword.alignment.finder import Finder, Turn
from midword.alignment.moments import read_moment
from midword.calls import Argument
from midword.schema import Schema, SlotSpec
from midword.utterance import Value

_MOST_TRIED = 100  # values of a slot; enough to tell its type
_MOSTLY = 0.9  # of its values. An LLM now and then gives "n/a" for a number


def infer_slots(
    uses: Iterable[tuple[Turn, str, Argument]], schema: Schema, loose: Collection[str]
) -> Schema:
    """`schema`, with the types and lists that the `uses` of each slot show.

    A use is a turn, a slot and its argument in the turn's call. A declared type stays, unless the
    slot is in `loose`: JSON's "integer" may be a count or a length of time.
    """
    values: dict[str, list[tuple[Turn, Value]]] = defaultdict(list)
    lists = set()
    for turn, slot, argument in uses:
        if isinstance(argument, list):
            lists.add(slot)
        listed = argument if isinstance(argument, list) else [argument]
        values[slot] += [(turn, value) for value in listed if not isinstance(value, bool)]
    slots = dict(schema.slots)
    for slot, seen in values.items():
        spec = slots.get(slot, SlotSpec())
        if seen and not spec.values and not spec.pattern and (not spec.type or slot in loose):
            kind = _best_type(slot, seen, schema.language)
            spec = replace(spec, type=kind or spec.type)
        if spec.many is None:
            spec = replace(spec, many=slot in lists)
        slots[slot] = spec
    return replace(schema, slots=slots)


def _best_type(slot: str, seen: list[tuple[Turn, Value]], language: str | None) -> str | None:
    """Of the types that nearly all the values could have, the one that finds most in the words."""
    kinds = _possible_types([value for _, value in seen])
    if len(kinds) == 1:
        return kinds[0]
    sample = seen[:: len(seen) // _MOST_TRIED + 1]

    def found(kind: str | None) -> int:
        finder = Finder(Schema(language, slots={slot: SlotSpec(type=kind)}))
        return sum(bool(finder.find(turn, slot, value)) for turn, value in sample)

    return max(kinds, key=found)  # the first of equals


def _possible_types(values: list[Value]) -> tuple[str | None, ...]:
    def mostly(fits: Iterable[bool]) -> bool:
        return sum(fits) >= _MOSTLY * len(values)

    if mostly(isinstance(value, int | float) for value in values):
        return "number", "duration", "ordinal", "money"
    moments = list(map(read_moment, values))
    if mostly(moment is not None for moment in moments):
        return ("date",) if mostly(type(moment) is date for moment in moments) else ("time",)
    if mostly(str(value).isdigit() for value in values):
        return "digits", "number", "duration", None
    return (None,)
