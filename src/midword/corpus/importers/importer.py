"""What every foreign reader fills in. It takes files as they come, and says what is lost."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from midword.corpus.dataset import Row, Split
from midword.corpus.declarations import Declarations
from midword.corpus.formats.labels import label_whole
from midword.corpus.formats.markup import read_markup
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError
from midword.utterance import Slot, Utterance, Value


class Mark(NamedTuple):
    name: str
    start: int
    end: int
    role: str | None = None
    value: Value = None


class Importer:
    def __init__(self, path: Path, declared: Declarations) -> None:
        self.path = path
        self.declared = declared
        self._rows: list[Row] = []
        self._lost: dict[str, list[str]] = {}

    def example(
        self,
        text: str,
        intents: Sequence[str],
        marks: Iterable[Mark],
        where: str,
        split: Split | None = None,
    ) -> None:
        """An example without intents or marks is out of scope."""
        if text.strip():
            slots = self._innermost(text, marks, where)
            self._rows.append(Row(label_whole(text, intents, slots, where), split=split))
        else:
            self.lose("examples without text", where)

    def command(
        self,
        text: str,
        intents: Sequence[str],
        marks: Sequence[Mark],
        where: str,
        split: Split | None = None,
    ) -> None:
        """An example from a source in which no intent means out of scope, marked or not."""
        if marks and not intents:
            self.lose("slots in out-of-scope examples", where)
        self.example(text, intents, marks if intents else (), where, split)

    def marked_up(self, example: str, intents: Sequence[str], where: str) -> None:
        text, slots = read_markup(example, where, self.values, forgiving=True)
        marks = [Mark(s.name, s.start or 0, s.end or 0, s.role, s.value) for s in slots]
        self.command(text, intents, marks, where)

    def unlabelled(self, text: str, where: str) -> None:
        self._rows.append(Row(Utterance(text, origin=where), labelled=False))

    def values(self, slot: str, entry: str, synonyms: Iterable[str], where: str) -> None:
        listed = [words.strip() for words in synonyms if words.strip()]
        if entry.strip() and not self.declared.offer_value(slot, entry.strip(), listed, where):
            self.lose(f"second meanings of a synonym in slot {quote(slot)}", where)

    def slot(self, name: str, where: str, kind: str | None = None, anywhere: bool = False) -> None:
        if not self.declared.offer_slot(name, kind, anywhere):
            self.lose(f"a second type for slot {quote(name)}", where)

    def built_in(
        self, name: str, entity: str, types: dict[str, str], where: str, anywhere: bool = False
    ) -> None:
        if entity in types:
            self.slot(name, where, types[entity], anywhere)
        else:
            self.lose(f"the built-in entity {quote(entity)} (marked examples still train)", where)

    def pattern(self, slot: str, pattern: str, where: str) -> None:
        try:
            regex.compile(pattern)
        except (regex.error, ValueError, OverflowError, RecursionError):
            self.lose("regular expressions that do not compile", where)
        else:
            self.declared.offer_pattern(slot, pattern)

    def lose(self, what: str, where: str) -> None:
        self._lost.setdefault(what, []).append(where)

    def finish(self, source: str) -> list[Row]:
        """Say what was read and what was not, and give the rows."""
        outside = sum(row.labelled and not row.utterance.frames for row in self._rows)
        log.info(f"{self.path}: {source}, {len(self._rows)} examples ({outside} out of scope).")
        for what, places in self._lost.items():
            more = f", here and in {len(places) - 1} more places" if places[1:] else ""
            log.warning(f"{places[0]}: not carried over{more}: {what}.")
        return self._rows

    def _innermost(self, text: str, marks: Iterable[Mark], where: str) -> list[Slot]:
        slots, taken = [], set[int]()
        for name, start, end, role, value in sorted(marks, key=lambda mark: mark.end - mark.start):
            if not 0 <= start < end <= len(text) or not (said := text[start:end].strip()):
                self.lose("slots that mark no text", where)
                continue
            start = text.index(said, start)
            if not taken.isdisjoint(place := range(start, start + len(said))):
                self.lose("slots that hold or overlap a shorter one", where)
                continue
            taken.update(place)
            value = said if value is None else value
            slots.append(Slot(name, start, place.stop, said, value, role=role))
        return sorted(slots, key=lambda slot: slot.start or 0)


def join_chunks(chunks: Iterable[tuple[str, str | None]]) -> tuple[str, list[Mark]]:
    """The text and marks of (text, slot or None) pieces."""
    pieces, marks, length = [], [], 0
    for text, slot in chunks:
        if slot:
            marks.append(Mark(slot, length, length + len(text)))
        pieces.append(text)
        length += len(text)
    return "".join(pieces), marks


def from_utf16(text: str, offset: int, where: str) -> int:
    """An offset in UTF-16 code units, as .NET counts, in code points."""
    units = text.encode("utf-16-le")
    if not 0 <= 2 * offset <= len(units):
        raise MidwordError(f"{where}: the offset {offset} is outside {quote(text)}. Correct it.")
    return len(units[: 2 * offset].decode("utf-16-le", "ignore"))
