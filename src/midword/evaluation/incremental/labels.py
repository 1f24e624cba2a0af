"""A label for each word of an utterance: what a chart is made of."""

from collections.abc import Sequence

from midword.evaluation.matching import slot_label
from midword.text.tags import Chunk, to_tags
from midword.text.words import Word, covered
from midword.utterance import Utterance


def slot_tags(utterance: Utterance, words: Sequence[Word]) -> list[str]:
    """A BIO tag for each of `words`, from the slots of `utterance` that have offsets."""
    chunks = []
    for frame in utterance.frames:
        for slot in frame.slots:
            if slot.start is not None and slot.end is not None:
                span = covered(words, slot.start, slot.end)
                chunks.append(Chunk(slot_label(slot), span.start, span.stop))
    return to_tags(sorted(chunks), len(words))  # sorted, so overlaps resolve one way


def frame_labels(utterance: Utterance, words: Sequence[Word]) -> list[tuple[str, ...]]:
    """For each of `words`, its slot tag and then the intents of `utterance`'s frames around it."""
    intents: list[set[str]] = [set() for _ in words]
    for frame in utterance.frames:
        if frame.intent is not None:
            end = len(utterance.text) if frame.end is None else frame.end
            for index in covered(words, frame.start or 0, end):
                intents[index].add(frame.intent)
    tags = slot_tags(utterance, words)
    return [(tag, *sorted(names)) for tag, names in zip(tags, intents, strict=True)]


def marks_boundaries(gold: Utterance) -> bool:
    """Whether `gold` says which command each word belongs to.

    It does not where several frames share a span or have none, as in MixATIS.
    """
    spans = {(frame.start, frame.end) for frame in gold.frames if frame.start is not None}
    return len(gold.frames) == 1 or len(spans) == len(gold.frames)
