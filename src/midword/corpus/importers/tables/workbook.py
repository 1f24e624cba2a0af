"""Excel workbooks."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from midword.corpus.dataset import SPLIT_WORDS
from midword.corpus.importers.importer import Importer
from midword.corpus.importers.tables.rows import (
    ADD_A_HEADER,
    TITLE_LINES,
    Header,
    as_header,
    read_rows,
)
from midword.corpus.syntax.archive import open_zip
from midword.corpus.syntax.messages import NotDataError, quote
from midword.errors import MidwordError
from midword.extras import need_extra

WORKBOOKS = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
_SAVE_AS_CSV = 'Save the sheet as "CSV UTF-8".'

_Row = tuple[int, dict[int, Any]]  # a row's number, and the values of its filled cells by column


class _Sheet(NamedTuple):
    """A worksheet's filled rows."""

    title: str
    visible: bool
    rows: list[_Row]


def read_workbook(into: Importer) -> None:
    """Add each visible sheet that has a header, of the workbook at `into.path`."""
    if into.path.suffix.lower() in OTHER_WORKBOOKS:
        raise NotDataError(f"{into.path}: this kind of workbook is not read. Save it as .xlsx.")
    found = False
    for sheet in _sheets(into.path):
        place, rows = f"{into.path}[{sheet.title}]", iter(sheet.rows)
        if not sheet.visible:
            into.lose("hidden sheets", place)
            continue
        for number, values in islice(rows, TITLE_LINES):
            if header := as_header([_text(values.get(at)) for at in range(max(values) + 1)]):
                split = SPLIT_WORDS.get(sheet.title.strip().lower())
                read_rows(header, f"{place}:{number}", _cells(rows, header, place), into, split)
                found = True
                break
        else:
            into.lose("sheets without a header that names a text and an intent column", place)
    if not found:
        raise NotDataError(f"{into.path}: no sheet names its columns near the top. {ADD_A_HEADER}")


def _sheets(path: Path) -> list[_Sheet]:
    need_extra("excel")
    import openpyxl

    # openpyxl warns of styles and extensions that it would lose if it saved the file.
    with open_zip(path, "workbook", _SAVE_AS_CSV), warnings.catch_warnings(action="ignore"):
        try:
            with path.open("rb") as file:
                book = openpyxl.load_workbook(file, read_only=True, data_only=True)
                return [sheet for sheet in map(_sheet, book.worksheets) if sheet.rows]
        except Exception as error:  # a damaged part may raise anything
            raise MidwordError(
                f"{path}: cannot read the workbook ({quote(str(error))}). {_SAVE_AS_CSV}"
            ) from None


def _sheet(sheet: Any) -> _Sheet:
    sheet.reset_dimensions()  # some programs state too small a size, which would cut rows off
    rows = []
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        if values := {at: v for at, v in enumerate(row) if v is not None and _text(v)}:
            rows.append((number, values))
    return _Sheet(sheet.title, sheet.sheet_state == "visible", rows)


def _cells(rows: Iterable[_Row], header: Header, place: str) -> Iterator[tuple[list[str], str]]:
    for number, values in rows:
        where = f"{place}:{number}"
        used = [values[at] for at in (header.text, header.intent) if at in values]
        for value in used:
            if not isinstance(value, str | int | float):
                raise MidwordError(
                    f"{where}: Excel has made a date or time, {value}, of what was typed. "
                    "Format the cell as text, and type it again."
                )
        if used:
            yield [_text(values.get(at)) for at in range(len(header.names))], where


def _text(value: object) -> str:
    return "" if value is None else str(value).replace("\r\n", "\n").strip()
