"""From one command's slot tags to the words that fill its slots."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.viterbi import Spans, best_spans
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.manifest import Decoding

# A slot this many nats behind the best tag at every word is left out of the search.
_BEAM = 8.0
_MOST_SEARCHES = 3
_HINT = 4.0  # nats a word, for a slot that was asked for, or whose list or pattern matches

Hint = tuple[int, int, int]  # slot, start, end


class SlotSpan(NamedTuple):
    """The words that fill a slot."""

    slot: int
    start: int
    end: int
    confidence: float


class ExpectedSlot(NamedTuple):
    """The slot that a speaker was asked for."""

    slots: Sequence[int]  # one for each of its roles
    names: Sequence[bool]  # which of the answer's words are rare, as names are


class SlotFinder:
    def __init__(self, labels: Labels, settings: Decoding) -> None:
        self._labels = labels
        self._repeat_cost = settings.repeat_cost
        shape = len(labels.intents), len(labels.slots)
        self._costs = np.full(shape, settings.foreign_slot_cost, np.float32)
        for intent, seen in enumerate(labels.seen):
            self._costs[intent, list(seen)] = 0

    def find(
        self,
        tags: LogProbs,
        offset: int,
        intents: tuple[int, ...],
        hints: Sequence[Hint],
        asked: ExpectedSlot | None = None,
    ) -> tuple[tuple[SlotSpan, ...], float]:
        """The slots of the words from `offset` on, and the chance of the least certain word."""
        inside = [hint for hint in hints if offset <= hint[1] < hint[2] <= offset + len(tags)]
        if inside or asked:
            tags = self._hinted(tags, offset, intents, inside, asked)
        found = self._as_tagged(tags, intents[0], offset) or self._fill(tags, intents, offset)
        slot_spans, min_tag_prob = found
        for hint in inside:
            slot_spans = _completed(slot_spans, *hint)
        return slot_spans, min_tag_prob

    def _hinted(
        self,
        tags: LogProbs,
        offset: int,
        intents: tuple[int, ...],
        hints: list[Hint],
        asked: ExpectedSlot | None,
    ) -> LogProbs:
        """The tags with listed values made likelier, where the command has such a slot."""
        bonus, later = np.zeros_like(tags), 1 + len(self._labels.slots)
        for slot, start, end in hints:
            if any(slot in self._labels.seen[intent] for intent in intents):
                # The first word may also go on from another: "winter garden" is not "garden".
                bonus[start - offset, 1 + slot] = _HINT
                bonus[start - offset : end - offset, later + slot] = _HINT
        if asked:
            # A name is likelier to go on from the word before than to be a second value.
            for column, times in ((1, 2), (later, 3)):
                columns = [column + slot for slot in asked.slots]
                bonus[:, columns] = np.where(asked.names, times * _HINT, _HINT)[:, None]
        raised = tags + bonus
        hinted: LogProbs = raised - np.log(np.exp(raised).sum(1, keepdims=True))
        return hinted

    def _as_tagged(
        self, tags: LogProbs, intent: int, offset: int
    ) -> tuple[tuple[SlotSpan, ...], float] | None:
        """Mostly each word's best tag already gives valid spans at no cost, and needs no search."""
        count, free = len(self._labels.slots), set(self._labels.seen[intent])
        scores, runs = tags.max(1).tolist(), list[list[int]]()
        for word, tag in enumerate(tags.argmax(1).tolist()):
            if tag - 1 in free:
                free.remove(tag - 1)
                runs.append([tag - 1, word, word + 1])
            elif runs and runs[-1][0] == tag - 1 - count and runs[-1][2] == word:
                runs[-1][2] += 1
            elif tag:
                return None
        slot_spans = (
            SlotSpan(slot, offset + a, offset + b, exp(min(scores[a:b]))) for slot, a, b in runs
        )
        return tuple(slot_spans), exp(min(scores))

    def _fill(
        self, tags: LogProbs, intents: tuple[int, ...], offset: int
    ) -> tuple[tuple[SlotSpan, ...], float]:
        """A span's slots, and the chance of its least certain word."""
        count = len(self._labels.slots)
        near = (tags - tags.max(1, keepdims=True)).max(0) > -_BEAM
        slots = np.flatnonzero(near[1 : count + 1] | near[count + 1 :])
        costs = self._costs[intents[0]] if len(intents) == 1 else self._costs[list(intents)].min(0)
        costs = costs[slots]
        chosen = tags[:, 0].tolist()
        first = (tags[:, slots + 1] - costs).tolist()
        later = (tags[:, slots + (count + 1)] - costs).tolist()
        slot_spans = []
        for label, start, end in self._slot_spans(chosen, first, later):
            scores = [first[start][label], *(later[word][label] for word in range(start + 1, end))]
            chosen[start:end] = scores
            slot_spans.append(
                SlotSpan(int(slots[label]), offset + start, offset + end, exp(min(scores)))
            )
        return tuple(slot_spans), exp(min(chosen))

    def _slot_spans(
        self, outside: list[float], first: list[list[float]], later: list[list[float]]
    ) -> Spans:
        """A slot found twice is often one name cut in two, so a repeat has to earn its cost."""
        _, spans = best_spans(outside, first, later)
        cost, labels = self._repeat_cost, [span[0] for span in spans]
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


def _completed(
    slot_spans: tuple[SlotSpan, ...], slot: int, start: int, end: int
) -> tuple[SlotSpan, ...]:
    """Where the model found only part of a listed value, and nothing else there, take all of it."""
    parts = [
        slot_span for slot_span in slot_spans if slot_span.start < end and start < slot_span.end
    ]
    if not parts or any(p.slot != slot or p.start < start or p.end > end for p in parts):
        return slot_spans
    whole = SlotSpan(slot, start, end, min(part.confidence for part in parts))
    return tuple(
        whole if each is parts[0] else each for each in slot_spans if each not in parts[1:]
    )
