"""From rows of scores to commands over words. Training and the runtime share this decoder."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.labels import FIRST, JOINER, LATER, OTHER, Labels, Rows
from midword.runtime.manifest import Decoding
from midword.runtime.spans import Spans, best_spans

# Neighbouring words say much the same about the intent, so their votes are not independent.
_INTENT_WEIGHT = 0.5
# A slot this many nats behind the best tag at every word is left out of the search.
_BEAM = 8.0
_MOST_SEARCHES = 3
_HINT = 4.0  # nats a word, for a slot whose list or pattern matches it

Hint = tuple[int, int, int]  # slot, start, end


class Filler(NamedTuple):
    """The words that fill a slot."""

    slot: int
    start: int
    end: int
    confidence: float


class Command(NamedTuple):
    """A span of words, with one intent or with several that share it."""

    intents: tuple[int, ...]
    start: int
    end: int
    fillers: tuple[Filler, ...]
    confidences: tuple[float, ...]  # one for each intent

    @property
    def meaning(self) -> tuple[tuple[int, ...], tuple[tuple[int, int, int], ...]]:
        return self.intents, tuple(filler[:3] for filler in self.fillers)


class Decoder:
    def __init__(self, labels: Labels, settings: Decoding) -> None:
        self._labels = labels
        self._settings = settings
        _, self._counts, self._intents, self._slots = labels.groups
        slots = len(labels.slots)
        self._costs = np.full((len(labels.intents), slots), settings.foreign_slot_cost, np.float32)
        for intent, seen in enumerate(labels.seen):
            self._costs[intent, list(seen)] = 0

    def decode(self, rows: Rows, hints: Sequence[Hint] = ()) -> list[Command]:
        if not len(rows):
            return []
        spans = [(0, len(rows))] if self._settings.whole else self._spans(rows)
        commands = []
        for start, end in spans:
            words = rows[start:end]
            intents, chances = self._pool(words)
            if not intents:
                continue
            tags = words[:, self._slots]
            if inside := [(s, a - start, b - start) for s, a, b in hints if start <= a < b <= end]:
                tags = self._hinted(tags, intents, inside)
            fillers, sureness = self._fill(tags, intents, start)
            for slot, first, stop in inside:
                fillers = _completed(fillers, slot, start + first, start + stop)
            if fillers or self._labels.intents[intents[0]] is not None:
                confidences = tuple(chance * sureness for chance in chances)
                commands.append(Command(intents, start, end, fillers, confidences))
        return commands

    def unparsed(self, rows: Rows, commands: Sequence[Command]) -> list[tuple[int, int]]:
        """The runs of words outside all commands, less the joiners next to a command."""
        runs = []
        ends = [0, *(command.end for command in commands)]
        starts = [*(command.start for command in commands), len(rows)]
        for start, end in zip(ends, starts, strict=True):
            while 0 < start < end and rows[start, JOINER] > rows[start, OTHER]:
                start += 1
            while start < end < len(rows) and rows[end - 1, JOINER] > rows[end - 1, OTHER]:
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
        outside = np.logaddexp(rows[:, OTHER], rows[:, JOINER]) + rows[:, self._slots.start]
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

    def _hinted(self, tags: Rows, intents: tuple[int, ...], hints: list[Hint]) -> Rows:
        """The tags with listed values made likelier, where the command has such a slot."""
        bonus = np.zeros_like(tags)
        for slot, start, end in hints:
            if any(slot in self._labels.seen[intent] for intent in intents):
                # The first word may also go on from another: "winter garden" is not "garden".
                bonus[start, 1 + slot] = _HINT
                bonus[start:end, 1 + len(self._labels.slots) + slot] = _HINT
        raised = tags + bonus
        hinted: Rows = raised - np.log(np.exp(raised).sum(1, keepdims=True))
        return hinted

    def _fill(
        self, tags: Rows, intents: tuple[int, ...], offset: int
    ) -> tuple[tuple[Filler, ...], float]:
        """A span's slots, and the chance of its least certain word."""
        count = len(self._labels.slots)
        near = (tags - tags.max(1, keepdims=True)).max(0) > -_BEAM
        slots = np.flatnonzero(near[1 : count + 1] | near[count + 1 :])
        costs = self._costs[intents[0]] if len(intents) == 1 else self._costs[list(intents)].min(0)
        costs = costs[slots]
        chosen = tags[:, 0].tolist()
        first = (tags[:, slots + 1] - costs).tolist()
        later = (tags[:, slots + (count + 1)] - costs).tolist()
        fillers = []
        for label, start, end in self._slot_spans(chosen, first, later):
            scores = [first[start][label], *(later[word][label] for word in range(start + 1, end))]
            chosen[start:end] = scores
            fillers.append(
                Filler(int(slots[label]), offset + start, offset + end, exp(min(scores)))
            )
        return tuple(fillers), exp(min(chosen))

    def _slot_spans(
        self, outside: list[float], first: list[list[float]], later: list[list[float]]
    ) -> Spans:
        """A slot found twice is often one name cut in two, so a repeat has to earn its cost."""
        _, spans = best_spans(outside, first, later)
        cost, labels = self._settings.repeat_cost, [span[0] for span in spans]
        if not cost or len(set(labels)) == len(labels):
            return spans
        repeated = max(labels, key=labels.count)
        costly = [[*row[:repeated], row[repeated] - cost, *row[repeated + 1 :]] for row in first]
        # Each search lets the slot open once for nothing.
        starts = [start for label, start, _ in spans if label == repeated][:_MOST_SEARCHES]
        return max(
            best_spans(outside, [*costly[:start], first[start], *costly[start + 1 :]], later)
            for start in starts
        )[1]


def _completed(fillers: tuple[Filler, ...], slot: int, start: int, end: int) -> tuple[Filler, ...]:
    """Where the model found only part of a listed value, and nothing else there, take all of it."""
    parts = [filler for filler in fillers if filler.start < end and start < filler.end]
    if not parts or any(p.slot != slot or p.start < start or p.end > end for p in parts):
        return fillers
    whole = Filler(slot, start, end, min(part.confidence for part in parts))
    return tuple(whole if each is parts[0] else each for each in fillers if each not in parts[1:])
