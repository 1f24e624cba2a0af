"""Who takes a turn: midword, the LLM, or each a part."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from midword.errors import MidwordError, TooLongError
from midword.runtime.dialogue import Expected
from midword.runtime.parser import Parser
from midword.utterance import Frame
from midword.voice.conversation import Handover
from midword.voice.conversation.phrases import phrases
from midword.voice.turn_log import LLMCall, TurnLog
from midword.voice.turns import Turns

Questions = Mapping[str | Expected, str]  # by a slot's name, or by its intent and its name


@dataclass
class LoggedTurn:
    """Speech that went to the LLM. Its row is written when the LLM's answer is over."""

    log: TurnLog | None
    text: str
    now: datetime
    incomplete: bool  # it holds a command that lacks a slot
    calls: dict[str, LLMCall] = field(default_factory=dict)  # by their ids

    def close(self, answered: bool = False) -> None:
        """Write the row, once. `answered` says that the LLM's reply came to its end."""
        # No call marks speech as no request. That is wrong if the LLM was cut off, or asked back.
        known = self.calls or (answered and not self.incomplete)
        if self.log and self.text:
            self.log.write(self.text, self.calls.values() if known else None, self.now)
        self.log = None


@dataclass(frozen=True)
class Route:
    """How a turn ended."""

    handover: Handover  # what is still to do or undo
    done: tuple[Frame, ...]  # the turn's commands, with those that were handed over early
    passed_on: tuple[str, ...]  # the speech that is the LLM's
    question: str | None  # to say, in place of a reply by the LLM
    whole: bool  # the LLM is not needed
    logged: LoggedTurn


class Router:
    """`Turns` beside an LLM. A waiting command is midword's only while midword does the asking."""

    def __init__(
        self,
        parser: Parser,
        safe: Iterable[str],
        questions: Questions | None,
        log: str | os.PathLike[str] | None,
        **options: Any,
    ) -> None:
        """The arguments are the adapters' own."""
        self._turns = Turns(parser, safe, **options)
        self._parser, self._options = parser, options
        self._questions = dict(questions or {})
        for key in self._questions:
            _check_question(parser, key)
        self._log = None if log is None else TurnLog(log, parser.intents)
        self._done: dict[int | None, Frame] = {}

    def hear(self, text: str, final: bool = False) -> Handover:
        """As `Turns.hear`, with the same `text` and `final`."""
        return self._follow(self._turns.hear(text, final))

    def cancel(self) -> Handover:
        """As `Turns.cancel`."""
        return self._follow(self._turns.cancel())

    def forget(self) -> None:
        """Leave the waiting commands to the LLM."""
        self._turns.forget()

    def may_take(self, text: str) -> bool:
        """Whether midword might take any of the turn, if it ended with this `text`."""
        options = {key: self._options.get(key) for key in ("expect", "intents", "now")}
        try:
            return bool(self._turns.ask or self._parser.parse(text, **options).frames)
        except TooLongError:
            return False

    def end(self, text: str | None, unread: str = "") -> Route:
        """End the turn, as `Turns.end` does with `text`. `unread` is speech for the LLM alone."""
        handover = self._follow(self._turns.end(text))
        done, self._done = tuple(self._done.values()), {}
        taken = bool(done or handover.waiting or handover.dropped)
        courtesy = phrases(self._parser.language).is_courtesy
        rest = [part for part in (unread, *handover.unparsed) if part]
        rest = [] if taken and all(map(courtesy, rest)) else rest
        question = None
        if handover.ask and not rest:
            question = self._questions.get(handover.ask) or self._questions.get(handover.ask[1])
        # The LLM asks in its own order, so an answer to it could be taken for the wrong slot.
        incomplete = () if question else self._turns.forget()
        passed_on = (*incomplete, *rest)
        now = self._options.get("now") or datetime.now().astimezone()
        logged = LoggedTurn(self._log, " ".join(passed_on), now, bool(incomplete))
        return Route(handover, done, passed_on, question, taken and not passed_on, logged)

    def _follow(self, handover: Handover) -> Handover:
        for frame in handover.undone:
            del self._done[frame.id]
        self._done |= {frame.id: frame for frame in handover.frames}
        return handover


def _check_question(parser: Parser, key: str | Expected) -> None:
    any_intent = parser.manifest.labels.intents[0]
    try:
        parser.parse_many((), expect=(any_intent, key) if isinstance(key, str) else key)
    except MidwordError as error:
        raise MidwordError(f"`questions` has the key {key!r}. {error}") from None
