"""A hook for LiveKit Agents. It needs the `livekit` extra."""

import json
import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from livekit.agents import (
    AgentSession,
    ChatContext,
    ChatMessage,
    ConversationItemAddedEvent,
    FunctionCall,
    FunctionCallOutput,
    SpeechCreatedEvent,
    StopResponse,
    UserInputTranscribedEvent,
)
from livekit.agents.llm import ChatItem
from livekit.agents.voice import SpeechHandle

from midword.runtime.parser import Parser
from midword.utterance import Frame
from midword.voice.adapters.handlers import RUNNING, Handler, Handlers, history_calls
from midword.voice.adapters.router import LoggedTurn, Questions, Router


class MidwordHook:
    """Acts on a session's commands, and leaves the rest of each turn to its LLM."""

    def __init__(
        self,
        session: AgentSession[Any],
        parser: Parser,
        on_frame: Handler,
        on_undo: Handler | None = None,
        safe: Iterable[str] = (),
        *,
        questions: Questions | None = None,
        log: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        """Listen to `session` with `parser`.

        `on_frame` acts on a frame, and what it returns is the tool's result in the history.
        `on_undo` takes back an early one. `questions` has what to say for each missing slot.
        `safe`, `log` and `options` are those of `Turns`.
        """
        self._session = session
        self._router = Router(parser, safe, questions, log, **options)
        self._handlers = Handlers(on_frame, on_undo)
        self._logged: LoggedTurn | None = None  # until LiveKit starts the reply
        # It would ask the LLM before the turn is over, and so before midword can take it.
        session.options.preemptive_generation["enabled"] = False
        session.on("user_input_transcribed", self._hear)
        session.on("speech_created", self._follow_reply)
        session.on("close", lambda _: self.cancel())

    async def end_turn(self, message: ChatMessage, turn_ctx: ChatContext | None = None) -> None:
        """Call it last in `on_user_turn_completed`, with that method's `message` and `turn_ctx`.

        It moves what midword took from the message to the history, and stops the reply if that
        was all. Without `turn_ctx`, the LLM sees those tool calls only from the next turn on.
        """
        text = message.text_content or ""
        route = self._router.end(text)
        self._handlers.start(route.handover)
        others = [part for part in message.content if not isinstance(part, str)]
        whole = route.whole and not others
        if whole:
            await self._remember(message, route.done, turn_ctx)
        elif route.done:
            for part in route.passed_on:
                text = text.replace(part, "", 1)
            # LiveKit orders items by their time, and the rest of the message must come last.
            earlier = math.nextafter(message.created_at, 0)
            taken = ChatMessage(role="user", content=[" ".join(text.split())], created_at=earlier)
            message.content = [" ".join(route.passed_on), *others]
            await self._remember(taken, route.done, turn_ctx)
        await self._handlers.finish()
        if whole:
            if route.question:
                self._session.say(route.question)
            raise StopResponse()
        self._close_row()
        self._logged = route.logged

    def cancel(self) -> None:
        """Undo the open turn's early frames. Call it with `clear_user_turn`, which has no event."""
        self._handlers.start(self._router.cancel())
        self._close_row()

    def _hear(self, event: UserInputTranscribedEvent) -> None:
        speech = self._session.current_speech
        # LiveKit may still discard what is said over the agent's speech.
        if event.transcript.strip() and not (speech and not speech.interrupted):
            text = f"{_kept_transcript(self._session)} {event.transcript}"
            self._handlers.start(self._router.hear(text))

    async def _remember(
        self, message: ChatMessage, frames: Sequence[Frame], turn_ctx: ChatContext | None
    ) -> None:
        """Put the message and the frames' tool calls into each history, and then their results."""
        items: list[ChatItem] = [message]
        outputs: list[tuple[Frame, list[FunctionCallOutput]]] = []
        for frame in frames:
            outputs.append((frame, []))
            for call in history_calls(frame):
                both = {"call_id": call["id"], "created_at": message.created_at}
                name = call["function"]["name"]
                output = FunctionCallOutput(name=name, output=RUNNING.text, is_error=False, **both)
                items += [FunctionCall(**call["function"], **both), output]
                outputs[-1][1].append(output)
        if turn_ctx is not None:
            turn_ctx.insert(items)
        self._session.history.insert(items)
        self._session.emit("conversation_item_added", ConversationItemAddedEvent(item=message))
        with suppress(RuntimeError):  # the session has no agent before it starts
            agent = self._session.current_agent
            history = agent.chat_ctx.copy()
            history.insert(items)
            # The LLM need not have a tool for each intent.
            await agent.update_chat_ctx(history, exclude_invalid_function_calls=False)
        await self._handlers.finish()
        for frame, own in outputs:
            result = self._handlers.take_result(frame)
            for output in own:
                output.output, output.is_error = result

    def _follow_reply(self, event: SpeechCreatedEvent) -> None:
        if event.source != "generate_reply":
            return
        self._router.forget()  # what is said next answers the LLM
        if logged := self._logged:
            self._logged = None
            event.speech_handle.add_done_callback(lambda reply: _log_reply(logged, reply))

    def _close_row(self) -> None:
        if self._logged:
            self._logged.close()
        self._logged = None


def _kept_transcript(session: AgentSession[Any]) -> str:
    """The turn's earlier segments by LiveKit's own record, which lacks those it discarded.

    No public name has them. Were this one to go, early frames would only come from one segment.
    """
    recognition = getattr(getattr(session, "_activity", None), "_audio_recognition", None)
    return getattr(recognition, "_audio_transcript", "")


def _log_reply(logged: LoggedTurn, reply: SpeechHandle) -> None:
    calls = [item for item in reply.chat_items if item.type == "function_call"]
    with suppress(
        TypeError, ValueError
    ):  # arguments that are no JSON object say nothing of the words
        logged.calls = {c.call_id: (c.name, dict(json.loads(c.arguments or "{}"))) for c in calls}
    spoke = any(item.type == "message" for item in reply.chat_items)
    logged.close(answered=spoke and not calls and not reply.interrupted and not reply.exception())
