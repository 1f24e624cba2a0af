"""From rows of scores to commands over words. Training and the runtime share this decoder."""

from collections.abc import Container, Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.confidence import ConfidenceModel, Evidence, HiddenStates
from midword.runtime.decoding.slots import ExpectedSlot, SlotFinder, SlotSpan
from midword.runtime.decoding.viterbi import LabelledSpan, best_spans
from midword.runtime.labels import FIRST, JOINER, LATER, NO_SLOT, OTHER, Labels, LogProbs
from midword.runtime.manifest import Decoding

# Neighbouring words say much the same about the intent, so their votes are not independent.
_INTENT_WEIGHT = 0.5
# A word that looks like a slot's pays up to this many nats for staying outside every command.
# Without a limit, a bare value would always make a command.
_MAX_OUTSIDE_COST = 1.5
# The words of a command that was left out are unlikely both as joiners and as other speech. A
# joiner must reach this log-probability (5%), so that such words still show as unparsed.
_MIN_JOINER_LOG_PROB = -3.0

_UNCALIBRATED = ConfidenceModel()


class Command(NamedTuple):
    """A span of words, with one intent or with several that share it."""

    intents: tuple[int, ...]
    start: int
    end: int
    slots: tuple[SlotSpan, ...]
    confidences: tuple[float, ...]  # one for each intent
    evidence: tuple[Evidence, ...] = ()  # what they were made from
    refusal: str | None = None  # why it is passed on, once that is known
    core: range | None = None  # the words of the request itself, less polite and other words

    @property
    def meaning(self) -> tuple[tuple[int, ...], tuple[LabelledSpan, ...]]:
        """What two commands must share to be the same: their intents and slot spans."""
        return self.intents, tuple(slot.span for slot in self.slots)


def merged(first: Command, second: Command) -> Command:
    """One command for two of the same intents, as sure as the less sure of them."""
    doubtful = min(first, second, key=lambda command: command.confidences)
    return doubtful._replace(start=first.start, end=second.end, slots=first.slots + second.slots)


class Decoder:
    """Cuts a text into commands, then finds the intents, slots and confidence of each."""

    def __init__(
        self, labels: Labels, settings: Decoding, confidence_model: ConfidenceModel = _UNCALIBRATED
    ) -> None:
        self._labels = labels
        self._settings = settings
        self._confidence_model = confidence_model
        self._finder = SlotFinder(labels, settings)
        self._columns = labels.groups

    def decode(
        self, rows: LogProbs, hints: Sequence[LabelledSpan] = (), states: HiddenStates | None = None
    ) -> list[Command]:
        """The commands that reach the confidence threshold, in spoken order.

        `rows` is (words, Labels.width). `hints` are the words that match a slot's list or pattern.
        `states` is (words, hidden), from the reviser. It may stop short of the last word, and a
        command that ends beyond it is not checked for being out of scope.
        """
        if not len(rows):
            return []
        spans = [(0, len(rows))] if self._settings.whole else self._spans(rows)
        found = (self.command(rows, range(*span), hints, states) for span in spans)
        return [command for each in found if each and (command := self.above_threshold(each))]

    def command(
        self,
        rows: LogProbs,
        span: range,
        hints: Sequence[LabelledSpan] = (),
        states: HiddenStates | None = None,
    ) -> Command | None:
        """The words in `span` as one command, however unlikely. None if they can be none.

        The other arguments are those of `decode`.
        """
        intents, probabilities = self._pool(rows[span.start : span.stop], None)
        return self._with_slots(rows, span, hints, states, intents, probabilities)

    def with_prior(
        self,
        command: Command,
        prior: LogProbs,
        rows: LogProbs,
        hints: Sequence[LabelledSpan],
        states: HiddenStates,
    ) -> Command | None:
        """The `command` decoded again, with a further score for each intent in `prior`.

        The other arguments are those that it was decoded from.
        """
        intents, probabilities = self._pool(rows[command.start : command.end], prior)
        if intents != command.intents:
            span = range(command.start, command.end)
            return self._with_slots(rows, span, hints, states, intents, probabilities)
        evidence = tuple(command.evidence[0]._replace(intent=each) for each in probabilities)
        confidences = tuple(map(self._confidence_model.frame, evidence))
        return command._replace(confidences=confidences, evidence=evidence)

    def _with_slots(
        self,
        rows: LogProbs,
        span: range,
        hints: Sequence[LabelledSpan],
        states: HiddenStates | None,
        intents: tuple[int, ...],
        probabilities: Sequence[float],
    ) -> Command | None:
        if not intents:
            return None
        tags = rows[span.start : span.stop, self._columns.slot]
        slot_spans, min_tag_prob = self._finder.find(tags, span.start, intents, hints)
        if not slot_spans and self._labels.intents[intents[0]] is None:
            return None
        distance = self._confidence_model.distance(states, span.start, span.stop, intents)
        evidence = [Evidence(probability, min_tag_prob, distance) for probability in probabilities]
        return self._scored(intents, span, slot_spans, evidence)

    def answer(
        self,
        rows: LogProbs,
        span: range,
        hints: Sequence[LabelledSpan],
        intent: int,
        expected: ExpectedSlot,
    ) -> list[Command]:
        """The words in `span` as a command of `intent`, if they fill the `expected` slot.

        `rows` and `hints` cover the whole text, as in `decode`.
        """
        tags = rows[span.start : span.stop, self._columns.slot]
        slot_spans, min_tag_prob = self._finder.find(tags, span.start, (intent,), hints, expected)
        if not any(slot_span.slot in expected.slots for slot_span in slot_spans):
            return []
        answer = self._scored((intent,), span, slot_spans, [Evidence(None, min_tag_prob)])
        return [answer] if self.above_threshold(answer) else []

    def above_threshold(self, command: Command) -> Command | None:
        """The `command` with the intents that reach the confidence threshold, if any do."""
        threshold = self._confidence_model.threshold
        if min(command.confidences) >= threshold:
            return command
        scored = zip(command.intents, command.confidences, command.evidence, strict=True)
        if not (kept := [each for each in scored if each[1] >= threshold]):
            return None
        intents, confidences, evidence = zip(*kept, strict=True)
        return command._replace(intents=intents, confidences=confidences, evidence=evidence)

    def _scored(
        self,
        intents: tuple[int, ...],
        span: range,
        slot_spans: tuple[SlotSpan, ...],
        evidence: list[Evidence],
    ) -> Command:
        model = self._confidence_model
        slots = tuple(SlotSpan(*each.span, model.slot(each.confidence)) for each in slot_spans)
        confidences = tuple(map(model.frame, evidence))
        return Command(intents, span.start, span.stop, slots, confidences, tuple(evidence))

    def unparsed(
        self,
        rows: LogProbs,
        commands: Sequence[Command],
        meaningful: Container[int] = (),
        is_first: bool = True,
    ) -> list[tuple[int, int]]:
        """The runs of words outside all commands, less the joiners next to a command.

        The words at the places in `meaningful` are no joiners, whatever the network says. Unless
        the `rows` are the turn's first, they may begin with a joiner too.
        """
        runs = []
        ends = [0, *(command.end for command in commands)]
        starts = [*(command.start for command in commands), len(rows)]
        for start, end in zip(ends, starts, strict=True):
            follows = start > 0 or not is_first
            while follows and start < end and start not in meaningful and _joins(rows[start]):
                start += 1
            while start < end < len(rows) and end - 1 not in meaningful and _joins(rows[end - 1]):
                end -= 1
            if start < end:
                runs.append((start, end))
        return runs

    def closure(self, rows: LogProbs, command: Command, following: Command) -> float:
        """The probability that `command` really stops before the `following` one."""
        carries_on = float(rows[command.end : following.start + 1, LATER].min())
        return (1 - exp(carries_on)) * exp(float(rows[command.end, self._columns.slot].max()))

    def _spans(self, rows: LogProbs) -> list[tuple[int, int]]:
        """The start and end of each command, by Viterbi over the edge and intent scores."""
        intents = rows[:, self._columns.intent]
        votes = intents[:, sorted(set(intents.argmax(1).tolist()))]
        votes = _INTENT_WEIGHT * (votes - votes.max(1, keepdims=True))
        no_slot = np.maximum(rows[:, self._columns.slot.start + NO_SLOT], -_MAX_OUTSIDE_COST)
        outside = np.logaddexp(rows[:, OTHER], rows[:, JOINER]) + no_slot
        first = votes + (rows[:, FIRST, None] - self._settings.frame_cost)
        later = votes + rows[:, LATER, None]
        # A command that opens the text is free: the cost is for each further one.
        first[0] += self._settings.frame_cost
        _, spans = best_spans(outside.tolist(), first.tolist(), later.tolist())
        return [(span.start, span.end) for span in spans]

    def _pool(self, words: LogProbs, prior: LogProbs | None) -> tuple[tuple[int, ...], list[float]]:
        """The top K intents of a span, for the K that it predicts, and their probabilities."""
        pooled = words[:, : self._columns.intent.stop].sum(0) / len(words)
        count = int(pooled[self._columns.count].argmax())
        scores = pooled[self._columns.intent]
        if prior is not None and count < 2:
            scores = scores + prior
            scores = scores - np.logaddexp.reduce(scores)
        if count == 1 or not (count or self._settings.whole):
            best = int(scores.argmax())
            return (best,), [exp(float(scores[best]))]
        chosen = sorted(np.argsort(-scores, kind="stable")[:count].tolist())
        # Intents that share a span also share its probability.
        return tuple(chosen), [min(1.0, count * exp(float(scores[i]))) for i in chosen]


def _joins(row: LogProbs) -> bool:
    return bool(row[JOINER] > max(row[OTHER], _MIN_JOINER_LOG_PROB))
