"""Coverage against wrong actions, as the threshold of confidence moves."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate

from midword.errors import MidwordError
from midword.evaluation.outcomes.tallies import Outcomes, count_outcome
from midword.evaluation.outcomes.verdicts import Verdict
from midword.evaluation.tables import Table, percent

# Finer near 1, where most confidences lie.
_THRESHOLDS = (*(n / 100 for n in range(99)), *(n / 1000 for n in range(990, 1001)))
ERROR_RATES = (0.2, 0.1, 0.05, 0.02, 0.01, 0.0)  # those that the tables give a threshold for


def sweep(verdicts: Iterable[Verdict], lowest: float = 0.0) -> dict[float, Outcomes]:
    """The outcomes of `verdicts` at each threshold from `lowest` up.

    `lowest` is the threshold that the predictions were made at. Without confidences it is empty.
    """
    thresholds = [lowest, *(each for each in _THRESHOLDS if each > lowest)]
    # A turn's outcome changes only where the threshold passes one of its confidences.
    changes, confident = [Outcomes()] * len(thresholds), False
    for verdict in verdicts:
        before = count_outcome(verdict)
        changes[0] += before
        confidences = {each.confidence for each in verdict.given if each.confidence is not None}
        confident |= bool(confidences)
        places = {max(1, bisect_right(thresholds, each)) for each in confidences}
        for place in sorted(places - {len(thresholds)}):
            after = count_outcome(verdict.at(thresholds[place]))
            changes[place] += after - before
            before = after
    return dict(zip(thresholds, accumulate(changes), strict=True)) if confident else {}


def lowest_threshold(curve: Mapping[float, Outcomes], error_rate: float) -> float | None:
    """The lowest threshold of `curve` at which calls are made, with at most that `error_rate`."""
    if not isinstance(error_rate, int | float) or not 0 <= error_rate <= 1:
        raise MidwordError(f"`error_rate` must be a fraction such as 0.05, not {error_rate!r}.")
    rates = ((threshold, outcomes.error_rate) for threshold, outcomes in curve.items())
    return min((at for at, rate in rates if rate is not None and rate <= error_rate), default=None)


def threshold_table(curve: Mapping[float, Outcomes]) -> Table:
    """The threshold for each of the usual error rates, and what it leaves of the calls."""
    rows: Table = [["error rate", "threshold", "coverage", "requests right", "wrong turns"]]
    for rate in ERROR_RATES:
        title, threshold = f"at most {rate:.0%}", lowest_threshold(curve, rate)
        if threshold is None:
            rows.append([title, "none", "-", "-", "-"])
            continue
        at = curve[threshold]
        wrong = f"{at.turns.wrong_count} of {at.turns.acted_count}"
        rows.append(
            [title, f"{threshold:g}", *map(percent, (at.coverage, at.requests.right)), wrong]
        )
    return rows
