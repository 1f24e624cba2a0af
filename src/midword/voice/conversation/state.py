"""What is remembered from one turn to the next. `Turns` and the WebSocket both use it."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from midword.calls import is_complete
from midword.errors import MidwordError
from midword.runtime.dialogue import Expected
from midword.runtime.frames import clock as wall_clock
from midword.runtime.parser import Parser
from midword.runtime.streaming.stream import Stream
from midword.utterance import Frame, Slot, Span, Utterance
from midword.voice.conversation.answers import AnswerReader
from midword.voice.conversation.handover import Handover
from midword.voice.conversation.phrases import phrases
from midword.voice.conversation.slots import IntentSlots
from midword.voice.conversation.waiting import Waiting

# Seconds. Enough to hear a question and look something up, and too few for the next passer-by.
DEFAULT_TIMEOUT = 60.0


class Conversation:
    """One speaker's incomplete commands. For each turn, `open` a stream and `take` its result."""

    def __init__(
        self,
        parser: Parser,
        timeout: float = DEFAULT_TIMEOUT,
        clock: Callable[[], float] = time.monotonic,
        **options: Any,
    ) -> None:
        """An answer must begin within `timeout` seconds by `clock`. `options` are the stream's."""
        if not isinstance(timeout, int | float) or not timeout > 0:
            raise MidwordError(f"`timeout` must be a number of seconds above 0, not {timeout!r}.")
        self._parser, self._timeout, self._clock, self._options = parser, timeout, clock, options
        self._plain_stream = parser.stream(**options)
        self._phrases = phrases(parser.language)
        self._waiting: list[Waiting] = []
        self._dropped: list[Waiting] = []  # since the last handover
        self._deadline = 0.0

    @property
    def ask(self) -> Expected | None:
        """The intent and slot to ask for, if a command is waiting."""
        return next(((each.frame.intent, each.frame.missing[0]) for each in self._waiting), None)

    def open(self) -> Stream:
        """The stream for a turn that begins now."""
        if self._clock() > self._deadline:
            self.forget()
        if not self.ask:
            return self._plain_stream
        options: dict[str, Any] = self._options | {"expect": self.ask}
        return self._parser.stream(**options)

    def forget(self) -> tuple[str, ...]:
        """Drop the waiting commands, and give their words. The next handover names them."""
        words = tuple(each.words for each in self._waiting)
        self._dropped += self._waiting
        self._waiting = []
        return words

    def take(self, result: Utterance) -> Handover:
        """End a turn, whose `result` is the last one of the stream from `open`."""
        text, now, before = result.text, wall_clock(self._options.get("now")), self._waiting[:1]
        commands, unparsed = list(result.frames), list(result.unparsed)
        ready: list[Frame] = []
        if self._waiting:
            ready, commands, unparsed = self._hear_answer(result, now)
        for frame in commands:
            # An application that sets `expect` itself keeps its own record of earlier turns.
            expected = self._options.get("expect")
            if is_complete(frame) or (expected and frame.intent == expected[0]):
                ready.append(frame)
            else:
                slots = IntentSlots(self._parser, frame.intent)
                self._waiting.append(Waiting.begin(frame, slots, text, now))
        if self._waiting[:1] != before:  # talk that answers nothing buys no more time
            self._deadline = self._clock() + self._timeout
        dropped, self._dropped = self._dropped, []
        return Handover(
            frames=tuple(ready),
            unparsed=tuple(text[span.start : span.end] for span in unparsed),
            ask=self.ask,
            waiting=tuple(each.frame for each in self._waiting),
            dropped=tuple(each.frame for each in dropped),
        )

    def _hear_answer(
        self, result: Utterance, now: datetime
    ) -> tuple[list[Frame], list[Frame], list[Span]]:
        """Merge or drop. It gives the frame that is now whole, new commands, and other speech."""
        text, before = result.text, self._waiting[0]
        if self._phrases.only_calls_off(text):
            self.forget()
            return [], [], []
        commands = self._new_commands(result, now)
        unparsed: list[Span] = []
        skipped: list[Span] = []  # words of the network's answer that it put in no slot
        after, called_off = before, False
        for gap in _gaps(commands, Span(0, len(text))):
            words = text[gap.start : gap.end]
            own = [f for f in result.frames if gap.start <= (f.start or 0) < gap.end]
            left = [span for span in result.unparsed if gap.start <= span.start < gap.end]
            marked = [slot for frame in own for slot in frame.slots if slot.text]
            readings = self._reader(text, gap, now).readings(marked)
            around = list(_gaps(marked, gap))
            excluded = own and any(self._phrases.excludes(text[s.start : s.end]) for s in around)
            if len(readings) == 1:
                after = after.answered(readings[0], words.strip(), now)
            elif self._phrases.calls_off(words):
                called_off = True
                unparsed += [] if self._phrases.only_calls_off(words) else [_trimmed(text, gap)]
            elif readings or excluded:
                unparsed.append(_trimmed(text, gap))
            else:
                after = after.answered(marked, words.strip(), now) if own else after
                unparsed += left
                skipped += around
        if called_off or (commands and after is before):
            self.forget()
            return [], commands, unparsed
        # What was not understood may have been a correction, and the old value would be wrong.
        readers = (AnswerReader(after.slots, after.frame, text, s, now) for s in unparsed + skipped)
        doubts = {name for reader in readers for name in reader.contradicted()}
        self._waiting[0] = after = after.doubting(doubts) if doubts else after
        return [] if after.frame.missing else [self._waiting.pop(0).frame], commands, unparsed

    def _new_commands(self, result: Utterance, now: datetime) -> list[Frame]:
        """The turn's frames that are no answer. A turn of nothing but values has none."""
        if self._reader(result.text, Span(0, len(result.text)), now).readings(()):
            return []
        waiting = self._waiting[0].frame
        said = {slot.name for slot in waiting.slots if slot.text} - set(waiting.missing)

        def starts_over(frame: Frame) -> bool:
            return is_complete(frame) and any(slot.name in said for slot in frame.slots)

        own = [frame for frame in result.frames if frame.intent == waiting.intent]
        # Two whole commands of the waiting intent cannot both be its answer.
        several = sum(map(is_complete, own)) > 1
        return [f for f in result.frames if f not in own or several or starts_over(f)]

    def _reader(self, text: str, span: Span, now: datetime) -> AnswerReader:
        return AnswerReader(self._waiting[0].slots, self._waiting[0].frame, text, span, now)


def _gaps(parts: Sequence[Frame | Slot], whole: Span) -> Iterator[Span]:
    """The stretches of the `whole` that lie outside its `parts`."""
    starts = [whole.start, *(part.end or 0 for part in parts)]
    ends = [*(part.start or 0 for part in parts), whole.end]
    return (Span(start, end) for start, end in zip(starts, ends, strict=True) if start < end)


def _trimmed(text: str, span: Span) -> Span:
    words = text[span.start : span.end]
    return replace(span, start=span.end - len(words.lstrip()), end=span.start + len(words.rstrip()))
