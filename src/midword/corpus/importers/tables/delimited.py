"""CSV and TSV, as a spreadsheet saves them or a person types them."""

import io
import re
from collections.abc import Iterator
from itertools import islice

from midword.corpus.importers.importer import Importer
from midword.corpus.importers.tables.rows import TITLE_LINES, Header, as_header, read_rows
from midword.errors import MidwordError

_NAME = re.compile(r" ?\S+ *")
_QUOTE_RULE = 'Close each opening ", and write "" for a quote inside a quoted cell.'


def read_delimited(text: str, into: Importer) -> bool:
    """Add the table in `text` to `into`. False if no line near the top names both columns."""
    start = 0
    for number, line in enumerate(islice(io.StringIO(text), TITLE_LINES), 1):
        start += len(line)
        for separator in ",;\t|":
            if header := as_header(line.split(separator)):
                rows = _rows(text[start:], separator, header, str(into.path), number + 1)
                read_rows(header, f"{into.path}:{number}", rows, into)
                return True
    return False


def _rows(
    text: str, separator: str, header: Header, name: str, line: int
) -> Iterator[tuple[list[str], str]]:
    """Each filled row's cells and `file:line`.

    The `csv` module takes either every leading quote for quoting or none. Here a cell is quoted
    only if the quotes enclose all of it, so `"hey jude" please` stays as typed.
    """
    end = re.escape(separator) + r"\n"
    # Nobody types a tab in a cell, so between tabs a quote that spans rows is a stray one.
    inside = r'(?:[^"\t]|"")*+|(?:[^"\n]|"")*+' if separator == "\t" else r'(?:[^"]|"")*+'
    cell = re.compile(rf'(?: *+"({inside})" *+|([^{end}]*+))([{end}]|\Z)')
    cells: list[str] = []
    start = 0
    for match in cell.finditer(text):
        quoted, typed, after = match.groups()
        where = f"{name}:{line}"
        cells.append((typed if quoted is None else quoted.replace('""', '"')).strip())
        if typed and separator != "\t" and cells[-1].startswith('"') and typed.count('"') % 2:
            raise MidwordError(f"{where}: cannot read the row (a quote is open). {_QUOTE_RULE}")
        if after == separator:
            continue
        source = text[start : match.end()]
        if any(cells):
            _check(cells, source, separator, header, where)
            yield cells, where
        cells, start, line = [], match.end(), line + source.count("\n")


def _check(cells: list[str], source: str, separator: str, header: Header, where: str) -> None:
    if any(cells[len(header.names) :]) or len(cells) <= max(header.text, header.intent):
        raise MidwordError(
            f"{where}: the row has {len(cells)} cells, and the header {len(header.names)}. "
            f"Put a text that holds {separator!r} in double quotes, and fill each column."
        )
    lines = [line.split(separator) for line in source.split("\n") if line.strip()]
    # Two stray quotes join rows, each of them whole and with a name where the intent belongs.
    if lines[1:] and all(
        len(line) == len(cells) and _NAME.fullmatch(line[header.intent]) for line in lines
    ):
        raise MidwordError(
            f"{where}: these {len(lines)} lines could be one quoted cell, or rows with stray "
            f"quotes. Give each example a row of its own. {_QUOTE_RULE}"
        )
