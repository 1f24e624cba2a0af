"""What went wrong: confusions between intents, and how far confidence can be trusted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from midword.evaluation.matching import read_pair, same_frames
from midword.evaluation.outcomes.arguments import left_over, same_call
from midword.evaluation.outcomes.verdicts import Outcome, Verdict, judge
from midword.labelled import labelled
from midword.utterance import Frame, Utterance

Pairs = Sequence[tuple[Utterance, Utterance]]  # gold, predicted
_BINS = 10


class Bin(NamedTuple):
    """The predicted frames in one range of confidence."""

    frames: int
    confidence: float  # their mean
    right: float  # their share


def errors(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The `verdicts` that are not right or have a slot mismarked, with wrong actions first."""

    def mismarked(verdict: Verdict) -> bool:
        marked = verdict.gold.marked and labelled(verdict.predicted).marked
        return marked and not same_frames(*read_pair(verdict.gold, verdict.predicted))

    found = (each for each in verdicts if each.outcome is not Outcome.RIGHT or mismarked(each))
    return sorted(found, key=lambda each: -list(Outcome).index(each.outcome))


def confusions(pairs: Pairs) -> Counter[tuple[str | None, str | None]]:
    """How often each gold intent came out as each predicted one. None is no frame."""
    counts: Counter[tuple[str | None, str | None]] = Counter()
    for pair in pairs:
        gold, found = (reading.intents for reading in read_pair(*pair))
        counts.update((intent, intent) for intent in (gold & found).elements())
        counts.update(zip_longest((gold - found).elements(), (found - gold).elements()))
        if not gold and not found:
            counts[None, None] += 1
    return counts


def reliability(pairs: Pairs) -> list[Bin]:
    """Predicted frames in ten equal ranges of confidence; empty ones are left out."""
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(_BINS)]
    for gold, predicted in pairs:
        for frame in predicted.frames:
            if frame.confidence is not None:
                place = min(max(int(frame.confidence * _BINS), 0), _BINS - 1)
                bins[place].append((frame.confidence, _is_right(frame, gold, predicted)))
    return [
        Bin(len(held), *(sum(column) / len(held) for column in zip(*held, strict=True)))
        for held in bins
        if held
    ]


def calibration_error(bins: Sequence[Bin]) -> float:
    """The mean gap between confidence and the share right, over the frames in `bins`."""
    gaps = sum(each.frames * abs(each.confidence - each.right) for each in bins)
    return gaps / sum(each.frames for each in bins)


def _is_right(frame: Frame, gold: Utterance, predicted: Utterance) -> bool:
    if not labelled(gold).marked:
        verdict = judge(gold, replace(predicted, frames=(frame,)))
        return not left_over(verdict.wanted, [each.call for each in verdict.given], same_call)
    wanted, given = read_pair(gold, replace(predicted, frames=(frame,)))
    # Gold frames that share a span do not say which of them owns a slot.
    return any(
        key.intent == frame.intent
        and (given.slots <= key.slots if len(group) > 1 else given.slots == key.slots)
        for group in wanted.groups
        for key in group
    )
