"""Spreadsheets saved as CSV or TSV, with a column of texts and one of intents."""

import csv
import io
from itertools import islice
from typing import NamedTuple

from midword.corpus.formats.labels import split_intents
from midword.corpus.formats.tokens import INTENT_JOINERS
from midword.corpus.importers.importer import Importer
from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError

TEXT_NAMES = ("text", "utterance", "sentence", "example", "phrase", "query")
INTENT_NAMES = ("intent", "label", "category", "class")
_NONE = ("none", "oos", "out_of_scope")
_TITLE_LINES = 30


class Header(NamedTuple):
    line: int  # from 0
    separator: str
    names: list[str]
    text: int
    intent: int


def find_header(text: str) -> Header | None:
    """The first line that names both columns, under any title."""
    for number, line in enumerate(islice(io.StringIO(text), _TITLE_LINES)):
        for separator in ",;\t|":
            names = [_name(cell) for cell in line.split(separator)]
            found = [
                [names.index(n) for n in known if n in names]
                for known in (TEXT_NAMES, INTENT_NAMES)
            ]
            if all(found):
                return Header(number, separator, names, found[0][0], found[1][0])
    return None


def _name(cell: str) -> str:
    name = " ".join(cell.replace('"', "").replace("_", " ").lower().split())
    return name.removeprefix("training ").removesuffix("s").removesuffix(" name")


def read_table(text: str, header: Header, into: Importer) -> None:
    where = f"{into.path}:{header.line + 1}"
    for column, name in enumerate(header.names):
        if column not in (header.text, header.intent) and name:
            if name in (header.names[header.text], header.names[header.intent]):
                raise MidwordError(f"{where}: two columns are named {quote(name)}. Rename one.")
            into.lose(f"the column {quote(name)}", where)
    lines = islice(io.StringIO(text), header.line + 1, None)
    rows = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    while True:
        where = f"{into.path}:{header.line + rows.line_num + 2}"
        try:
            cells = [cell.strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error as error:
            raise MidwordError(
                f'{where}: cannot read the row ({error}). Close each opening ", and write "" '
                "for a quote inside a cell."
            ) from None
        if any(cells) and list(map(_name, cells)) != header.names:
            _row(cells, header, where, into)


def _row(cells: list[str], header: Header, where: str, into: Importer) -> None:
    if any(cells[len(header.names) :]) or len(cells) <= max(header.text, header.intent):
        raise MidwordError(
            f"{where}: the row has {len(cells)} cells, and the header {len(header.names)}. "
            f"Put a text that holds {header.separator!r} in double quotes, and fill each column."
        )
    example, label = cells[header.text], cells[header.intent]
    if not label:
        # A merged cell, a row still to label and a row to ignore all look like this.
        raise MidwordError(
            f"{where}: the row has no intent. Fill it in; write `none` for text to ignore."
        )
    intents = [] if label.lower() in _NONE else split_intents(label, INTENT_JOINERS, where)
    into.marked_up(example, intents, where)
