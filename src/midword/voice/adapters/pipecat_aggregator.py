"""Following Pipecat's user aggregator, which alone knows what speech the pipeline accepted.

Mute, wake-phrase and minimum-word strategies all run inside it. It also sends the request to the
LLM, so a processor is linked in straight after it, to hold back the requests that are not needed.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import regex
from pipecat.frames import frames
from pipecat.processors.aggregators.llm_context import standard_message_text
from pipecat.processors.aggregators.llm_response_universal import (
    LLMUserAggregator,
    UserTurnMessageAddedMessage,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.llm_service import LLMService

from midword.voice.adapters.handlers import RUNNING, Handlers, history_calls, log
from midword.voice.adapters.router import LoggedTurn, Route, Router
from midword.voice.conversation import Handover

Deliver = Callable[[Handover, tuple[str, ...]], Awaitable[None]]  # and the speech passed on


def every_processor(root: FrameProcessor) -> Iterator[FrameProcessor]:
    """`root` and all that is nested in it, in the order that frames flow."""
    yield root
    for inner in root.processors:
        yield from every_processor(inner)


class RequestGate(FrameProcessor):
    """Sits after the user aggregator. It ends midword's turns, and decides if the LLM is asked."""

    def __init__(
        self, aggregator: LLMUserAggregator, router: Router, handlers: Handlers, deliver: Deliver
    ) -> None:
        """Follow `aggregator`. `router` reads the turns, and `deliver` starts the `handlers`."""
        # Without queues, it sees each frame at the moment when the aggregator sends it.
        super().__init__(enable_direct_mode=True)
        self._aggregator, self._router = aggregator, router
        self._handlers, self._deliver = handlers, deliver
        self._off = False  # the session is over, or the LLM hears the audio itself
        self._muted = self._in_turn = False
        self._wake_phrases: list[str] = []
        self._ending = False  # a turn's text is in the context, and midword has yet to read it
        self._held: frames.LLMContextFrame | None = None  # that turn's request
        self._interruptions = 0
        self._latest: asyncio.Task[None] | None = None
        self._logged: LoggedTurn | None = None
        self._reply: set[type[frames.Frame]] = set()  # what the LLM's current response has had

    def attach(self, llms: list[LLMService[Any]]) -> None:
        """Link in after the aggregator, and listen to it and to the `llms`."""
        if following := self._aggregator.next:
            self.link(following)
        self._aggregator.link(self)
        self._aggregator.add_event_handler("on_after_process_frame", self._hear)
        self._aggregator.add_event_handler("on_user_turn_started", self._turn_started)
        self._aggregator.add_event_handler("on_user_turn_message_added", self._end_turn)
        self._aggregator.add_event_handler("on_user_turn_stopped", self._turn_stopped)
        for llm in llms:
            llm.add_event_handler("on_before_push_frame", self._follow_reply)

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        """Pass on every `frame` in its `direction`, except a request that midword may spare."""
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.LLMServiceMetadataFrame) and frame.is_realtime_service:
            log.warning("midword is off: a speech-to-speech LLM would repeat its commands.")
            self._off = True
        elif isinstance(frame, frames.EndFrame | frames.CancelFrame):
            self._off = True
            self._close_row()
        elif direction is FrameDirection.UPSTREAM or self._off:
            pass
        elif isinstance(frame, frames.UserMuteStartedFrame | frames.UserMuteStoppedFrame):
            self._muted = isinstance(frame, frames.UserMuteStartedFrame)
        elif isinstance(frame, frames.InterruptionFrame):
            self._interruptions += 1
            self._close_row()
        elif isinstance(frame, frames.LLMContextUserTurnFrame):
            self._ending = not frame.speculation
        elif isinstance(frame, frames.LLMContextFrame):
            if self._holds(frame):
                self._held = frame
                return
            self._router.forget()  # what is said next answers the LLM
        await self.push_frame(frame, direction)

    async def finish(self) -> None:
        """Wait until every turn so far has its results, and its request or question is sent."""
        if self._latest:
            await asyncio.wait([self._latest])

    def _holds(self, request: frames.LLMContextFrame) -> bool:
        if not request.speculation:
            return self._ending
        self._held = None
        said = standard_message_text(request.context.messages[-1])
        return self._router.may_take(self._split_at_wake_phrase(said)[1])

    async def _hear(self, _: object, frame: frames.Frame) -> None:
        # An eager transcript is neither of these, and may be withdrawn.
        interim = isinstance(frame, frames.InterimTranscriptionFrame)
        if not isinstance(frame, frames.InterimTranscriptionFrame | frames.TranscriptionFrame):
            return
        if self._in_turn and frame.text.strip() and not (self._muted or self._off or self._ending):
            said = f"{self._aggregator.aggregation_string()} {frame.text if interim else ''}"
            await self._deliver(self._router.hear(self._split_at_wake_phrase(said)[1]), ())

    def _turn_started(self, _: object, strategy: object) -> None:
        self._in_turn = True
        # No public name has them. Without them, the phrase would only cost a request to the LLM.
        self._wake_phrases = getattr(strategy, "_phrases", self._wake_phrases)

    async def _turn_stopped(self, *_: object) -> None:
        # Early frames are still open only if the aggregator kept none of the turn's words.
        self._in_turn, self._held = False, None
        await self._deliver(self._router.cancel(), ())

    async def _end_turn(self, _: object, message: UserTurnMessageAddedMessage) -> None:
        if not self._ending:
            return
        request, self._held, self._ending = self._held, None, False
        try:
            unread, text = self._split_at_wake_phrase(message.content)
            route = self._router.end(text, unread)
        except Exception:  # the LLM can still take the turn
            log.exception("midword could not read a turn.")
            await self._send(request)
            return
        self._close_row()
        self._logged = None if route.whole else route.logged
        # The calls go in now, so that they follow their turn however long the handlers take.
        results = [[self._add_call(call) for call in history_calls(each)] for each in route.done]
        interruptions, earlier = self._interruptions, self._latest
        self._latest = asyncio.current_task()
        await self._deliver(route.handover, route.passed_on)
        if earlier:
            await asyncio.wait([earlier])
        await self._handlers.finish()
        for frame, own in zip(route.done, results, strict=True):
            result = self._handlers.take_result(frame)
            for each in own:
                each["content"] = result.text
        if interruptions == self._interruptions:
            await self._reply_to(route, request)
        elif route.question:  # it was never heard, so what follows is no answer to it
            self._router.forget()

    async def _reply_to(self, route: Route, request: frames.LLMContextFrame | None) -> None:
        if not route.whole:
            await self._send(request)
            return
        if request:  # a stop strategy may be waiting for the LLM to call the turn complete
            verdict = frames.UserTurnCompletionFrame("complete", context_frame_id=request.id)
            await self.push_frame(verdict, FrameDirection.UPSTREAM)
        if route.question:
            await self.push_frame(frames.TTSSpeakFrame(route.question))

    async def _send(self, request: frames.LLMContextFrame | None) -> None:
        """Ask the LLM. With no `request`, it is already answering an eager transcript."""
        if request and request.speculation:  # its context is a copy, without midword's calls
            request = frames.LLMContextFrame(self._aggregator.context)
        if request:
            await self.push_frame(request)

    def _add_call(self, call: dict[str, Any]) -> dict[str, Any]:
        """Add a tool `call` to the history, and give the message that takes its result."""
        result = {"role": "tool", "content": RUNNING.text, "tool_call_id": call["id"]}
        self._aggregator.add_messages([{"role": "assistant", "tool_calls": [call]}, result])
        return result

    def _split_at_wake_phrase(self, text: str) -> tuple[str, str]:
        """What came before the wake phrase, and what came after: all of it, if there is none."""
        for phrase in self._wake_phrases:
            pattern = r"\W*".join(map(regex.escape, phrase.split()))
            if found := regex.search(rf"(?i)\b{pattern}\b\W*", text):
                return text[: found.start()].strip(), text[found.end() :]
        return "", text

    def _follow_reply(self, _: object, frame: frames.Frame) -> None:
        if isinstance(frame, frames.LLMFullResponseStartFrame):
            self._reply = set()
        # The frame is sent twice, once in each direction.
        if isinstance(frame, frames.FunctionCallsStartedFrame) and self._logged:
            for call in frame.function_calls:
                self._logged.calls[call.tool_call_id] = call.function_name, call.arguments
        self._reply.add(type(frame))
        # After a response with calls comes another, which may call more.
        spoke = frames.LLMTextFrame in self._reply
        goes_on = self._reply & {frames.FunctionCallsStartedFrame, frames.ErrorFrame}
        if isinstance(frame, frames.LLMFullResponseEndFrame) and spoke and not goes_on:
            self._close_row(answered=True)

    def _close_row(self, answered: bool = False) -> None:
        if self._logged:
            self._logged.close(answered)
        self._logged = None
