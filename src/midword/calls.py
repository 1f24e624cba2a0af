"""From frames to calls that a program can execute."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from midword.errors import MidwordError
from midword.utterance import Frame, Slot, Utterance, Value

MOST_TARGETS = 64

_QUALIFYING = ("condition", "exception", "negation", "retraction", "correction", "delay")
_ASIDES = ("filler", "remark", "complaint", "question", "past", "reported", "overheard")

Argument = Value | list[Value]
_Group = dict[str, list[Slot]]  # the values of each argument


class Call(NamedTuple):
    """One thing to do: an intent, and the resolved value of each argument."""

    intent: str
    arguments: dict[str, Argument]


def calls(frames: Iterable[Frame]) -> list[Call]:
    """One call for each target of each of the `frames`, in spoken order.

    "The blinds and curtains in the hall and study" are four targets, and "the fan in the hall
    and the lamp in the study" are two. A slot that is said once belongs to all of them, and so
    does a slot marked `many`, whose values are one list. An incomplete frame gives no call.
    """
    return [
        Call(frame.intent, _arguments(slots))
        for frame in frames
        if frame.intent and is_complete(frame)
        for slots in _targets(frame.slots)
    ]


def is_complete(frame: Frame) -> bool:
    """Whether the `frame` has all its required slots, and a value for every slot that was said."""
    return not frame.missing and not any(map(_is_unresolved, frame.slots))


def may_be_qualified(result: Utterance) -> bool:
    """Whether the speech that `result` passes on may change what its frames ask for.

    A receiver that gets only the frames must then get none. Speech that was not understood counts
    only after a command, where it may be the rest of it.
    """
    first = min((frame.start or 0 for frame in result.frames), default=len(result.text))
    return any(
        span.reason in _QUALIFYING or (span.reason not in _ASIDES and span.start > first)
        for span in result.unparsed
    )


def missing_slots(slots: Sequence[Slot], required: Sequence[str]) -> tuple[str, ...]:
    """The `required` names that some target among `slots` lacks, or that are unresolved."""
    if not required:
        return ()
    groups, shared = _grouped(slots)
    named = [{values[0].name for values in group.values()} for group in groups]
    filled = {slot.name for slot in shared} | set.intersection(*named)
    filled -= {slot.name for slot in slots if _is_unresolved(slot)}
    return tuple(name for name in required if name not in filled)


def argument_name(slot: str, role: str | None) -> str:
    """What a call names the `slot` in that `role`."""
    return f"{slot}_{role}" if role else slot


def _is_unresolved(slot: Slot) -> bool:
    return slot.value is None and slot.text is not None


def _key(slot: Slot) -> str:
    return argument_name(slot.name, slot.role)


def _grouped(slots: Sequence[Slot]) -> tuple[list[_Group], list[Slot]]:
    """The repeated slots, in groups that were said together, and the slots that all share."""
    counts = Counter(map(_key, slots))
    groups: list[_Group] = [{}]
    shared = []
    for slot in slots:
        key = _key(slot)
        if slot.many or counts[key] == 1:
            shared.append(slot)
            continue
        if key in groups[-1] and key != next(reversed(groups[-1])):
            groups.append({})
        groups[-1].setdefault(key, []).append(slot)
    return groups, shared


def _targets(slots: Sequence[Slot]) -> list[tuple[Slot, ...]]:
    groups, shared = _grouped(slots)
    if sum(prod(map(len, group.values())) for group in groups) > MOST_TARGETS:
        raise MidwordError(f"The command has over {MOST_TARGETS} targets. Say fewer at a time.")
    # In "the fan in the hall and the lamp in the study and the radio", the radio has no room.
    return [(*own, *shared) for group in groups for own in product(*group.values())]


def _arguments(slots: Iterable[Slot]) -> dict[str, Argument]:
    said: _Group = {}
    for slot in slots:
        said.setdefault(_key(slot), []).append(slot)
    arguments: dict[str, Argument] = {}
    for key, same in said.items():
        for suffix, field in (("", "value"), ("_unit", "unit"), ("_until", "until")):
            values: list[Value] = [getattr(slot, field) for slot in same]
            if any(value is not None for value in values):
                arguments[key + suffix] = values if same[0].many else values[0]
    return arguments
