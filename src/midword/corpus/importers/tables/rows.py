"""Turn a table's rows into examples, however the table was saved."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from midword.corpus.dataset import Split
from midword.corpus.formats.labels import bare_name, split_intents
from midword.corpus.formats.tokens import INTENT_JOINERS
from midword.corpus.importers.importer import Importer
from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError

TEXT_NAMES = ("text", "utterance", "sentence", "example", "phrase", "query")
INTENT_NAMES = ("intent", "label", "category", "class")
ADD_A_HEADER = (
    f"Add a header with one of {', '.join(TEXT_NAMES)}, and one of {', '.join(INTENT_NAMES)}."
)
TITLE_LINES = 30  # how far down the header may be
# What people type for "no intent", besides the names that every importer knows.
_NO_INTENT = ("none", "na", "notapplicable", "nointent", "null", "fallback", "")
_BULLET = re.compile(r"^[-*•]\s+")


class Header(NamedTuple):
    """The columns' names, and the places of the two that are read."""

    names: list[str]
    text: int
    intent: int


def as_header(cells: Sequence[str]) -> Header | None:
    """The header that a row's `cells` make, if they name both columns."""
    names = [_name(cell) for cell in cells]
    found = [[names.index(n) for n in known if n in names] for known in (TEXT_NAMES, INTENT_NAMES)]
    return Header(names, found[0][0], found[1][0]) if all(found) else None


def _name(cell: str) -> str:
    name = " ".join(cell.replace('"', "").replace("_", " ").lower().split())
    return name.removeprefix("training ").removesuffix("s").removesuffix(" name")


def read_rows(
    header: Header,
    header_at: str,
    rows: Iterable[tuple[list[str], str]],
    into: Importer,
    split: Split | None = None,
) -> None:
    """Add examples to `into`, in `split`.

    `header` stands at `header_at`. Each of `rows` is its cells, as many as reach both of the
    header's columns, and its place.
    """
    for column, name in enumerate(header.names):
        if column not in (header.text, header.intent) and name:
            if name in (header.names[header.text], header.names[header.intent]):
                raise MidwordError(f"{header_at}: two columns are named {quote(name)}. Rename one.")
            into.lose(f"the column {quote(name)}", header_at)
    for cells, where in rows:
        if as_header(cells) == header:  # repeated where two tables were joined
            continue
        intents = _intents(cells[header.intent], where)
        lines = [line.strip() for line in cells[header.text].split("\n") if line.strip()]
        if lines[1:]:
            lines = [_BULLET.sub("", line) for line in lines]
        for example in lines or [""]:
            into.marked_up(example, intents, where, split)


def _intents(label: str, where: str) -> list[str]:
    if not label:
        # A merged cell, a row still to label and a row to ignore all look like this.
        raise MidwordError(
            f"{where}: the row has no intent. Fill it in; write `none` for text to ignore."
        )
    if "\n" in label:
        raise MidwordError(
            f"{where}: the intent's cell has several lines. Keep one, or join intents with +."
        )
    intents = split_intents(label, INTENT_JOINERS, where)
    if bare_name(label) == "" and label.strip("-–—"):
        raise MidwordError(
            f"{where}: {quote(label)} names no intent. Fill it in; write `none` for text to ignore."
        )
    return [intent for intent in intents if bare_name(intent) not in _NO_INTENT]
