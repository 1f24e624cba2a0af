"""Decide what a prediction has in common with gold."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from midword.errors import MidwordError
from midword.text.words import Word, covered, plain, split_words
from midword.utterance import Frame, Slot, Utterance


class SlotKey(NamedTuple):
    """A slot without its styling."""

    name: str
    role: str | None
    start: int  # word indices; the end is exclusive
    end: int
    cut_before: str = ""  # what the span leaves out of its first word
    cut_after: str = ""  # and of its last

    def whole(self) -> "SlotKey":
        return SlotKey(self.name, self.role, self.start, self.end)


class FrameKey(NamedTuple):
    """A frame without its offsets and confidence."""

    intent: str | None
    slots: frozenset[SlotKey]


@dataclass(frozen=True)
class ScoredFrames:
    """What is scored of an utterance: its frames in spoken order, same-span ones grouped."""

    groups: tuple[tuple[FrameKey, ...], ...]

    @property
    def intents(self) -> Counter[str]:
        frames = (frame for group in self.groups for frame in group)
        return Counter(frame.intent for frame in frames if frame.intent is not None)

    @property
    def slots(self) -> set[SlotKey]:
        return {slot for group in self.groups for frame in group for slot in frame.slots}


def slot_label(slot: Slot | SlotKey) -> str:
    """The name that scores give the `slot`, with its role if it has one."""
    return slot.name if slot.role is None else f"{slot.name}:{slot.role}"


def read_pair(gold: Utterance, predicted: Utterance) -> tuple[ScoredFrames, ScoredFrames]:
    """`gold` and `predicted` in one form, where a right slot equals its gold slot."""
    gold_keys, predicted_keys = _slot_keys(gold), _slot_keys(predicted)
    whole = {slot: key.whole() for slot, key in gold_keys.items()}
    forgiven = {slot: _forgive(key, gold_keys.values()) for slot, key in predicted_keys.items()}
    return _read(gold.frames, whole), _read(predicted.frames, forgiven)


def same_frames(gold: ScoredFrames, predicted: ScoredFrames) -> bool:
    """Whether `predicted` has the frames of `gold`, in order, each with its own slots."""
    if len(gold.groups) == 1 and len(gold.groups[0]) > 1:
        # Gold marks no boundaries, so it does not say which frame owns which slot.
        return gold.intents == predicted.intents and gold.slots == predicted.slots
    # Either side's same-span frames may come in any order: look for an order that suits both.
    sides = [deque(map(Counter, reading.groups)) for reading in (gold, predicted)]
    while all(sides):
        common = sides[0][0] & sides[1][0]
        if not common:
            return False
        for side in sides:
            side[0] -= common
            if not side[0]:
                side.popleft()
    return not any(sides)


def check_aligned(gold: Sequence[Utterance], predicted: Sequence[Utterance]) -> None:
    """Raise unless `predicted` has the same words as `gold`, row by row."""
    remedy = "Give one prediction for each row of the data, in the same order."
    for index, (wanted, given) in enumerate(zip(gold, predicted, strict=False)):
        if wanted.text != given.text and plain(wanted.text) != plain(given.text):
            source = f" at {given.origin}" if given.origin else ""
            raise MidwordError(
                f"{place(wanted, index)}: the text is {wanted.text!r}, "
                f"but the prediction{source} is for {given.text!r}. {remedy}"
            )
    if len(gold) != len(predicted):
        index = min(len(gold), len(predicted))
        extra, lacks = (gold, "prediction") if len(gold) > index else (predicted, "row in the data")
        raise MidwordError(
            f"{place(extra[index], index)}: this has no {lacks} "
            f"(rows: {len(gold)}, predictions: {len(predicted)}). {remedy}"
        )


def place(utterance: Utterance, index: int) -> str:
    """Where the `utterance` was read from, or else its `index` as a row number."""
    return utterance.origin or f"row {index + 1}"


def _slot_keys(utterance: Utterance) -> dict[Slot, SlotKey]:
    """The keys of the slots that were spoken."""
    text, words = utterance.text, split_words(utterance.text)
    keys = {}
    for frame in utterance.frames:
        for slot in frame.slots:
            if slot.start is not None and slot.end is not None:
                span = covered(words, slot.start, slot.end)
                cuts = _cuts(text, words[span.start : span.stop], slot.start, slot.end)
                keys[slot] = SlotKey(slot.name, slot.role, span.start, span.stop, *cuts)
    return keys


def _cuts(text: str, words: Sequence[Word], start: int, end: int) -> tuple[str, str]:
    if not words:
        return "", ""
    return text[words[0].start : start].casefold(), text[end : words[-1].end].casefold()


def _forgive(key: SlotKey, gold: Iterable[SlotKey]) -> SlotKey:
    """Drop the cuts of a predicted slot if gold makes them too."""
    if key.cut_before or key.cut_after:
        for other in gold:
            if (
                other.whole() == key.whole()
                and key.cut_before in ("", other.cut_before)
                and key.cut_after in ("", other.cut_after)
            ):
                return key.whole()
    return key


def _read(frames: Sequence[Frame], keys: dict[Slot, SlotKey]) -> ScoredFrames:
    groups: list[tuple[FrameKey, ...]] = []
    for (start, _), run in groupby(frames, key=lambda frame: (frame.start, frame.end)):
        found = (
            FrameKey(frame.intent, frozenset(keys[slot] for slot in frame.slots if slot in keys))
            for frame in run
        )
        kept = tuple(frame for frame in found if frame.intent is not None or frame.slots)
        if start is None:  # frames without offsets are separate commands, not one span
            groups.extend((frame,) for frame in kept)
        elif kept:
            groups.append(kept)
    return ScoredFrames(tuple(groups))
