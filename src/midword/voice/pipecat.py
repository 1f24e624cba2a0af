"""A Pipecat processor. It needs the `pipecat` extra."""

import asyncio
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pipecat.frames import frames
from pipecat.processors.aggregators.llm_response_universal import LLMUserAggregator
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor, FrameProcessorSetup
from pipecat.services.llm_service import LLMService

from midword.runtime.parser import Parser
from midword.utterance import Frame
from midword.voice.adapters.handlers import Handler, Handlers
from midword.voice.adapters.pipecat_aggregator import RequestGate, every_processor
from midword.voice.adapters.router import Questions, Router
from midword.voice.conversation import Handover

# Seconds. With no aggregator, how long a turn's end waits for an interim result to become final.
_LATE_TRANSCRIPT = 1.0


@dataclass
class _Kept(frames.DataFrame):
    """An interruption drops other data frames, and must not drop a command."""

    interruptible: bool = field(default=False, init=False)


@dataclass
class CommandFrame(_Kept):
    """Act on this."""

    command: Frame


@dataclass
class UndoFrame(_Kept):
    """A command that was handed over early has been taken back."""

    command: Frame


@dataclass
class UnparsedFrame(_Kept):
    """What the turn held besides commands. It is no `TextFrame`, which a voice would read out."""

    text: str


class MidwordProcessor(FrameProcessor):
    """Goes after speech-to-text. It finds the user aggregator, and acts on what that accepts."""

    def __init__(
        self,
        parser: Parser,
        safe: Iterable[str] = (),
        *,
        on_frame: Handler | None = None,
        on_undo: Handler | None = None,
        questions: Questions | None = None,
        log: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        """Listen with `parser`, and push a `CommandFrame` for each command.

        `on_frame` acts on a command in place of a processor of your own, and what it returns is
        the tool's result in the history. `on_undo` takes back an early one. `questions` has what
        to say for each missing slot. `safe`, `log` and `options` are those of `Turns`.
        """
        # With queues of its own, the end of a turn could overtake the turn's last words.
        super().__init__(enable_direct_mode=True)
        self._router = Router(parser, safe, questions, log, **options)
        self._handlers = Handlers(on_frame, on_undo)
        self._gate: RequestGate | None = None
        # The rest is for a pipeline with no aggregator, where turns are followed here.
        self._complete = False  # the latest transcript was a final one
        self._any_final = False  # the turn has had one
        self._stopped = False  # the turn is over, but for its final transcript
        self._late: asyncio.Task[None] | None = None

    async def setup(self, setup: FrameProcessorSetup) -> None:  # type: ignore[override]
        """Find the user aggregator in the pipeline of this `setup`, and link in after it."""
        await super().setup(setup)
        everything = list(every_processor(setup.pipeline_worker.pipeline))
        here = everything.index(self)
        nearest_first = (*everything[here:], *reversed(everything[:here]))
        aggregator = next((p for p in nearest_first if isinstance(p, LLMUserAggregator)), None)
        if aggregator and not self._gate:
            self._gate = RequestGate(aggregator, self._router, self._handlers, self._deliver)
            await self._gate.setup(setup)
            self._gate.attach([each for each in everything if isinstance(each, LLMService)])

    async def cleanup(self) -> None:
        """Release what `setup` made."""
        await super().cleanup()
        self._stop_waiting()
        if self._gate:
            await self._gate.cleanup()

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        """Pass on every `frame`, in its `direction`."""
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.EndFrame):
            if self._stopped and self._any_final:
                await self._end_turn()
            await self._deliver(self._router.cancel(), ())
            await self._handlers.finish()
            if self._gate:
                await self._gate.finish()
        elif not self._gate:
            await self._follow(frame)
        await self.push_frame(frame, direction)

    async def _deliver(self, handover: Handover, passed_on: tuple[str, ...]) -> None:
        self._handlers.start(handover)
        news: list[frames.Frame] = [*map(UndoFrame, handover.undone)]
        news += map(CommandFrame, handover.frames)
        if passed_on:
            news.append(UnparsedFrame(" ".join(passed_on)))
        for each in news:
            await self.push_frame(each)

    async def _follow(self, frame: frames.Frame) -> None:
        # An eager transcript is neither of these, and may be withdrawn.
        if isinstance(frame, frames.InterimTranscriptionFrame | frames.TranscriptionFrame):
            final = isinstance(frame, frames.TranscriptionFrame)
            if final or frame.text.strip():
                await self._deliver(self._router.hear(frame.text, final), ())
                self._complete, self._any_final = final, self._any_final or final
        elif isinstance(frame, frames.UserStartedSpeakingFrame | frames.UserStoppedSpeakingFrame):
            self._stopped = isinstance(frame, frames.UserStoppedSpeakingFrame)
            self._stop_waiting()
            if self._stopped:
                self._late = asyncio.create_task(self._end_turn_later())
        if self._stopped and self._complete:
            await self._end_turn()

    async def _end_turn_later(self) -> None:
        await asyncio.sleep(_LATE_TRANSCRIPT)
        self._late = None
        if self._any_final:
            await self._end_turn()

    def _stop_waiting(self) -> None:
        if self._late:
            self._late.cancel()
        self._late = None

    async def _end_turn(self) -> None:
        self._stop_waiting()
        self._stopped = self._complete = self._any_final = False
        route = self._router.end(None)
        route.logged.close()
        await self._deliver(route.handover, route.passed_on)
        if route.question:
            await self.push_frame(frames.TTSSpeakFrame(route.question))
