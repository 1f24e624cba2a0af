"""Text from a recogniser in, revisable frames out."""

from datetime import datetime
from typing import Literal

from midword.errors import MidwordError
from midword.requests.clauses import WHOLE_TURN, Context
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.frames import PreparedText, clock
from midword.runtime.interpretation.interpreter import Decoded
from midword.runtime.interpretation.unparsed import INCOMPLETE
from midword.runtime.model import Model
from midword.runtime.streaming.events import Tracker
from midword.runtime.streaming.incremental import IncrementalState
from midword.runtime.streaming.parts import Part
from midword.runtime.streaming.settled import SettledParts
from midword.utterance import Span, Update


class Stream:
    """One speaker's turns, one after another. Use a stream from one thread at a time.

    A call that would pass the model's length limit raises `TooLongError`. The turn then has no
    frames, unless a later `update` replaces the refused hypothesis.
    """

    def __init__(
        self,
        model: Model,
        state: IncrementalState,
        constraints: DialogueConstraints,
        now: datetime | None,
    ) -> None:
        self._constraints = constraints
        self._model = model
        self._now = now and clock(now)
        self._state = state
        self._tracker = Tracker()
        self._settled = SettledParts(model)
        # An answer, and a message to a help desk, are read whole.
        is_help_desk = model.knowledge is not None and model.knowledge.is_help_desk
        self._settles = state.settles and not constraints.expects_answer and not is_help_desk
        self._closed = ""
        self._open = ""
        self._prepared: PreparedText | None = None  # the turn's text, with the tail's words
        # Whether words were refused, and if a later hypothesis can still replace them.
        self._refused: Literal["open", "lost"] | None = None

    @property
    def delay(self) -> int:
        """How many of the newest words are held back until the turn ends."""
        return self._state.delay

    def update(self, text: str) -> Update:
        """Replace the open segment with the recogniser's latest hypothesis."""
        # One clock from the turn's first word, or "in ten minutes" would change at every update.
        now = self._prepared.now if self._prepared and self._prepared.words else clock(self._now)
        whole = _join(self._closed, _checked(text))
        try:
            tail, revised = self._read(whole, now)
            cut = tail.split() if revised and self._settles else None
        except MidwordError:
            self._refused = self._refused or "open"
            raise
        if self._refused == "open":  # this hypothesis replaces the refused one
            self._refused = None
        self._open, self._prepared = text, tail.prepared
        result = self._result(tail, revised, final=False)
        if cut:
            self._settled.add(*cut)
        return result

    def append(self, text: str) -> Update:
        """Add exactly these characters to the open segment."""
        self._refused = self._refused and "lost"
        return self.update(self._open + _checked(text))

    def close_segment(self) -> Update:
        """Keep the open segment and start another. The turn goes on."""
        self._refused = self._refused and "lost"
        self._closed, self._open = _join(self._closed, self._open), ""
        return self.update("")

    def finish(self) -> Update:
        """End the turn. All its frames are stable, and the stream is ready for the next."""
        prepared = self._prepared or self._model.prepare("", clock(self._now))
        if prepared.words:  # they may be only the tail's
            prepared = self._model.prepare(prepared.text, prepared.now)
        revised = self._state.finish(prepared.hints)
        self._settled = SettledParts(self._model)
        result = self._result(self._part(0, prepared, WHOLE_TURN), revised, final=True)
        self._reset()
        return result

    def cancel(self) -> Update:
        """Drop the turn, with a `removed` event for each of its frames."""
        _, events = self._tracker.update([])
        self._reset()
        return Update("", final=True, events=events)

    def _reset(self) -> None:
        self._closed, self._open, self._prepared = "", "", None
        self._refused = None
        self._settled = SettledParts(self._model)
        self._state.clear()
        self._tracker.forget()

    def _read(self, text: str, now: datetime) -> tuple[Part, bool]:
        """The open tail of the turn's `text`, and whether reading it called the reviser."""
        self._settled.roll_back(text, now)
        revised = False
        while True:
            first, offset, context = self._settled.tail()
            prepared = self._model.prepare(text, now, offset)
            revised |= self._state.read([w.form for w in prepared.words], prepared.hints, first)
            tail = self._part(first, prepared, context)
            if not tail.reading().found.leans_back:
                return tail, revised
            self._settled.reopen()

    def _part(self, first: int, prepared: PreparedText, context: Context) -> Part:
        model, state = self._model, self._state
        needed = model.manifest.streaming.stable_score
        stand = [score >= needed for score in state.settled()]
        settled = list(zip(state.commands, stand, strict=True))
        decoded = Decoded(state.rows, state.states, state.commands)
        return Part(model, self._constraints, first, prepared, decoded, context, settled)

    def _result(self, tail: Part, revised: bool, final: bool) -> Update:
        text = tail.prepared.text
        if self._refused is not None:
            return self._without_frames(text, final)
        reading = tail.reading()
        candidates, unparsed = self._settled.before(reading)
        candidates, unparsed = candidates + reading.candidates, unparsed + reading.found.unparsed
        if final:
            candidates = [each._replace(stable=True) for each in candidates]
        else:
            # Until another request follows, the next words may be an "if" or an "except".
            for place in reversed(range(len(candidates))):
                if candidates[place].start != candidates[-1].start:
                    break
                candidates[place] = candidates[place]._replace(stable=False)
        frames, events = self._tracker.update(candidates)
        return Update(text, frames, unparsed, final=final, events=events, revised=revised)

    def _without_frames(self, text: str, final: bool) -> Update:
        """The words that were refused could have taken back those that were read."""
        _, events = self._tracker.update([])
        unparsed = (Span(0, len(text), INCOMPLETE),) if text else ()
        return Update(text, (), unparsed, final=final, events=events)


def _join(closed: str, segment: str) -> str:
    return f"{closed} {segment}" if closed and segment else closed or segment


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise MidwordError(f"A stream takes text as a string, not {type(text).__name__}.")
    return text
