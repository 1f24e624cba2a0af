"""Training examples as segments of word spans, so that editing words cannot break a label."""

import logging
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from midword.errors import MidwordError
from midword.runtime.labels import Labels
from midword.schema import SlotLabel
from midword.text.words import Word, covered, split_words
from midword.utterance import Frame, Slot, Utterance

log = logging.getLogger("midword")

Words = tuple[str, ...]
# A longer gap between two marked commands is speech of its own.
LONGEST_JOINER = 6


class WordSpan(NamedTuple):
    """Consecutive words that fill one slot, or (without `slot`) fill none."""

    words: Words
    slot: SlotLabel | None = None
    # Where the data says which intent has a slot but not where commands end: that intent's index.
    owner: int | None = None


class Segment(NamedTuple):
    """A command, a joiner, or (with neither intents nor `joins`) other speech."""

    spans: tuple[WordSpan, ...]
    intents: tuple[str | None, ...] = ()
    joins: bool = False


Example = tuple[Segment, ...]


def forms(example: Example) -> list[str]:
    """The words of `example`, in order."""
    return [word for segment in example for span in segment.spans for word in span.words]


def joiner(words: Words) -> Example:
    """`words` as the segment between two commands, such as "and then"; no segment if empty."""
    return (Segment((WordSpan(words),), joins=True),) if words else ()


def prefix(example: Example, length: int) -> Example:
    """The first `length` words of `example`, with their labels."""
    segments = []
    for segment in example:
        spans = []
        for span in segment.spans:
            if length > 0:
                spans.append(WordSpan(span.words[:length], span.slot))
                length -= len(span.words)
        if spans:
            segments.append(segment._replace(spans=tuple(spans)))
    return tuple(segments)


def collect_labels(examples: Iterable[Example]) -> Labels:
    """The intents and slots that `examples` use, in sorted order."""
    seen: dict[str | None, set[SlotLabel]] = {}
    most = 1
    for example in examples:
        for segment in example:
            most = max(most, len(segment.intents))
            for intent in segment.intents:
                seen.setdefault(intent, set()).update(
                    span.slot for span in segment.spans if span.slot
                )
    intents = sorted(seen, key=lambda intent: intent or "")
    slots = sorted(set().union(*seen.values()), key=lambda slot: (slot.name, slot.role or ""))
    places = tuple(tuple(sorted(map(slots.index, seen[intent]))) for intent in intents)
    return Labels(tuple(intents), tuple(slots), places, most)


def to_example(utterance: Utterance) -> Example:
    """Turn a row's character offsets into segments and spans of normalised words."""
    words = split_words(utterance.text)
    whole = (0, len(utterance.text))

    def extent(frame: Frame) -> tuple[int, int]:
        return whole if frame.start is None or frame.end is None else (frame.start, frame.end)

    segments: list[Segment] = []
    done = 0
    for (start, end), group in groupby(sorted(utterance.frames, key=extent), extent):
        place = covered(words, start, end)
        if not place or place.start < done:
            raise MidwordError(
                f"{utterance.origin}: the command {utterance.text[start:end]!r} has no words of "
                "its own. Mark whole words, or remove the example."
            )
        segments += _gap(utterance, words[done : place.start], between=bool(segments))
        segments.append(_command(utterance, words, place, list(group)))
        done = place.stop
    return (*segments, *_gap(utterance, words[done:], between=False))


def _gap(utterance: Utterance, words: Sequence[Word], between: bool) -> list[Segment]:
    """The words outside commands. A short gap `between` two of them is a joiner."""

    def joins(word: Word) -> bool:
        if utterance.unparsed:
            return not any(each.start <= word.start < each.end for each in utterance.unparsed)
        return between and len(words) <= LONGEST_JOINER

    return [
        Segment((WordSpan(tuple(word.form for word in group)),), joins=kind)
        for kind, group in groupby(words, joins)
    ]


def _command(utterance: Utterance, words: list[Word], place: range, frames: list[Frame]) -> Segment:
    owned = frames[0].start is None
    marked = {
        (slot.start, slot.end, slot.name, slot.role or ""): (slot, index if owned else None)
        for index, frame in enumerate(frames)
        for slot in frame.slots
        if slot.start is not None
    }
    spans = []
    done = place.start

    def take(end: int, slot: SlotLabel | None = None, owner: int | None = None) -> None:
        nonlocal done
        if end > done:
            spans.append(WordSpan(tuple(word.form for word in words[done:end]), slot, owner))
            done = end

    for _, (slot, owner) in sorted(marked.items(), key=lambda item: item[0]):
        inside = _slot_words(utterance, words, slot)
        if inside.start < done:
            raise MidwordError(
                f"{utterance.origin}: two slots share the word {words[inside.start].form!r}. "
                "A word can fill one slot: separate them with a space, or mark them as one."
            )
        take(inside.start)
        take(inside.stop, SlotLabel(slot.name, slot.role), owner)
    take(place.stop)
    return Segment(tuple(spans), tuple(frame.intent for frame in frames))


def _slot_words(utterance: Utterance, words: list[Word], slot: Slot) -> range:
    assert slot.start is not None and slot.end is not None
    inside = covered(words, slot.start, slot.end)
    if not inside:
        raise MidwordError(
            f"{utterance.origin}: the slot {slot.name} marks {slot.text!r}, which holds no word. "
            "Mark a word, or a symbol with spaces around it."
        )
    start, end = words[inside[0]].start, words[inside[-1]].end
    if start < slot.start or end > slot.end:
        log.warning(
            "%s: the slot %s marks only %r of a word, so it is learned as %r.",
            *(utterance.origin, slot.name, slot.text, utterance.text[start:end]),
        )
    return inside


def to_utterance(example: Example) -> Utterance:
    """The inverse of `to_example`: the words joined by spaces, with character offsets."""
    text, frames = "", []
    for segment in example:
        start, slots = len(text), []
        for span in segment.spans:
            said = " ".join(span.words)
            if span.slot:
                end = len(text) + len(said)
                slots.append(Slot(span.slot.name, len(text), end, said, said, role=span.slot.role))
            text += f"{said} "
        frames += [Frame(intent, start, len(text) - 1, tuple(slots)) for intent in segment.intents]
    return Utterance(text.rstrip(), tuple(frames))


def one_span(example: Example, slots_only: bool) -> Example:
    """`example` for a model that reads the whole text as one command.

    With `slots_only` its intent is None, as in a corpus without intents.
    """
    spans = tuple(WordSpan(span.words, span.slot) for segment in example for span in segment.spans)
    intents = tuple(dict.fromkeys(intent for segment in example for intent in segment.intents))
    return (Segment(spans, (None,) if slots_only else intents),)
