"""Training examples as nested runs of words, so that editing words cannot break a span."""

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
    words: Words
    slot: SlotLabel | None = None
    owner: int | None = None  # the intent's place in its part, where only ownership was marked


class Segment(NamedTuple):
    """A command, a joiner, or (with neither intents nor `joins`) other speech."""

    runs: tuple[WordSpan, ...]
    intents: tuple[str | None, ...] = ()
    joins: bool = False


Example = tuple[Segment, ...]


def forms(example: Example) -> list[str]:
    return [word for part in example for run in part.runs for word in run.words]


def joiner(words: Words) -> Example:
    return (Segment((WordSpan(words),), joins=True),) if words else ()


def prefix(example: Example, length: int) -> Example:
    parts = []
    for part in example:
        runs = []
        for run in part.runs:
            if length > 0:
                runs.append(WordSpan(run.words[:length], run.slot))
                length -= len(run.words)
        if runs:
            parts.append(part._replace(runs=tuple(runs)))
    return tuple(parts)


def collect_labels(examples: Iterable[Example]) -> Labels:
    seen: dict[str | None, set[SlotLabel]] = {}
    most = 1
    for example in examples:
        for part in example:
            most = max(most, len(part.intents))
            for intent in part.intents:
                seen.setdefault(intent, set()).update(run.slot for run in part.runs if run.slot)
    intents = sorted(seen, key=lambda intent: intent or "")
    slots = sorted(set().union(*seen.values()), key=lambda slot: (slot.name, slot.role or ""))
    places = tuple(tuple(sorted(map(slots.index, seen[intent]))) for intent in intents)
    return Labels(tuple(intents), tuple(slots), places, most)


def to_example(utterance: Utterance) -> Example:
    words = split_words(utterance.text)
    whole = (0, len(utterance.text))

    def span(frame: Frame) -> tuple[int, int]:
        return whole if frame.start is None or frame.end is None else (frame.start, frame.end)

    parts: list[Segment] = []
    done = 0
    for (start, end), group in groupby(sorted(utterance.frames, key=span), span):
        place = covered(words, start, end)
        if not place or place.start < done:
            raise MidwordError(
                f"{utterance.origin}: the command {utterance.text[start:end]!r} has no words of "
                "its own. Mark whole words, or remove the example."
            )
        parts += _gap(utterance, words[done : place.start], between=bool(parts))
        parts.append(_command(utterance, words, place, list(group)))
        done = place.stop
    return (*parts, *_gap(utterance, words[done:], between=False))


def _gap(utterance: Utterance, words: Sequence[Word], between: bool) -> list[Segment]:
    def joins(word: Word) -> bool:
        if utterance.unparsed:
            return not any(span.start <= word.start < span.end for span in utterance.unparsed)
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
    runs = []
    done = place.start

    def take(end: int, slot: SlotLabel | None = None, owner: int | None = None) -> None:
        nonlocal done
        if end > done:
            runs.append(WordSpan(tuple(word.form for word in words[done:end]), slot, owner))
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
    return Segment(tuple(runs), tuple(frame.intent for frame in frames))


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
    text, frames = "", []
    for part in example:
        start, slots = len(text), []
        for run in part.runs:
            said = " ".join(run.words)
            if run.slot:
                end = len(text) + len(said)
                slots.append(Slot(run.slot.name, len(text), end, said, said, role=run.slot.role))
            text += f"{said} "
        frames += [Frame(intent, start, len(text) - 1, tuple(slots)) for intent in part.intents]
    return Utterance(text.rstrip(), tuple(frames))


def one_span(example: Example, slots_only: bool) -> Example:
    """The example for a model that reads the whole text as one command."""
    runs = tuple(WordSpan(run.words, run.slot) for part in example for run in part.runs)
    intents = tuple(dict.fromkeys(intent for part in example for intent in part.intents))
    return (Segment(runs, (None,) if slots_only else intents),)
