"""Handing each frame to an application once, at a moment when acting on it is safe."""

import os
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from itertools import count
from typing import Any

from midword.calls import is_complete
from midword.errors import MidwordError, TooLongError
from midword.runtime.dialogue import Expected
from midword.runtime.parser import Parser
from midword.runtime.streaming.stream import Stream
from midword.utterance import Frame, Update, Utterance
from midword.voice.conversation import DEFAULT_TIMEOUT, Conversation, Handover
from midword.voice.turn_log import LLMCall, TurnLog


class Turns:
    """One speaker. Frames wait for the end of the turn, and incomplete ones for their answers."""

    def __init__(
        self,
        parser: Parser,
        safe: Iterable[str] = (),
        *,
        timeout: float = DEFAULT_TIMEOUT,
        clock: Callable[[], float] = time.monotonic,
        log: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        """Listen with `parser`. Frames of the `safe` intents come as soon as they are stable.

        An incomplete frame is dropped unless an answer begins within `timeout` seconds by `clock`.
        `log` names a file for the speech that is passed on. `options` are those of `Parser.stream`.
        """
        self._safe = safe if isinstance(safe, str) else list(safe)
        parser.parse_many((), intents=self._safe)  # refuses names that the model lacks
        self._conversation = Conversation(parser, timeout, clock, **options)
        self._log = None if log is None else TurnLog(log, parser.intents)
        self._now: datetime | None = options.get("now")
        self._passed_on: tuple[str, datetime] | None = None  # by the latest turn, and when
        self._stream: Stream | None = None  # None between turns
        self._closed = self._text = ""
        # A question opens another stream, whose ids start again. Ours are never used twice.
        self._new_ids = count(1)
        self._ids: dict[int | None, int] = {}
        self._early: dict[int | None, Frame] = {}  # handed over in this turn

    @property
    def ask(self) -> Expected | None:
        """The intent and slot that the latest handover asked for."""
        return self._conversation.ask

    def hear(self, text: str, final: bool = False) -> Handover:
        """Take a recogniser's `text` for the open segment. A `final` one closes the segment."""
        if not text.strip() and not (final and self._stream):
            return Handover()  # recognisers send these in pauses; nothing was taken back
        self._text = f"{self._closed} {text}".strip()
        if final:
            self._closed = self._text
        try:
            update = self._open().update(self._text)
        except TooLongError:
            return Handover()
        undone = self._taken_back(update)
        # What looks like a safe command may be the start of an answer.
        safe = () if self.ask else self._safe
        stable = (f for f in self._numbered(update) if f.stable and f.intent in safe)
        early = {f.id: f for f in stable if f.id not in self._early and is_complete(f)}
        self._early |= early
        return Handover(tuple(early.values()), undone)

    def end(self, text: str | None = None) -> Handover:
        """End the turn. `text` is the whole of it, where the framework has its own record."""
        text, stream = self._text if text is None else text, self._open()
        try:
            last = stream.update(text)
        except TooLongError:
            # What was not read could take back what was, so all of it is passed on.
            undone = self.cancel().undone
            self.forget()
            handover = replace(self._conversation.take(Utterance("")), unparsed=(text,))
        else:
            final = stream.finish()
            undone = self._taken_back(last) + self._taken_back(final)
            handover = self._conversation.take(replace(final, frames=self._numbered(final)))
        frames = tuple(frame for frame in handover.frames if frame.id not in self._early)
        self._reset()
        self._pass_on(" ".join(handover.unparsed))
        return replace(handover, frames=frames, undone=undone)

    def cancel(self) -> Handover:
        """Drop the turn. A frame that waits for an answer goes on waiting."""
        undone = self._taken_back(self._stream.cancel()) if self._stream else ()
        self._reset()
        return Handover(undone=undone)

    def forget(self) -> tuple[str, ...]:
        """Drop the waiting frames, as when an LLM takes over the request. It gives their words."""
        if self.ask:  # an open stream expects an answer, and has handed nothing over
            self._stream, self._ids = None, {}
        return self._conversation.forget()

    def record(self, calls: Iterable[LLMCall]) -> None:
        """Log what the LLM did with the speech that the latest turn passed on.

        `calls` are pairs of a tool's name and its arguments; none, if it answered without a tool.
        """
        if not self._log:
            raise MidwordError("`record` needs a log. Give `Turns` a file as `log`.")
        if self._passed_on:
            self._log.write(self._passed_on[0], calls, self._passed_on[1])
            self._passed_on = None

    def _pass_on(self, text: str) -> None:
        self._passed_on = None
        if self._log and text:
            self._log.write(text)
            self._passed_on = text, self._now or datetime.now().astimezone()

    def _open(self) -> Stream:
        self._stream = self._stream or self._conversation.open()
        return self._stream

    def _reset(self) -> None:
        self._stream, self._closed, self._text = None, "", ""
        self._ids, self._early = {}, {}

    def _numbered(self, update: Update) -> tuple[Frame, ...]:
        self._ids |= {f.id: next(self._new_ids) for f in update.frames if f.id not in self._ids}
        return tuple(replace(frame, id=self._ids[frame.id]) for frame in update.frames)

    def _taken_back(self, update: Update) -> tuple[Frame, ...]:
        removed = (self._ids.get(e.frame.id) for e in update.events if e.type == "removed")
        return tuple(self._early.pop(each) for each in removed if each in self._early)
