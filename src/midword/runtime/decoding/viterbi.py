"""The best set of labelled spans over a row of words (Viterbi)."""

from collections.abc import Sequence
from typing import NamedTuple

_IMPOSSIBLE = float("-inf")


class LabelledSpan(NamedTuple):
    """The words from `start` up to `end`, with the index of a label such as a slot."""

    label: int
    start: int
    end: int


def best_spans(
    outside: Sequence[float], first: Sequence[Sequence[float]], later: Sequence[Sequence[float]]
) -> tuple[float, list[LabelledSpan]]:
    """The highest total score, and the spans that give it.

    Each word scores `outside[word]` if it is in no span, `first[word][label]` if it opens one,
    and `later[word][label]` if it continues one. Callers pass the few labels that stand a chance,
    and at that size plain lists are faster than arrays.
    """
    # A path is a linked list of spans: (earlier path, label, start, end).
    best, path = 0.0, None
    labels = range(len(first[0]) if first else 0)
    scores = [_IMPOSSIBLE for _ in labels]
    opened = [(path, 0) for _ in labels]
    for word, (skip, opens, continues) in enumerate(zip(outside, first, later, strict=True)):
        top, winner = best + skip, -1
        for label in labels:
            score, reopened = scores[label] + continues[label], best + opens[label]
            if reopened > score:
                score, opened[label] = reopened, (path, word)
            scores[label] = score
            if score > top:
                top, winner = score, label
        best = top
        if winner >= 0:
            earlier, start = opened[winner]
            path = (earlier, winner, start, word + 1)
    spans = []
    while path:
        spans.append(LabelledSpan(*path[1:]))
        path = path[0]
    return best, spans[::-1]
