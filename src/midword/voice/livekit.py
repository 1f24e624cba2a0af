"""A hook for LiveKit Agents. It needs the `livekit` extra."""

import asyncio
import inspect
import logging
from collections.abc import Callable, Iterable
from typing import Any

from livekit.agents import AgentSession, ChatMessage, StopResponse, UserInputTranscribedEvent

from midword.runtime.parser import Parser
from midword.utterance import Frame
from midword.voice.turns import Handover, Turns

log = logging.getLogger("midword")

Handler = Callable[[Frame], object]  # a function or a coroutine function


class MidwordHook:
    def __init__(
        self,
        session: AgentSession[Any],
        parser: Parser,
        on_frame: Handler,
        on_undo: Handler | None = None,
        safe: Iterable[str] = (),
        **options: Any,
    ) -> None:
        """`safe` and `options` are those of `Turns`. Handlers run one at a time, in order."""
        self._turns = Turns(parser, safe, **options)
        self._on_frame, self._on_undo = on_frame, on_undo
        self._latest: asyncio.Task[None] | None = None
        self._acted = 0  # frames of this turn that stand
        session.on("user_input_transcribed", self._hear)

    async def end_turn(self, message: ChatMessage) -> None:
        """Call it last in `on_user_turn_completed`.

        It leaves in the message only what is not a command, and stops the reply if that is nothing.
        """
        handover = self._turns.end(message.text_content or "")
        self._deliver(handover)
        acted, self._acted = self._acted, 0
        if self._latest:
            await asyncio.shield(self._latest)
        if acted:
            others = [part for part in message.content if not isinstance(part, str)]
            if not handover.unparsed and not others:
                raise StopResponse()
            message.content = [" ".join(handover.unparsed), *others]

    def _hear(self, event: UserInputTranscribedEvent) -> None:
        self._deliver(self._turns.hear(event.transcript, event.is_final))

    def _deliver(self, handover: Handover) -> None:
        if handover.frames or handover.undone:
            self._acted += len(handover.frames) - len(handover.undone)
            self._latest = asyncio.create_task(self._call(handover, self._latest))

    async def _call(self, handover: Handover, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await earlier
        calls = [(self._on_undo, frame) for frame in handover.undone if self._on_undo]
        for handler, frame in calls + [(self._on_frame, frame) for frame in handover.frames]:
            try:
                if inspect.isawaitable(result := handler(frame)):
                    await result
            except Exception:  # one command that fails must not lose those after it
                log.exception("The handler of %s failed.", frame.intent)
