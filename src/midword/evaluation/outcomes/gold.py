"""Gold frames in the form that a parse has, so that both give calls by the same rules.

Data that is labelled with frames marks words, and mostly leaves their values to the schema.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from midword.text.words import plain
from midword.utterance import Frame, Slot, Utterance

# Gives the slots of a row's frame, in their order, as the schema reads their words.
Resolver = Callable[[Frame, Utterance], Sequence[Slot]]


def resolved_frames(gold: Utterance, predicted: Utterance, resolve: Resolver | None) -> list[Frame]:
    """The frames of `gold`, with values, and each with its own slots only.

    Words that `predicted` marks too have the value that they were given there, unless gold states
    one. Other words are left to `resolve`.
    """
    found = {_words(slot): slot for frame in predicted.frames for slot in frame.slots if slot.text}
    lists = {slot.name for slot in found.values() if slot.many}

    def with_value(slot: Slot, by_schema: Slot) -> Slot:
        read = found.get(_words(slot), by_schema)
        stated = slot.text is None or slot.value != slot.text
        chosen = slot if stated or read.value is None else read
        return replace(chosen, many=by_schema.many or slot.name in lists)

    frames = []
    for frame in _owned(gold.frames, predicted.frames):
        read = resolve(frame, gold) if resolve else frame.slots
        slots = (*map(with_value, frame.slots, read), *_unspoken(frame, predicted.frames))
        frames.append(replace(frame, slots=slots))
    return frames


def _words(slot: Slot) -> tuple[str, str | None, str]:
    return slot.name, slot.role, plain(slot.text or "")


def _unspoken(frame: Frame, predicted: Sequence[Frame]) -> list[Slot]:
    """The slots that the intent sets by itself, which no words can mark."""
    named = {slot.name for slot in frame.slots}
    slots = (slot for other in predicted if other.intent == frame.intent for slot in other.slots)
    return list({s.name: s for s in slots if s.text is None and s.name not in named}.values())


def _owned(gold: Sequence[Frame], predicted: Sequence[Frame]) -> Iterator[Frame]:
    for (start, _), run in groupby(gold, key=lambda frame: (frame.start, frame.end)):
        group = list(run)
        yield from group if start is None or len(group) == 1 else _share_out(group, predicted)


def _share_out(group: list[Frame], predicted: Sequence[Frame]) -> list[Frame]:
    """Frames that share a span have no order and no slots of their own: take the prediction's."""
    missed, pairs = list(group), []
    for given in predicted:
        if wanted := next((frame for frame in missed if frame.intent == given.intent), None):
            missed.remove(wanted)
            pairs.append((wanted, set(map(_words, given.slots))))
    # A slot that no prediction has may belong to a missed frame. If there is none, all lack it.
    claimed = {key for _, held in pairs for key in held}
    unclaimed = set() if missed else set(map(_words, group[0].slots)) - claimed
    shared = [
        replace(frame, slots=tuple(s for s in frame.slots if _words(s) in held | unclaimed))
        for frame, held in pairs
    ]
    return shared + missed
