"""A Pipecat processor. It needs the `pipecat` extra."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pipecat.frames import frames
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from midword.runtime.parser import Parser
from midword.utterance import Frame
from midword.voice.turns import Handover, Turns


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
    """Goes after speech-to-text. Every frame that it gets passes through."""

    def __init__(self, parser: Parser, safe: Iterable[str] = (), **options: Any) -> None:
        """`safe` and `options` are those of `Turns`."""
        # With queues of its own, the end of a turn could overtake the turn's last words.
        super().__init__(enable_direct_mode=True)
        self._turns = Turns(parser, safe, **options)
        self._complete = False  # the latest transcript was a final one
        self._stopped = False  # the turn is over, but for its final transcript

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        for handover in self._read(frame):
            news: list[frames.Frame] = [*map(UndoFrame, handover.undone)]
            news += map(CommandFrame, handover.frames)
            if handover.unparsed:
                news.append(UnparsedFrame(" ".join(handover.unparsed)))
            for each in news:
                await self.push_frame(each)
        await self.push_frame(frame, direction)

    def _read(self, frame: frames.Frame) -> list[Handover]:
        handovers = []
        # An eager transcript is neither of these, and may be withdrawn.
        if isinstance(frame, frames.InterimTranscriptionFrame | frames.TranscriptionFrame):
            final = isinstance(frame, frames.TranscriptionFrame)
            if final or frame.text.strip():
                handovers.append(self._turns.hear(frame.text, final))
                self._complete = final
        elif isinstance(frame, frames.UserStartedSpeakingFrame | frames.UserStoppedSpeakingFrame):
            self._stopped = isinstance(frame, frames.UserStoppedSpeakingFrame)
        elif isinstance(frame, frames.EndFrame):
            handovers.append(self._turns.cancel())
        if self._stopped and self._complete:
            self._stopped = self._complete = False
            handovers.append(self._turns.end())
        return handovers
