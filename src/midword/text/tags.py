"""BIO tags, to and from labelled runs of words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

OUTSIDE = "O"


class Chunk(NamedTuple):
    label: str
    start: int  # word indices; the end is exclusive
    end: int


def is_tag(text: str) -> bool:
    return text == OUTSIDE or (text[:2] in ("B-", "I-") and len(text) > 2)


def to_chunks(tags: Sequence[str]) -> list[Chunk]:
    """Read tags as conlleval does: an `I-` that continues nothing opens a chunk."""
    chunks: list[Chunk] = []
    for index, tag in enumerate(tags):
        if tag == OUTSIDE:
            continue
        last = chunks[-1] if chunks else None
        if tag[0] == "I" and last and last.end == index and last.label == tag[2:]:
            chunks[-1] = Chunk(last.label, last.start, index + 1)
        else:
            chunks.append(Chunk(tag[2:], index, index + 1))
    return chunks


def to_tags(chunks: Iterable[Chunk], length: int) -> list[str]:
    tags = [OUTSIDE] * length
    for label, start, end in chunks:
        for index in range(start, end):
            tags[index] = f"{'B' if index == start else 'I'}-{label}"
    return tags
