"""Text from a recogniser in, revisable frames out."""

from midword.errors import MidwordError
from midword.runtime.events import Sighting, Tracker
from midword.runtime.incremental import Reading
from midword.runtime.model import Model
from midword.text.words import Word
from midword.utterance import Update


class Stream:
    """One speaker's turns, one after another. Use a stream from one thread at a time.

    A call that would pass the model's length limit raises `TooLongError` and changes nothing.
    """

    def __init__(self, model: Model, reading: Reading) -> None:
        self._model = model
        self._reading = reading
        self._tracker = Tracker()
        self._closed = ""
        self._open = ""

    @property
    def delay(self) -> int:
        """How many of the newest words are held back until the turn ends."""
        return self._reading.delay

    def update(self, text: str) -> Update:
        """Replace the open segment with the recogniser's latest hypothesis."""
        whole = _join(self._closed, _checked(text))
        words = self._model.words(whole)
        revised = self._reading.read([word.form for word in words])
        self._open = text
        return self._result(whole, words, revised, final=False)

    def append(self, text: str) -> Update:
        """Add exactly these characters to the open segment."""
        return self.update(self._open + _checked(text))

    def close_segment(self) -> Update:
        """Keep the open segment and start another. The turn goes on."""
        self._closed, self._open = _join(self._closed, self._open), ""
        return self.update("")

    def finish(self) -> Update:
        """End the turn. All its frames are stable, and the stream is ready for the next."""
        whole = _join(self._closed, self._open)
        revised = self._reading.finish()
        result = self._result(whole, self._model.words(whole), revised, final=True)
        self._reset()
        return result

    def cancel(self) -> Update:
        """Drop the turn, with a `removed` event for each of its frames."""
        _, events = self._tracker.follow([])
        self._reset()
        return Update("", final=True, events=events)

    def _reset(self) -> None:
        self._closed = self._open = ""
        self._reading.clear()
        self._tracker.forget()

    def _result(self, text: str, words: list[Word], revised: bool, final: bool) -> Update:
        model, reading = self._model, self._reading
        needed = model.manifest.streaming.stable_score
        sightings = [
            Sighting(frame, each.start, each.end, final or (score >= needed and not frame.missing))
            for each, score in zip(reading.commands, reading.settled(), strict=True)
            for frame in model.builder.build(text, words, each)
        ]
        frames, events = self._tracker.follow(sightings)
        unparsed = model.unparsed(words, reading.rows, reading.commands)
        return Update(text, frames, unparsed, final=final, events=events, revised=revised)


def _join(closed: str, segment: str) -> str:
    return f"{closed} {segment}" if closed and segment else closed or segment


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise MidwordError(f"A stream takes text as a string, not {type(text).__name__}.")
    return text
