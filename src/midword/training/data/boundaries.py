"""Find where the commands meet in rows that have several intents and no marked boundaries.

Single commands show how each intent's sentences begin, go on and end. A row is split where
"sentence, joiner, sentence" explains it better than one sentence about all its intents does.
The joiners, and how often rows split at all, are learned from the rows by hard EM.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
from math import exp, inf, log
from random import Random

from midword.augment.example import Example, Segment, WordSpan, joiner

_EDGE = ""  # stands before and after a sentence
_ANY = object()  # the intent under which every sentence is counted too
_LONGEST_JOINER = 3
_MOST_INTENTS = 4  # more than this in one row are aspects of a request
_CUTS = 7  # the likeliest places to cut that are searched, for each row
_OWNED_CUTS = 20 * _CUTS  # marked owners rule out most cuts, so many more must be tried
_ROUNDS, _SAMPLE = 3, 1500  # rounds of EM, and the rows that they learn from
_PRIOR_WEIGHT = 2  # of the log-odds that a row splits at all
_UNSEEN_WORD = 1e-4  # the probability that smoothing falls back on
_JOINER_PSEUDO_COUNT = 10  # how many joiners the unigram prior is worth
_MARGIN = 3.0  # nats; a shared span is the safer mistake

Tokens = tuple[str, ...]


def infer_boundaries(examples: Sequence[Example], training: int) -> list[Example]:
    """Split all the examples, by what the first `training` of them show."""
    segments, rows = _distinct(examples[:training]), list(filter(_unmarked, _distinct(examples)))
    if not rows:
        return list(examples)
    singles = [segment for segment in segments if len(segment.intents) == 1]
    sample = list(filter(_unmarked, segments))
    sample = Random(0).sample(sample, min(len(sample), _SAMPLE))
    found: list[Example] = []
    odds = 0.0
    for batch in (*[sample] * _ROUNDS, rows):
        splitter = _Splitter(
            segments, [*singles, *(segment for split in found for segment in split)]
        )
        splits = {row: splitter.split(row, _MARGIN - odds) for row in batch}
        found = [split for split in splits.values() if len(split) > 1]
        odds = _PRIOR_WEIGHT * log((len(found) + 1) / (len(batch) - len(found) + 1))
    return [
        tuple(piece for segment in example for piece in splits.get(segment, (segment,)))
        for example in examples
    ]


def _distinct(examples: Sequence[Example]) -> list[Segment]:
    return list(dict.fromkeys(segment for example in examples for segment in example))


def _unmarked(segment: Segment) -> bool:
    return _owned(segment) or 1 < len(segment.intents) <= _MOST_INTENTS


def _owned(segment: Segment) -> bool:
    return any(span.owner is not None for span in segment.spans)


def _units(segment: Segment) -> list[WordSpan]:
    """Whole slots and single other words: no cut falls inside a slot."""
    return [
        unit
        for span in segment.spans
        for unit in ([span] if span.slot else [WordSpan((w,)) for w in span.words])
    ]


def _tokens(segment: Segment) -> Tokens:
    return tuple(
        token
        for span in segment.spans
        for token in ((f"<{span.slot.name}>",) if span.slot else span.words)
    )


class _Splitter:
    """A bigram model of each intent's sentences, and a search for the best cuts under it."""

    def __init__(self, everything: Iterable[Segment], known: Iterable[Segment]) -> None:
        self._counts: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        for segment in everything:
            for intent in (_ANY, *segment.intents):
                self._counts[intent].update((*_tokens(segment), _EDGE))
        self._joiners: Counter[Hashable] = Counter()
        for segment in known:
            if segment.joins:
                self._joiners[_tokens(segment)] += 1
                continue
            for before, token in pairwise((_EDGE, *_tokens(segment), _EDGE)):
                self._counts[_ANY, before][token] += 1
                self._counts[segment.intents[0], before][token] += 1
        self._totals = {context: counts.total() for context, counts in self._counts.items()}
        self._joined = self._joiners.total()
        self._next = cache(self._next_score)
        self._join = cache(self._join_score)

    def split(self, row: Segment, margin: float) -> Example:
        """The row's commands and joiners, or the row alone if they gain less than the margin."""
        units, tokens, owned = _units(row), _tokens(row), _owned(row)
        steps = [[self._next(i, *pair) for pair in pairwise((_EDGE, *tokens))] for i in row.intents]
        sums = [list(accumulate(scores, initial=0.0)) for scores in steps]
        cuts = self._cuts(units, tokens, _OWNED_CUTS if owned else _CUTS)

        def sentence(place: int, start: int, end: int) -> float:
            if owned and any(unit.owner not in (None, place) for unit in units[start:end]):
                return -inf
            intent = row.intents[place]
            edges = self._next(intent, _EDGE, tokens[start]) + self._next(intent, tokens[end - 1])
            return edges + sums[place][end] - sums[place][start + 1]

        @cache
        def best(start: int, left: tuple[int, ...]) -> tuple[float, tuple[tuple[int, ...], ...]]:
            if len(left) == 1:
                return sentence(left[0], start, len(units)), ((left[0], start, len(units)),)
            options: list[tuple[float, tuple[tuple[int, ...], ...]]] = [(-inf, ())]
            for place in left[:1] if owned else left:
                others = tuple(other for other in left if other != place)
                for end, resume, cost in cuts:
                    if end > start:
                        rest, extents = best(resume, others)
                        score = sentence(place, start, end) + cost + rest
                        options.append((score, ((place, start, end), *extents)))
            return max(options)

        score, extents = best(0, tuple(range(len(row.intents))))
        whole = sum(log(sum(map(exp, scores)) / len(scores)) for scores in zip(*steps, strict=True))
        whole += max(self._next(intent, tokens[-1]) for intent in row.intents)
        if score == -inf or not (owned or score - whole > margin):
            return (row._replace(intents=tuple(dict.fromkeys(row.intents))),)
        segments: list[Segment] = []
        done = 0
        for place, start, end in extents:
            segments += joiner(tokens[done:start])
            segments.append(Segment(_merged(units[start:end]), (row.intents[place],)))
            done = end
        return tuple(segments)

    def _cuts(
        self, units: list[WordSpan], tokens: Tokens, count: int
    ) -> list[tuple[int, int, float]]:
        """The likeliest (end of one command, start of the next, joiner's score)."""
        sums = list(accumulate(self._next(_ANY, *pair) for pair in pairwise((_EDGE, *tokens))))
        ranked = []
        for end in range(1, len(units)):
            closing = self._next(_ANY, tokens[end - 1]) + sums[end - 1]
            for resume in range(end, min(end + _LONGEST_JOINER + 1, len(units))):
                cost = self._join(tokens[end:resume])
                gain = closing + cost + self._next(_ANY, _EDGE, tokens[resume]) - sums[resume]
                ranked.append((gain, end, resume, cost))
                if units[resume].slot:
                    break
        return [cut[1:] for cut in sorted(ranked, reverse=True)[:count]]

    def _smooth(self, context: Hashable, token: str, fallback: float) -> float:
        """Witten-Bell: a context trusts its fallback as far as it keeps meeting new words."""
        counts = self._counts.get(context)
        if not counts:
            return fallback
        return (counts[token] + len(counts) * fallback) / (self._totals[context] + len(counts))

    def _word(self, token: str) -> float:
        return self._smooth(_ANY, token, _UNSEEN_WORD)

    def _next_score(self, intent: Hashable, before: str, token: str = _EDGE) -> float:
        anywhere = self._smooth((_ANY, before), token, self._word(token))
        if intent is _ANY:
            return log(anywhere)
        topical = self._smooth(intent, token, self._word(token))
        return log(self._smooth((intent, before), token, (anywhere + topical) / 2))

    def _join_score(self, words: Tokens) -> float:
        prior = exp(sum(log(self._word(word)) for word in words)) / (_LONGEST_JOINER + 1)
        count = self._joiners[words] + _JOINER_PSEUDO_COUNT * prior
        return log(count / (self._joined + _JOINER_PSEUDO_COUNT))


def _merged(units: Sequence[WordSpan]) -> tuple[WordSpan, ...]:
    spans: list[WordSpan] = []
    for is_slot, group in groupby(units, lambda unit: unit.slot is not None):
        if is_slot:
            spans += [WordSpan(unit.words, unit.slot) for unit in group]
        else:
            spans.append(WordSpan(tuple(unit.words[0] for unit in group)))
    return tuple(spans)
