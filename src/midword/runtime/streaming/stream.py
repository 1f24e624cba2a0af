"""Text from a recogniser in, revisable frames out."""

from datetime import datetime
from typing import Literal

from midword.errors import MidwordError
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.frames import PreparedText, clock
from midword.runtime.interpretation.interpreter import Decoded, interpret
from midword.runtime.interpretation.unparsed import INCOMPLETE
from midword.runtime.model import Model
from midword.runtime.streaming.events import FrameCandidate, Tracker
from midword.runtime.streaming.incremental import IncrementalState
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
        self._closed = ""
        self._open = ""
        self._prepared: PreparedText | None = None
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
            prepared = self._model.prepare(whole, now)
            revised = self._state.read([word.form for word in prepared.words], prepared.hints)
        except MidwordError:
            self._refused = self._refused or "open"
            raise
        if self._refused == "open":  # this hypothesis replaces the refused one
            self._refused = None
        self._open, self._prepared = text, prepared
        return self._result(prepared, revised, final=False)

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
        result = self._result(prepared, self._state.finish(), final=True)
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
        self._state.clear()
        self._tracker.forget()

    def _result(self, prepared: PreparedText, revised: bool, final: bool) -> Update:
        if self._refused is not None:
            return self._without_frames(prepared.text, final)
        model, state = self._model, self._state
        decoded = Decoded(state.rows, state.states, state.commands)
        commands, unparsed = interpret(model, prepared, decoded, self._constraints)
        needed = model.manifest.streaming.stable_score
        scores = zip(state.commands, state.settled(), strict=True)
        settled = [(each, score >= needed) for each, score in scores]
        candidates = []
        for place, command in enumerate(commands, 1):
            own = [
                done
                for each, done in settled
                if each.start < command.end and command.start < each.end
            ]
            # Until another request follows, the next words may be an "if" or an "except".
            is_settled = bool(own) and all(own) and place < len(commands)
            for frame in model.builder.build(prepared, command):
                stable = final or (is_settled and not frame.missing)
                candidates.append(FrameCandidate(frame, command.start, command.end, stable))
        frames, events = self._tracker.update(candidates)
        return Update(prepared.text, frames, unparsed, final=final, events=events, revised=revised)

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
