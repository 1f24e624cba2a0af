"""From rows of scores to commands over words. Training and the runtime share this decoder."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.confidence import ConfidenceModel, Evidence, HiddenStates
from midword.runtime.decoding.slots import ExpectedSlot, Hint, SlotFinder, SlotSpan
from midword.runtime.decoding.viterbi import best_spans
from midword.runtime.labels import FIRST, JOINER, LATER, OTHER, Labels, LogProbs
from midword.runtime.manifest import Decoding

# Neighbouring words say much the same about the intent, so their votes are not independent.
_INTENT_WEIGHT = 0.5
_MOST_PULL = 1.5  # nats; without a limit, a bare value would always make a command
_UNLIKELY = -3.0

_UNCALIBRATED = ConfidenceModel()


class Command(NamedTuple):
    """A span of words, with one intent or with several that share it."""

    intents: tuple[int, ...]
    start: int
    end: int
    slots: tuple[SlotSpan, ...]
    confidences: tuple[float, ...]  # one for each intent
    evidence: tuple[Evidence, ...] = ()  # what they were made from

    @property
    def meaning(self) -> tuple[tuple[int, ...], tuple[tuple[int, int, int], ...]]:
        return self.intents, tuple(slot_span[:3] for slot_span in self.slots)


class Decoder:
    def __init__(
        self, labels: Labels, settings: Decoding, confidence_model: ConfidenceModel = _UNCALIBRATED
    ) -> None:
        self._labels = labels
        self._settings = settings
        self._confidence_model = confidence_model
        self._finder = SlotFinder(labels, settings)
        _, self._counts, self._intents, self._slots = labels.groups

    def decode(
        self, rows: LogProbs, hints: Sequence[Hint] = (), states: HiddenStates | None = None
    ) -> list[Command]:
        """`states` are the reviser's, for as many of the words as can no longer grow."""
        if not len(rows):
            return []
        spans = [(0, len(rows))] if self._settings.whole else self._spans(rows)
        commands = []
        for start, end in spans:
            words = rows[start:end]
            intents, probabilities = self._pool(words)
            if not intents:
                continue
            slot_spans, min_tag_prob = self._finder.find(
                words[:, self._slots], start, intents, hints
            )
            if slot_spans or self._labels.intents[intents[0]] is not None:
                distance = self._confidence_model.distance(states, start, end, intents)
                evidence = [
                    Evidence(probability, min_tag_prob, distance) for probability in probabilities
                ]
                commands += self._judged(intents, start, end, slot_spans, evidence)
        return commands

    def answer(
        self, rows: LogProbs, span: range, hints: Sequence[Hint], intent: int, asked: ExpectedSlot
    ) -> list[Command]:
        """The words as a command of this intent, if they fill a slot that was asked for."""
        tags = rows[span.start : span.stop, self._slots]
        slot_spans, min_tag_prob = self._finder.find(tags, span.start, (intent,), hints, asked)
        if not any(slot_span.slot in asked.slots for slot_span in slot_spans):
            return []
        return self._judged(
            (intent,), span.start, span.stop, slot_spans, [Evidence(None, min_tag_prob)]
        )

    def _judged(
        self,
        intents: tuple[int, ...],
        start: int,
        end: int,
        slot_spans: tuple[SlotSpan, ...],
        evidence: list[Evidence],
    ) -> list[Command]:
        """The command with the intents that reach the threshold, if any do."""
        confidence_model = self._confidence_model
        judged = zip(intents, map(confidence_model.frame, evidence), evidence, strict=True)
        if not (kept := [each for each in judged if each[1] >= confidence_model.threshold]):
            return []
        slot_spans = tuple(
            SlotSpan(*each[:3], confidence_model.slot(each.confidence)) for each in slot_spans
        )
        intents, confidences, grounds = zip(*kept, strict=True)
        return [Command(intents, start, end, slot_spans, confidences, grounds)]

    def unparsed(self, rows: LogProbs, commands: Sequence[Command]) -> list[tuple[int, int]]:
        """The runs of words outside all commands, less the joiners next to a command."""
        runs = []
        ends = [0, *(command.end for command in commands)]
        starts = [*(command.start for command in commands), len(rows)]
        for start, end in zip(ends, starts, strict=True):
            while 0 < start < end and _joins(rows[start]):
                start += 1
            while start < end < len(rows) and _joins(rows[end - 1]):
                end -= 1
            if start < end:
                runs.append((start, end))
        return runs

    def closure(self, rows: LogProbs, command: Command, following: Command) -> float:
        """The chance that a command really stops before the one that follows it."""
        carries_on = float(rows[command.end : following.start + 1, LATER].min())
        return (1 - exp(carries_on)) * exp(float(rows[command.end, self._slots].max()))

    def _spans(self, rows: LogProbs) -> list[tuple[int, int]]:
        intents = rows[:, self._intents]
        votes = intents[:, sorted(set(intents.argmax(1).tolist()))]
        votes = _INTENT_WEIGHT * (votes - votes.max(1, keepdims=True))
        # A word that looks like a slot's is drawn into a command.
        drawn = np.maximum(rows[:, self._slots.start], -_MOST_PULL)
        outside = np.logaddexp(rows[:, OTHER], rows[:, JOINER]) + drawn
        first = votes + (rows[:, FIRST, None] - self._settings.frame_cost)
        later = votes + rows[:, LATER, None]
        first[0] += self._settings.frame_cost
        _, spans = best_spans(outside.tolist(), first.tolist(), later.tolist())
        return [span[1:] for span in spans]

    def _pool(self, words: LogProbs) -> tuple[tuple[int, ...], list[float]]:
        """The top K intents of a span, for the K that it predicts, and their chances."""
        pooled = words[:, : self._intents.stop].sum(0) / len(words)
        count = int(pooled[self._counts].argmax())
        scores = pooled[self._intents]
        if count == 1 or not (count or self._settings.whole):
            best = int(scores.argmax())
            return (best,), [exp(float(scores[best]))]
        chosen = sorted(np.argsort(-scores, kind="stable")[:count].tolist())
        # Intents that share a span also share its probability.
        return tuple(chosen), [min(1.0, count * exp(float(scores[i]))) for i in chosen]


def _joins(row: LogProbs) -> bool:
    # The words of a command that was left out are unlikely as either.
    return bool(row[JOINER] > max(row[OTHER], _UNLIKELY))
