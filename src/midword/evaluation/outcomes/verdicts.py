"""The outcome of one turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from midword.calls import Call, argument_name, calls, is_complete
from midword.errors import MidwordError
from midword.evaluation.outcomes.arguments import left_over, same_call
from midword.evaluation.outcomes.gold import Resolver, resolved_frames
from midword.labelled import LabelledUtterance, labelled
from midword.utterance import Frame, Utterance

_NO_INTENT = "(slots)"  # names the calls of data that has slots but no intents


class Outcome(StrEnum):
    """How a turn ended, from best to worst."""

    RIGHT = "right"
    PASSED_ON = "passed on"
    WRONG = "wrong"


class Attempt(NamedTuple):
    """A call as far as it was understood. Only a complete one is made."""

    call: Call  # an unresolved value is None
    complete: bool = True
    confidence: float | None = None


@dataclass(frozen=True)
class Verdict:
    """A gold row and its prediction, with the calls of each."""

    gold: LabelledUtterance
    predicted: Utterance
    wanted: tuple[Call, ...]
    given: tuple[Attempt, ...]

    @property
    def made(self) -> list[Call]:
        return [attempt.call for attempt in self.given if attempt.complete]

    @cached_property
    def outcome(self) -> Outcome:
        if left_over(self.wanted, self.made, same_call):
            return Outcome.WRONG
        # An incomplete call is right if gold has no more: the speaker did not say the rest.
        given = [attempt.call for attempt in self.given]
        if len(given) == len(self.wanted) and all(map(same_call, self.wanted, given)):
            return Outcome.RIGHT
        return Outcome.PASSED_ON

    def at(self, threshold: float) -> "Verdict":
        """The verdict without the calls whose confidence is below `threshold`."""
        kept = (a for a in self.given if a.confidence is None or a.confidence >= threshold)
        return replace(self, given=tuple(kept))

    def describe_wanted(self) -> str:
        return "; ".join(map(_describe, self.wanted)) or "no call"

    def describe_given(self) -> str:
        """The calls with their confidences, then what was left unparsed, and why."""
        parts = [
            _describe(call)
            + ("" if complete else " incomplete")
            + ("" if confidence is None else f" {confidence:.2f}")
            for call, complete, confidence in self.given
        ] or ["no call"]
        for span in self.predicted.unparsed:
            why = f" ({span.reason})" if span.reason else ""
            parts.append(f"unparsed{why} {self.predicted.text[span.start : span.end]!r}")
        return "; ".join(parts)

    def to_dict(self) -> dict[str, Any]:
        return {"outcome": self.outcome.value, "calls": [list(call) for call in self.made]}


def judge(gold: Utterance, predicted: Utterance, resolve: Resolver | None = None) -> Verdict:
    """Compare the calls of `predicted` with those of `gold`.

    Either side may have calls, or frames to make them from. `resolve` gives values to the gold
    slots that only mark words.
    """
    row, stated = labelled(gold), labelled(predicted).calls
    given = _attempts(predicted.frames) if stated is None else tuple(map(Attempt, stated))
    wanted = row.calls
    if wanted is None:
        wanted = tuple(each.call for each in _attempts(resolved_frames(row, predicted, resolve)))
    return Verdict(row, predicted, wanted, given)


def _attempts(frames: Sequence[Frame]) -> tuple[Attempt, ...]:
    attempts = []
    for frame in frames:
        if frame.intent is None and not frame.slots:
            continue
        intent, complete = frame.intent or _NO_INTENT, is_complete(frame)
        known = tuple(slot for slot in frame.slots if slot.value is not None)
        unresolved = [
            argument_name(slot.name, slot.role)
            for slot in frame.slots
            if slot.value is None and slot.text is not None
        ]
        try:
            found = calls([replace(frame, intent=intent, slots=known, missing=())])
        except MidwordError:  # too many targets, so a program would be given no call either
            found, complete = [Call(intent, dict.fromkeys(slot.name for slot in known))], False
        for call in found:
            arguments = call.arguments | dict.fromkeys(unresolved)
            attempts.append(Attempt(Call(intent, arguments), complete, frame.confidence))
    return tuple(attempts)


def _describe(call: Call) -> str:
    arguments = (
        f"{name}={'?' if value is None else repr(value)}" for name, value in call.arguments.items()
    )
    return f"{call.intent}({', '.join(arguments)})"
