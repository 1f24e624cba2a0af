"""Text from a recogniser in, revisable frames out."""

from datetime import datetime

from midword.errors import MidwordError
from midword.runtime.events import Sighting, Tracker
from midword.runtime.focus import Focus
from midword.runtime.frames import Heard, clock
from midword.runtime.incremental import Reading
from midword.runtime.model import Model
from midword.utterance import Update


class Stream:
    """One speaker's turns, one after another. Use a stream from one thread at a time.

    A call that would pass the model's length limit raises `TooLongError` and changes nothing.
    """

    def __init__(self, model: Model, reading: Reading, focus: Focus, now: datetime | None) -> None:
        self._focus = focus
        self._model = model
        self._now = now and clock(now)
        self._reading = reading
        self._tracker = Tracker()
        self._closed = ""
        self._open = ""
        self._heard: Heard | None = None

    @property
    def delay(self) -> int:
        """How many of the newest words are held back until the turn ends."""
        return self._reading.delay

    def update(self, text: str) -> Update:
        """Replace the open segment with the recogniser's latest hypothesis."""
        # One clock from the turn's first word, or "in ten minutes" would change at every update.
        now = self._heard.now if self._heard and self._heard.words else clock(self._now)
        heard = self._model.hear(_join(self._closed, _checked(text)), now)
        revised = self._reading.read([word.form for word in heard.words], heard.hints)
        self._open, self._heard = text, heard
        return self._result(heard, revised, final=False)

    def append(self, text: str) -> Update:
        """Add exactly these characters to the open segment."""
        return self.update(self._open + _checked(text))

    def close_segment(self) -> Update:
        """Keep the open segment and start another. The turn goes on."""
        self._closed, self._open = _join(self._closed, self._open), ""
        return self.update("")

    def finish(self) -> Update:
        """End the turn. All its frames are stable, and the stream is ready for the next."""
        heard = self._heard or self._model.hear("", clock(self._now))
        result = self._result(heard, self._reading.finish(), final=True)
        self._reset()
        return result

    def cancel(self) -> Update:
        """Drop the turn, with a `removed` event for each of its frames."""
        _, events = self._tracker.follow([])
        self._reset()
        return Update("", final=True, events=events)

    def _reset(self) -> None:
        self._closed, self._open, self._heard = "", "", None
        self._reading.clear()
        self._tracker.forget()

    def _result(self, heard: Heard, revised: bool, final: bool) -> Update:
        model, reading = self._model, self._reading
        needed = model.manifest.streaming.stable_score
        scores = zip(reading.commands, reading.settled(), strict=True)
        settled = {(each.start, each.fillers) for each, score in scores if score >= needed}
        commands = self._focus.select(heard, reading.rows, reading.commands)
        sightings = [
            Sighting(
                frame,
                each.start,
                each.end,
                final or ((each.start, each.fillers) in settled and not frame.missing),
            )
            for each in commands
            for frame in model.builder.build(heard, each)
        ]
        frames, events = self._tracker.follow(sightings)
        unparsed = model.unparsed(heard.words, reading.rows, commands)
        return Update(heard.text, frames, unparsed, final=final, events=events, revised=revised)


def _join(closed: str, segment: str) -> str:
    return f"{closed} {segment}" if closed and segment else closed or segment


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise MidwordError(f"A stream takes text as a string, not {type(text).__name__}.")
    return text
