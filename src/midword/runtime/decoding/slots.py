"""From one command's slot tags to the words that fill its slots."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.viterbi import LabelledSpan, best_spans
from midword.runtime.labels import NO_SLOT, Labels, LogProbs
from midword.runtime.manifest import Decoding

# A slot this many nats behind the best tag at every word is left out of the search.
_BEAM = 8.0
# Each occurrence of a repeated slot costs another Viterbi pass, so only the first few are tried.
_MOST_SEARCHES = 3
# Nats a word, for a slot that was asked for, or whose list or pattern matches.
_HINT_BONUS = 4.0
# A rare word in an answer is probably a name, so it gets a larger bonus. The inside tag gets the
# most, because a name is likelier to go on from the word before than to be a second value.
_NAME_BEGIN_BONUS, _NAME_INSIDE_BONUS = 2 * _HINT_BONUS, 3 * _HINT_BONUS


class SlotSpan(NamedTuple):
    """The words that fill a slot."""

    slot: int
    start: int
    end: int
    confidence: float

    @property
    def span(self) -> LabelledSpan:
        """The slot and its words, without the confidence."""
        return LabelledSpan(self.slot, self.start, self.end)


class ExpectedSlot(NamedTuple):
    """The slot that a speaker was asked for."""

    slots: Sequence[int]  # one for each of its roles
    names: Sequence[bool]  # which of the answer's words are rare, as names are


class SlotFinder:
    """Finds the best valid slot spans in a command's BIO scores."""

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
        hints: Sequence[LabelledSpan],
        expected: ExpectedSlot | None = None,
    ) -> tuple[tuple[SlotSpan, ...], float]:
        """A command's slots, and the probability of its least certain word's tag.

        `tags` is (words, slot tags), for a command with these `intents` that starts at word
        `offset`. `hints` are the matches of lists and patterns in the whole text, and `expected` is
        the slot that a dialogue asked for. Both make their slots likelier.
        """
        inside = [hint for hint in hints if offset <= hint.start < hint.end <= offset + len(tags)]
        if inside or expected:
            tags = self._hinted(tags, offset, intents, inside, expected)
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
        hints: list[LabelledSpan],
        expected: ExpectedSlot | None,
    ) -> LogProbs:
        """The tags with listed values made likelier, where the command has such a slot."""
        labels, bonus = self._labels, np.zeros_like(tags)
        for slot, start, end in hints:
            if any(slot in labels.seen[intent] for intent in intents):
                # The first word may also go on from another: "winter garden" is not "garden".
                bonus[start - offset, labels.begin_tag(slot)] = _HINT_BONUS
                bonus[start - offset : end - offset, labels.inside_tag(slot)] = _HINT_BONUS
        if expected:
            for tag, name_bonus in (
                (labels.begin_tag, _NAME_BEGIN_BONUS),
                (labels.inside_tag, _NAME_INSIDE_BONUS),
            ):
                columns = [tag(slot) for slot in expected.slots]
                bonus[:, columns] = np.where(expected.names, name_bonus, _HINT_BONUS)[:, None]
        raised = tags + bonus
        hinted: LogProbs = raised - np.log(np.exp(raised).sum(1, keepdims=True))
        return hinted

    def _as_tagged(
        self, tags: LogProbs, intent: int, offset: int
    ) -> tuple[tuple[SlotSpan, ...], float] | None:
        """Mostly each word's best tag already gives valid spans at no cost, and needs no search."""
        labels, unfilled = self._labels, set(self._labels.seen[intent])
        scores, spans = tags.max(1).tolist(), list[LabelledSpan]()
        for word, tag in enumerate(tags.argmax(1).tolist()):
            if tag == NO_SLOT:
                continue
            slot = labels.slot_of(tag)
            if tag == labels.begin_tag(slot) and slot in unfilled:
                unfilled.remove(slot)
                spans.append(LabelledSpan(slot, word, word + 1))
            elif spans and tag == labels.inside_tag(spans[-1].label) and spans[-1].end == word:
                spans[-1] = LabelledSpan(slot, spans[-1].start, word + 1)
            else:
                return None
        slot_spans = (
            SlotSpan(slot, offset + a, offset + b, exp(min(scores[a:b]))) for slot, a, b in spans
        )
        return tuple(slot_spans), exp(min(scores))

    def _fill(
        self, tags: LogProbs, intents: tuple[int, ...], offset: int
    ) -> tuple[tuple[SlotSpan, ...], float]:
        """Search for the slots with Viterbi, charging for those that the intents never had."""
        begins, insides = self._labels.begin_tags, self._labels.inside_tags
        near = (tags - tags.max(1, keepdims=True)).max(0) > -_BEAM
        slots = np.flatnonzero(near[begins] | near[insides])
        costs = self._costs[intents[0]] if len(intents) == 1 else self._costs[list(intents)].min(0)
        costs = costs[slots]
        chosen = tags[:, NO_SLOT].tolist()
        first = (tags[:, begins][:, slots] - costs).tolist()
        later = (tags[:, insides][:, slots] - costs).tolist()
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
    ) -> list[LabelledSpan]:
        """A slot found twice is often one name cut in two, so a repeat has to earn its cost."""
        _, spans = best_spans(outside, first, later)
        cost, labels = self._repeat_cost, [span.label for span in spans]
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
    parts = [span for span in slot_spans if span.start < end and start < span.end]
    if not parts or any(p.slot != slot or p.start < start or p.end > end for p in parts):
        return slot_spans
    whole = SlotSpan(slot, start, end, min(part.confidence for part in parts))
    return tuple(
        whole if each is parts[0] else each for each in slot_spans if each not in parts[1:]
    )
