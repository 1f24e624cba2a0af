"""Handing each frame to an application once, at a moment when acting on it is safe."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from midword.errors import TooLongError
from midword.runtime.parser import Parser
from midword.utterance import Frame, Update


@dataclass(frozen=True)
class Handover:
    """What to do now: undo `undone` first, then act on `frames`."""

    frames: tuple[Frame, ...] = ()
    undone: tuple[Frame, ...] = ()
    unparsed: tuple[str, ...] = ()  # only at the end of a turn


class Turns:
    """One speaker. Frames wait for the end of the turn, except those of the `safe` intents."""

    def __init__(self, parser: Parser, safe: Iterable[str] = (), **options: Any) -> None:
        """`options` are those of `Parser.stream`."""
        self._safe = safe if isinstance(safe, str) else list(safe)
        parser.parse_many((), intents=self._safe)  # refuses names that the model lacks
        self._stream = parser.stream(**options)
        self._closed = ""
        self._text = ""
        self._handed: set[int | None] = set()

    def hear(self, text: str, final: bool = False) -> Handover:
        """Take a recogniser's result for the open segment. A `final` one closes the segment."""
        self._text = f"{self._closed} {text}".strip()
        if final:
            self._closed = self._text
        try:
            return self._hand(self._stream.update(self._text))
        except TooLongError:
            return Handover()

    def end(self, text: str | None = None) -> Handover:
        """End the turn. `text` is the whole of it, where the framework has its own record."""
        text = self._text if text is None else text
        try:
            last = self._stream.update(text)
        except TooLongError:
            # What was not read could take back what was, so all of it is passed on.
            return replace(self.cancel(), unparsed=(text,))
        final = self._stream.finish()
        handover = self._hand(replace(final, events=last.events + final.events))
        self._closed = self._text = ""
        self._handed.clear()
        return replace(handover, unparsed=tuple(text[s.start : s.end] for s in final.unparsed))

    def cancel(self) -> Handover:
        """Drop the turn."""
        self._closed = self._text = ""
        return self._hand(self._stream.cancel())

    def _hand(self, update: Update) -> Handover:
        removed = (event.frame for event in update.events if event.type == "removed")
        undone = tuple(frame for frame in removed if frame.id in self._handed)
        frames = tuple(
            frame
            for frame in update.frames
            if frame.id not in self._handed
            and (update.final or (frame.stable and frame.intent in self._safe))
        )
        self._handed.difference_update(frame.id for frame in undone)
        self._handed.update(frame.id for frame in frames)
        return Handover(frames, undone)
