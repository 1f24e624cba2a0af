"""From rows of scores to commands over words. Training and the runtime share this decoder."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.confidence import Evidence, Judge, States
from midword.runtime.fillers import Asked, Filler, Hint, SlotFinder
from midword.runtime.labels import FIRST, JOINER, LATER, OTHER, Labels, Rows
from midword.runtime.manifest import Decoding
from midword.runtime.spans import best_spans

# Neighbouring words say much the same about the intent, so their votes are not independent.
_INTENT_WEIGHT = 0.5
_MOST_PULL = 1.5  # nats; without a limit, a bare value would always make a command
_UNLIKELY = -3.0

_UNCALIBRATED = Judge()


class Command(NamedTuple):
    """A span of words, with one intent or with several that share it."""

    intents: tuple[int, ...]
    start: int
    end: int
    fillers: tuple[Filler, ...]
    confidences: tuple[float, ...]  # one for each intent
    evidence: tuple[Evidence, ...] = ()  # what they were made from

    @property
    def meaning(self) -> tuple[tuple[int, ...], tuple[tuple[int, int, int], ...]]:
        return self.intents, tuple(filler[:3] for filler in self.fillers)


class Decoder:
    def __init__(self, labels: Labels, settings: Decoding, judge: Judge = _UNCALIBRATED) -> None:
        self._labels = labels
        self._settings = settings
        self._judge = judge
        self._finder = SlotFinder(labels, settings)
        _, self._counts, self._intents, self._slots = labels.groups

    def decode(
        self, rows: Rows, hints: Sequence[Hint] = (), states: States | None = None
    ) -> list[Command]:
        """`states` are the reviser's, for as many of the words as can no longer grow."""
        if not len(rows):
            return []
        spans = [(0, len(rows))] if self._settings.whole else self._spans(rows)
        commands = []
        for start, end in spans:
            words = rows[start:end]
            intents, chances = self._pool(words)
            if not intents:
                continue
            fillers, sureness = self._finder.find(words[:, self._slots], start, intents, hints)
            if fillers or self._labels.intents[intents[0]] is not None:
                distance = self._judge.distance(states, start, end, intents)
                evidence = [Evidence(chance, sureness, distance) for chance in chances]
                commands += self._judged(intents, start, end, fillers, evidence)
        return commands

    def answer(
        self, rows: Rows, span: range, hints: Sequence[Hint], intent: int, asked: Asked
    ) -> list[Command]:
        """The words as a command of this intent, if they fill a slot that was asked for."""
        tags = rows[span.start : span.stop, self._slots]
        fillers, sureness = self._finder.find(tags, span.start, (intent,), hints, asked)
        if not any(filler.slot in asked.slots for filler in fillers):
            return []
        return self._judged((intent,), span.start, span.stop, fillers, [Evidence(None, sureness)])

    def _judged(
        self,
        intents: tuple[int, ...],
        start: int,
        end: int,
        fillers: tuple[Filler, ...],
        evidence: list[Evidence],
    ) -> list[Command]:
        """The command with the intents that reach the threshold, if any do."""
        judge = self._judge
        judged = zip(intents, map(judge.frame, evidence), evidence, strict=True)
        if not (kept := [each for each in judged if each[1] >= judge.threshold]):
            return []
        fillers = tuple(Filler(*each[:3], judge.slot(each.confidence)) for each in fillers)
        intents, confidences, grounds = zip(*kept, strict=True)
        return [Command(intents, start, end, fillers, confidences, grounds)]

    def unparsed(self, rows: Rows, commands: Sequence[Command]) -> list[tuple[int, int]]:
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

    def closure(self, rows: Rows, command: Command, following: Command) -> float:
        """The chance that a command really stops before the one that follows it."""
        carries_on = float(rows[command.end : following.start + 1, LATER].min())
        return (1 - exp(carries_on)) * exp(float(rows[command.end, self._slots].max()))

    def _spans(self, rows: Rows) -> list[tuple[int, int]]:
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

    def _pool(self, words: Rows) -> tuple[tuple[int, ...], list[float]]:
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


def _joins(row: Rows) -> bool:
    # The words of a command that was left out are unlikely as either.
    return bool(row[JOINER] > max(row[OTHER], _UNLIKELY))
