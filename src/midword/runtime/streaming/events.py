"""Follow frames from one update to the next: their ids, their stability and their events."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from midword.text.words import plain
from midword.utterance import Event, Frame, Slot


class FrameCandidate(NamedTuple):
    """A frame of the latest update, before it has an id."""

    frame: Frame
    start: int  # in words, which restyling does not move
    end: int
    stable: bool


class _Tracked(NamedTuple):
    """A frame, with what it is matched by from one update to the next."""

    frame: Frame
    start: int
    end: int
    meaning: Hashable


def _overlap(old: _Tracked, new: _Tracked) -> bool:
    return old.start < new.end and new.start < old.end


def _may_change(old: _Tracked, new: _Tracked) -> bool:
    return not old.frame.stable and _overlap(old, new)


# Reasons to take a new frame for an old one, the best first.
_SAME_FRAME: tuple[Callable[[_Tracked, _Tracked], bool], ...] = (
    lambda old, new: old.meaning == new.meaning and _overlap(old, new),
    lambda old, new: old.meaning == new.meaning and bool(old.frame.stable),
    lambda old, new: old.frame.intent == new.frame.intent and _may_change(old, new),
    lambda old, new: old.meaning == new.meaning,
    _may_change,
)


class Tracker:
    """Gives each frame an id that lasts across updates, and reports what changed."""

    def __init__(self) -> None:
        self._candidates: Sequence[FrameCandidate] = ()
        self._live: list[_Tracked] = []  # one for each of those
        self._ids = count(1)

    def update(
        self, candidates: Sequence[FrameCandidate]
    ) -> tuple[tuple[Frame, ...], tuple[Event, ...]]:
        """The `candidates` with their ids and stability, and the events since the last call."""
        same = common_start(self._candidates, candidates)
        self._candidates, fresh = candidates, candidates[same:]
        current = [_Tracked(frame, start, end, meaning(frame)) for frame, start, end, _ in fresh]
        before, gone = _match(self._live[same:], current)
        events = [Event("removed", old.frame) for old in gone]
        del self._live[same:]
        for candidate, new, old in zip(fresh, current, before, strict=True):
            if old is None:
                frame = replace(new.frame, id=next(self._ids), stable=False)
                events.append(Event("added", frame))
            else:
                frame = replace(new.frame, id=old.frame.id, stable=old.frame.stable)
                if old.meaning != new.meaning:
                    events.append(Event("changed", frame))
            if candidate.stable and not frame.stable:
                frame = replace(frame, stable=True)
                events.append(Event("stable", frame))
            self._live.append(_Tracked(frame, new.start, new.end, new.meaning))
        return tuple([seen.frame for seen in self._live]), tuple(events)

    def forget(self) -> None:
        """Start another turn. Ids go on counting, so that none is used twice."""
        self._candidates, self._live = (), []


def common_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items `old` and `new` agree on before they first differ."""
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))


def _match(
    live: Sequence[_Tracked], current: Sequence[_Tracked]
) -> tuple[list[_Tracked | None], list[_Tracked]]:
    """The earlier self of each new frame, and the old frames that have none."""
    left = list(live)
    before: list[_Tracked | None] = [None] * len(current)
    for same in _SAME_FRAME:
        for index, new in enumerate(current):
            if before[index] is None:
                for place, old in enumerate(left):
                    if same(old, new):
                        before[index] = left.pop(place)
                        break
    return before, left


def meaning(frame: Frame) -> Hashable:
    """What events follow: the intent, slot names and values, without offsets or styling."""
    return frame.intent, tuple(map(_slot_meaning, frame.slots))


def _slot_meaning(slot: Slot) -> Hashable:
    value = plain(slot.value) if isinstance(slot.value, str) else slot.value
    return slot.name, slot.role, value, slot.unit, slot.until
