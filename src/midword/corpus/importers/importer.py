"""What every foreign reader fills in. It takes files as they come, and says what is lost."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import regex

from midword.corpus.dataset import Row, Split
from midword.corpus.declarations import Declarations
from midword.corpus.formats.labels import bare_name, label_groups, label_whole
from midword.corpus.formats.markup import read_example
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError
from midword.utterance import Slot, Utterance, Value

_OUT_OF_SCOPE = ("oos", "ood", "outofdomain", "nlufallback")


class Mark(NamedTuple):
    """A slot as a source marks it. Marks with one `group` belong to one command."""

    name: str
    start: int
    end: int
    role: str | None = None
    value: Value = None
    group: Value = None


def is_out_of_scope(intent: str) -> bool:
    """Whether the name `intent` says so, in any spelling: `Out of scope`, `out_of_scope/other`."""
    name = bare_name(intent.partition("/")[0])
    return name in _OUT_OF_SCOPE or name.startswith("outofscope")


class Importer:
    """Collects the rows of one source, and the places of whatever is not carried over.

    Every `where` is a `file:line` for messages.

    Args:
        path: The source's file.
        declared: The schema so far, which the source's lists, types and patterns join.
        folder: The folder that the user gave, if the file was found in one.
    """

    def __init__(self, path: Path, declared: Declarations, folder: Path | None = None) -> None:
        self.path = path
        self.declared = declared
        self.folder = folder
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
        """Add `text` with its `intents` and `marks`, in `split` if the source names one.

        An example without intents or marks is out of scope.
        """
        if text.strip():
            groups = self._innermost(text, marks, where)
            several = len({str(group) for group in groups.values() if group is not None}) > 1
            if several and len(intents) == 1:
                utterance = label_groups(text, intents[0], groups, where)
            else:
                utterance = label_whole(text, intents, list(groups), where)
                if several:
                    self.lose("groups in examples that have not exactly one intent", where)
            self._rows.append(Row(utterance, split=split))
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
        """As `example`, for a source in which no intent means out of scope, marked or not."""
        intents = [intent for intent in intents if not is_out_of_scope(intent)]
        if marks and not intents:
            self.lose("slots in out-of-scope examples", where)
        self.example(text, intents, marks if intents else (), where, split)

    def marked_up(
        self, example: str, intents: Sequence[str], where: str, split: Split | None = None
    ) -> None:
        """As `command`, for an `example` with its slots in Rasa's inline markup."""
        read = read_example(example, where, self.values, forgiving=True)
        marks = [
            Mark(slot.name, slot.start or 0, slot.end or 0, slot.role, slot.value, group)
            for slot, group in read.groups.items()
        ]
        self.command(read.text, intents, marks, where, split)

    def unlabelled(self, text: str, where: str) -> None:
        """Add a `text` that the source has not labelled."""
        self._rows.append(Row(Utterance(text, origin=where), labelled=False))

    def values(self, slot: str, entry: str, synonyms: Iterable[str], where: str) -> None:
        """List `entry` and its `synonyms` for `slot`. A synonym keeps its first meaning."""
        listed = [words.strip() for words in synonyms if words.strip()]
        if entry.strip() and not self.declared.offer_value(slot, entry.strip(), listed, where):
            self.lose(f"second meanings of a synonym in slot {quote(slot)}", where)

    def slot(
        self,
        name: str,
        where: str,
        kind: str | None = None,
        anywhere: bool = False,
        closed: bool = False,
    ) -> None:
        """Declare the slot `name`: its type `kind`, `find: anywhere`, and a `closed` list."""
        if not self.declared.offer_slot(name, kind, anywhere, closed):
            self.lose(f"a second type for slot {quote(name)}", where)

    def holds_a_list(self, name: str) -> None:
        """Declare that several values of the slot `name` are one list, as `many: true` does."""
        self.declared.offer_slot(name, None, anywhere=False, many=True)

    def built_in(
        self, name: str, entity: str, types: dict[str, str], where: str, anywhere: bool = False
    ) -> None:
        """Declare the slot `name` with the type that `types` gives the source's own `entity`.

        With `anywhere` it is found without marks. An entity that has no type is reported.
        """
        if entity in types:
            self.slot(name, where, types[entity], anywhere)
        else:
            self.lose(f"the built-in entity {quote(entity)} (marked examples still train)", where)

    def compiles(self, pattern: str, where: str) -> bool:
        """Whether `pattern` is a regular expression. If not, it is reported as lost."""
        try:
            regex.compile(pattern)
        except (regex.error, ValueError, OverflowError, RecursionError):
            self.lose("regular expressions that do not compile", where)
            return False
        return True

    def pattern(self, slot: str, pattern: str, where: str) -> None:
        """Add `pattern` to those that `slot` may match."""
        if self.compiles(pattern, where):
            self.declared.offer_pattern(slot, pattern)

    def lose_intent(self, name: str, where: str) -> None:
        """Report by its `name` an intent that will not be learned."""
        self.lose(f"the intent {quote(name)}, which has no examples to learn from", where)

    def lose(self, what: str, where: str) -> None:
        """Note that `what` is not carried over. `finish` gives one warning for each `what`."""
        self._lost.setdefault(what, []).append(where)

    def report_losses(self) -> None:
        """Give one warning for each kind of thing that was not carried over."""
        for what, places in self._lost.items():
            more = f", here and in {len(places) - 1} more places" if places[1:] else ""
            log.warning(f"{places[0]}: not carried over{more}: {what}.")

    def finish(self, source: str, part: bool = False) -> list[Row]:
        """Say what was read and what was not, and give the rows.

        Args:
            source: What the file is, as in "a LUIS app".
            part: The file may be one of several, and hold only lists or settings.
        """
        outside = sum(row.labelled and not row.utterance.frames for row in self._rows)
        log.info(f"{self.path}: {source}, {len(self._rows)} examples ({outside} out of scope).")
        self.report_losses()
        if not self._rows and not part:
            raise MidwordError(
                f"{self.path}: this is {source}, but it gives no examples. "
                "Export it again with its examples, or leave it out."
            )
        return self._rows

    def _innermost(self, text: str, marks: Iterable[Mark], where: str) -> dict[Slot, Value]:
        """The slots in spoken order, each with its group."""
        slots, taken = {}, set[int]()
        for name, start, end, role, value, group in sorted(marks, key=lambda m: m.end - m.start):
            if not 0 <= start < end <= len(text) or not (said := text[start:end].strip()):
                self.lose("slots that mark no text", where)
                continue
            start = text.index(said, start)
            if not taken.isdisjoint(place := range(start, start + len(said))):
                self.lose("slots that hold or overlap a shorter one", where)
                continue
            taken.update(place)
            value = said if value is None else value
            slots[Slot(name, start, place.stop, said, value, role=role)] = group
        return dict(sorted(slots.items(), key=lambda item: item[0].start or 0))


def join_chunks(chunks: Iterable[tuple[str, str | None]]) -> tuple[str, list[Mark]]:
    """The text and marks of `chunks`, which are (text, slot or None) pieces."""
    pieces, marks, length = [], [], 0
    for text, slot in chunks:
        if slot:
            marks.append(Mark(slot, length, length + len(text)))
        pieces.append(text)
        length += len(text)
    return "".join(pieces), marks


def from_utf16(text: str, offset: int, where: str) -> int:
    """The `offset` into `text`, from UTF-16 code units as .NET counts them, in code points."""
    units = text.encode("utf-16-le")
    if not 0 <= 2 * offset <= len(units):
        raise MidwordError(f"{where}: the offset {offset} is outside {quote(text)}. Correct it.")
    return len(units[: 2 * offset].decode("utf-16-le", "ignore"))
