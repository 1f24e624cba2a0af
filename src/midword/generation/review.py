"""Check each line that an LLM wrote, and keep those that are fit to train on."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from midword.alignment.finder import Finder, Place, Turn
from midword.alignment.moments import ANY_CLOCK
from midword.corpus import Corpus
from midword.corpus.formats.labels import label_whole
from midword.corpus.formats.markup import read_example
from midword.corpus.formats.yaml import label_commands
from midword.corpus.lint import find_faults
from midword.errors import MidwordError
from midword.generation.domain import Intent
from midword.generation.tasks import Kind, Task
from midword.schema import SlotLabel
from midword.text.words import covered, is_speech, plain, split_words
from midword.utterance import Frame, Slot, Utterance
from midword.values import understood_types
from midword.values.typed import is_value

_LONGEST_LINE = 40  # words
_LONGEST_RAW_LINE = 1000  # characters, with the markup
_INCOMPLETE = 0.2  # of a task's lines may give no required slot. More have lost their markup
_LEFT_OVER = re.compile(r"[(){}<>|*_#\\]")  # of markup, Markdown or a note to the reader
_ORIGIN = re.compile(r"\(written\):\d+")
_LINE_FAULTS = ("two intents", "unmarked value", "word edges")


class Fault(StrEnum):
    """Why a line is left out."""

    NOT_AN_EXAMPLE = "not an example"
    CUT_OFF = "cut off"
    MARKUP = "broken markup"
    LABEL = "wrong slot or intent"
    VALUE = "unreadable value"
    UNMARKED = "unmarked value"
    CHECK = "at odds with other examples"
    REPEATED = "repeated"


class _UnfitError(Exception):
    """Carries the `Fault` of a line."""


class Reviewer:
    """Holds the lines that were kept for the `intents` of `data`, and counts the others."""

    def __init__(self, data: Corpus, intents: Mapping[str, Intent]) -> None:
        self.kept: list[tuple[Task, Utterance]] = []
        self.faults: Counter[Fault] = Counter()
        self._intents, self._finder = intents, Finder(data.schema)
        self._language = data.schema.base_language
        self._seen = {plain(row.text) for row in data.utterances}
        self._meanings: dict[tuple[str, str], str] = {}  # the new synonyms, by slot and words
        self._own: dict[frozenset[str | None], list[Utterance]] = defaultdict(list)
        for row in data.utterances:
            self._own[_intents_of(row)].append(row)
        self._read = 0

    def lines_of(self, task: Task) -> list[Utterance]:
        return [row for own, row in self.kept if own is task]

    def review(self, task: Task, lines: Sequence[str]) -> None:
        """Keep the good ones of `lines`, until the `task` has all that it wants."""
        touched = set()
        for line in lines:
            if len(self.lines_of(task)) == task.wanted:
                break
            try:
                row = self._checked(task, line)
            except _UnfitError as error:
                self.faults[error.args[0]] += 1
                continue
            self._seen.add(plain(row.text))
            self.kept.append((task, row))
            touched.add(_intents_of(row))
        for intents in touched:
            while self._drop_faulty(intents):
                pass

    def _checked(self, task: Task, line: str) -> Utterance:
        self._read += 1
        row = self._parsed(task, line, f"(written):{self._read}")
        if plain(row.text) in self._seen:
            raise _UnfitError(Fault.REPEATED)
        meanings = dict(self._meanings)
        frames = [
            replace(frame, slots=tuple(self._slot(frame, slot, meanings) for slot in frame.slots))
            for frame in row.frames
        ]
        row = replace(row, frames=tuple(frames))
        if self._lacks_marks(task, row):
            raise _UnfitError(Fault.UNMARKED)
        self._meanings = meanings
        return row

    def _parsed(self, task: Task, line: str, where: str) -> Utterance:
        if len(line) > _LONGEST_RAW_LINE or not line.isprintable():
            raise _UnfitError(Fault.NOT_AN_EXAMPLE)
        try:
            read = read_example(line, where, lambda *_: None)
            named = [command.intent for command in read.commands]
            row = label_commands(read, named, where) if named else None
        except MidwordError:
            raise _UnfitError(Fault.MARKUP) from None
        words = split_words(read.text)
        if not is_speech(words) or len(words) > _LONGEST_LINE or line.startswith("-"):
            raise _UnfitError(Fault.NOT_AN_EXAMPLE)
        if _LEFT_OVER.search(read.text):
            raise _UnfitError(Fault.MARKUP)
        if task.kind.asks_nothing:
            if named or read.groups:  # the LLM itself took it for a request
                raise _UnfitError(Fault.LABEL)
            return Utterance(read.text, origin=where)
        if task.kind is Kind.SEVERAL:
            if row is None or len(named) < 2 or not self._intents.keys() >= set(named):
                raise _UnfitError(Fault.LABEL)
            return row
        name = task.intents[0].name
        if named not in ([], [name]):
            raise _UnfitError(Fault.LABEL)
        return label_whole(read.text, [name], list(read.groups), where)

    def _slot(self, frame: Frame, slot: Slot, meanings: dict[tuple[str, str], str]) -> Slot:
        """The `slot` with a value only where that is a list's entry. New synonyms are noted."""
        if SlotLabel(slot.name, slot.role) not in self._intents[frame.intent or ""].slots:
            raise _UnfitError(Fault.LABEL)
        said, spec = slot.text or "", self._finder.spec(slot.name)
        known = self._finder.entry(slot.name, said)
        meant = self._finder.entry(slot.name, str(slot.value))
        if meant and not known:
            if meanings.setdefault((slot.name, plain(said)), meant) != meant:
                raise _UnfitError(Fault.VALUE)
            return replace(slot, value=meant)
        readable = spec.type in understood_types(self._language)
        unread = readable and self._finder.resolve(slot.name, said, ANY_CLOCK).value is None
        unlisted = spec.closed and not known and (slot.name, plain(said)) not in meanings
        if unread or unlisted or (meant and meant != known):
            raise _UnfitError(Fault.VALUE)
        return replace(slot, value=said)

    def _lacks_marks(self, task: Task, row: Utterance) -> bool:
        """Whether a command has a plain value of a slot that it leaves empty, or too few slots."""
        turn = Turn(row.text)
        for frame in row.frames:
            intent = self._intents[frame.intent or ""]
            free = set(covered(turn.words, frame.start or 0, frame.end or 0))
            for slot in frame.slots:
                free -= set(covered(turn.words, slot.start or 0, slot.end or 0))
            filled = {slot.name for slot in frame.slots}
            # What a repair takes back is rightly plain, but it is of a slot that is filled.
            for name in {label.name for label in intent.slots} - filled:
                # A number that is taken back could be of any typed slot.
                if task.kind is Kind.REPAIRS and self._finder.spec(name).type:
                    continue
                if any(free.issuperset(range(*place)) for place in self._values(turn, name)):
                    return True
            if not filled and task.kind is Kind.REPAIRS:
                return True
            if not filled and intent.required and task.kind is Kind.REQUESTS:
                bare = sum(not each.frames[0].slots for each in self.lines_of(task))
                return bare + 1 > task.wanted * _INCOMPLETE
        return False

    def _values(self, turn: Turn, slot: str) -> list[Place]:
        """Where the words are surely a value of the `slot`."""
        if not (kind := self._finder.spec(slot).type):
            return self._finder.mentions(turn, slot)
        return [
            place
            for place in self._finder.typed_places(turn, slot)
            if is_value(kind, turn.said(place), self._language, ANY_CLOCK)
            and self._finder.resolve(slot, turn.said(place), ANY_CLOCK).value != 1  # "that one"
        ]

    def _drop_faulty(self, intents: frozenset[str | None]) -> bool:
        """Leave out the lines of these `intents` that `check` objects to, and say if any were."""
        rows = [*self._own[intents], *(row for _, row in self.kept if _intents_of(row) == intents)]
        faulty = set()
        for finding in find_faults(rows, [], self._language):
            # Where the user's own example is named first, the written one still gives way.
            if finding.kind in _LINE_FAULTS and (origin := _ORIGIN.search(str(finding))):
                faulty.add(origin[0])
        before = len(self.kept)
        self.kept = [(task, row) for task, row in self.kept if row.origin not in faulty]
        self.faults += Counter({Fault.CHECK: before - len(self.kept)})
        return len(self.kept) < before


def _intents_of(row: Utterance) -> frozenset[str | None]:
    return frozenset(frame.intent for frame in row.frames)
