"""BIO tags, to and from labelled runs of words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

OUTSIDE = "O"


class Chunk(NamedTuple):
    """A run of words with one label."""

    label: str
    start: int  # word indices; the end is exclusive
    end: int


def is_tag(text: str) -> bool:
    """Whether `text` is a BIO tag: `O`, `B-label` or `I-label`."""
    return text == OUTSIDE or (text[:2] in ("B-", "I-") and len(text) > 2)


def to_chunks(tags: Sequence[str]) -> list[Chunk]:
    """The chunks that `tags`, one for each word, mark.

    As in conlleval, an `I-` that continues nothing opens a chunk.
    """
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
    """A tag for each of `length` words. Where `chunks` overlap, the later one wins."""
    tags = [OUTSIDE] * length
    for label, start, end in chunks:
        for index in range(start, end):
            tags[index] = f"{'B' if index == start else 'I'}-{label}"
    return tags
