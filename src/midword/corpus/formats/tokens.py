"""What the formats with a tag for each token share."""

import re
from collections.abc import Sequence
from itertools import accumulate

from midword.corpus.formats.labels import label_whole
from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.text.tags import is_tag, to_chunks
from midword.utterance import Slot, Utterance

INTENT_JOINERS = "#+"
_FIELD = re.compile(r"[^ \t]+")


def split_fields(line: str) -> list[str]:
    """The parts of `line` between spaces and tabs."""
    # Other kinds of space, such as the no-break one, may be part of a token.
    return _FIELD.findall(line.strip())


def read_tag(field: str, where: str) -> str:
    """`field` as a BIO tag, or an error that names the place `where`."""
    tag = field[0].upper() + field[1:]
    if not is_tag(tag):
        raise MidwordError(f"{where}: {quote(field)} is not a tag. Write O, B-slot or I-slot.")
    return tag


def join_tokens(
    tokens: Sequence[str], tags: Sequence[str], intents: Sequence[str], where: str
) -> Utterance:
    """The row at `where`: its `tokens` joined by spaces, with their `tags` and its `intents`."""
    text = " ".join(tokens)
    letters_before = [0, *accumulate(map(len, tokens))]
    slots = []
    for name, first, stop in to_chunks(tags):
        start, end = letters_before[first] + first, letters_before[stop] + stop - 1
        said = text[start:end]
        slots.append(Slot(name, start, end, said, said))
    return label_whole(text, intents, slots, where)
