"""Text from a recogniser in, revisable frames out."""

from datetime import datetime

from midword.errors import MidwordError
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.frames import PreparedText, clock
from midword.runtime.model import Model
from midword.runtime.streaming.events import FrameCandidate, Tracker
from midword.runtime.streaming.incremental import IncrementalState
from midword.utterance import Update


class Stream:
    """One speaker's turns, one after another. Use a stream from one thread at a time.

    A call that would pass the model's length limit raises `TooLongError` and changes nothing.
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

    @property
    def delay(self) -> int:
        """How many of the newest words are held back until the turn ends."""
        return self._state.delay

    def update(self, text: str) -> Update:
        """Replace the open segment with the recogniser's latest hypothesis."""
        # One clock from the turn's first word, or "in ten minutes" would change at every update.
        now = self._prepared.now if self._prepared and self._prepared.words else clock(self._now)
        prepared = self._model.prepare(_join(self._closed, _checked(text)), now)
        revised = self._state.read([word.form for word in prepared.words], prepared.hints)
        self._open, self._prepared = text, prepared
        return self._result(prepared, revised, final=False)

    def append(self, text: str) -> Update:
        """Add exactly these characters to the open segment."""
        return self.update(self._open + _checked(text))

    def close_segment(self) -> Update:
        """Keep the open segment and start another. The turn goes on."""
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
        self._state.clear()
        self._tracker.forget()

    def _result(self, prepared: PreparedText, revised: bool, final: bool) -> Update:
        model, state = self._model, self._state
        needed = model.manifest.streaming.stable_score
        scores = zip(state.commands, state.settled(), strict=True)
        settled = {(each.start, each.slots) for each, score in scores if score >= needed}
        selected = self._constraints.select(prepared, state.rows, state.commands)
        commands = model.builder.mend(prepared, selected, len(state.rows))
        candidates = [
            FrameCandidate(
                frame,
                each.start,
                each.end,
                final or ((decoded.start, decoded.slots) in settled and not frame.missing),
            )
            for decoded, each in zip(selected, commands, strict=True)
            for frame in model.builder.build(prepared, each)
        ]
        frames, events = self._tracker.update(candidates)
        unparsed = model.unparsed(prepared.words, state.rows, commands)
        return Update(prepared.text, frames, unparsed, final=final, events=events, revised=revised)


def _join(closed: str, segment: str) -> str:
    return f"{closed} {segment}" if closed and segment else closed or segment


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise MidwordError(f"A stream takes text as a string, not {type(text).__name__}.")
    return text
