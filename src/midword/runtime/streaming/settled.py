"""The start of a turn, which a stream has done with until the turn ends."""

from dataclasses import dataclass
from datetime import datetime

from midword.requests.clauses import WHOLE_TURN, Context
from midword.requests.grammar import Cue
from midword.runtime.model import Model
from midword.runtime.streaming.events import FrameCandidate
from midword.runtime.streaming.parts import Part, Reading
from midword.utterance import Span


@dataclass
class _Entry:
    """A settled part, with what passes between it and the words after it."""

    part: Part
    next_context: Context
    from_later: tuple[Cue, ...] | None = None  # None until the part has been read under them


class SettledParts:
    """The parts before a turn's open tail, with their frames and other speech."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._entries: list[_Entry] = []
        self._joined: tuple[list[FrameCandidate], tuple[Span, ...]] | None = None

    def tail(self) -> tuple[int, int, Context]:
        """The open tail's first word, its first character, and its context."""
        if not self._entries:
            return 0, 0, WHOLE_TURN
        part, context = self._entries[-1].part, self._entries[-1].next_context
        size = len(part.decoded.rows)
        return part.first + size, part.prepared.words[size].start, context

    def add(self, part: Part, next_context: Context) -> None:
        """Settle the `part` that the tail began with. The rest has the `next_context`."""
        self._entries.append(_Entry(part, next_context))

    def reopen(self) -> _Entry:
        """Make the last part the start of the tail again."""
        self._joined = None
        return self._entries.pop()

    def roll_back(self, text: str, now: datetime) -> None:
        """Keep the parts whose words `text` still has, however it now styles them."""
        changed = []
        while self._entries and not _begins_with(text, self._entries[-1].part):
            changed.append(self.reopen())
        if not changed:
            return
        first, offset, _ = self.tail()
        rest = self._model.prepare(text, now, offset)
        for entry in reversed(changed):
            part, forms = entry.part, [word.form for word in entry.part.prepared.words]
            prepared = rest.part(part.first - first, part.first - first + len(forms))
            if [word.form for word in prepared.words] != forms:
                break
            self.add(part.over(prepared, 0, len(part.decoded.rows)), entry.next_context)

    def before(self, tail: Reading) -> tuple[list[FrameCandidate], tuple[Span, ...]]:
        """The parts' frames and other speech, as far as the `tail`'s qualifiers leave them."""
        cues = tail.found.for_earlier
        for entry in reversed(self._entries):
            if entry.from_later == cues:
                break
            entry.from_later, self._joined = cues, None
            cues = entry.part.reading(cues).found.for_earlier
        if self._joined is None:
            readings = [entry.part.reading(entry.from_later or ()) for entry in self._entries]
            self._joined = (
                [each for reading in readings for each in reading.candidates],
                tuple(span for reading in readings for span in reading.found.unparsed),
            )
        return self._joined


def _begins_with(text: str, part: Part) -> bool:
    return text.startswith(part.prepared.text[: part.prepared.words[-1].end])
