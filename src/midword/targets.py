"""One frame as several, for receivers that take each slot once."""

from collections import Counter
from itertools import product
from math import prod

from midword.errors import MidwordError
from midword.utterance import Frame, Slot

MOST_TARGETS = 64

_Key = tuple[str, str | None]


def targets(frame: Frame) -> list[tuple[Slot, ...]]:
    """The frame's slots once for each of its targets.

    "The blinds and curtains in the hall and study" are four targets, and "the fan in the hall
    and the lamp in the study" are two. A slot that is said once belongs to all of them.
    """
    counts = Counter(map(_key, frame.slots))
    shared = tuple(slot for slot in frame.slots if counts[_key(slot)] == 1)
    groups: list[dict[_Key, list[Slot]]] = [{}]
    for slot in frame.slots:
        key = _key(slot)
        if counts[key] > 1:
            if key in groups[-1] and key != next(reversed(groups[-1])):
                groups.append({})
            groups[-1].setdefault(key, []).append(slot)
    if sum(prod(map(len, group.values())) for group in groups) > MOST_TARGETS:
        raise MidwordError(f"The command has over {MOST_TARGETS} targets. Say fewer at a time.")
    # In "the fan in the hall and the lamp in the study and the radio", the radio has no room.
    return [(*own, *shared) for group in groups for own in product(*group.values())]


def _key(slot: Slot) -> _Key:
    return slot.name, slot.role
