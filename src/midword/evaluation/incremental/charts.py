"""Measures of how a tagger's output changes as words arrive.

A chart has a row for each word: the labels of the words so far. Its last row is the final output.
Edit overhead, correction time and relative correctness are those of Madureira and Schlangen
(2020); the revision measures are from Madureira, Kahardipraja and Schlangen (2023).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from midword.evaluation.counts import Counts, share

Row = Sequence[object]  # a label for each word
Chart = Sequence[Row]


def actions(chart: Chart) -> list[bool]:
    """For each step of `chart`, True (REVISE) if it changed an earlier label, or False (WRITE)."""
    return [bool(changed) for changed in _substitutions(chart)]


def edit_overhead(chart: Chart, delay: int = 0) -> float:
    """The share of `chart`'s edits that replace a label, with the newest `delay` labels hidden."""
    if len(chart) <= delay:
        return 0.0
    replaced = sum(
        step - word > delay
        for step, changed in enumerate(_substitutions(chart))
        for word in changed
    )
    return replaced / (replaced + len(chart) - delay)


def correction_steps(chart: Chart) -> list[int]:
    """For each word of `chart`, how many steps its label took to settle."""
    steps = [0] * len(chart)
    for step, changed in enumerate(_substitutions(chart)):
        for word in changed:
            steps[word] = step - word
    return steps


def correction_time(chart: Chart) -> float:
    """The steps that `chart`'s labels took to settle, as a share of the most that they could."""
    most = len(chart) * (len(chart) - 1) // 2
    return sum(correction_steps(chart)) / most if most else 0.0


def correctness(chart: Chart, target: Row, delay: int = 0) -> float:
    """The share of `chart`'s rows that begin `target`, with the newest `delay` labels hidden."""
    rows = [row[: len(row) - delay] for row in chart[delay:]]
    return sum(_agreement(row, target) == len(row) for row in rows) / len(rows) if rows else 1.0


def relative_correctness(chart: Chart, delay: int = 0) -> float:
    """`correctness` against `chart`'s own last row, with the newest `delay` labels hidden."""
    return correctness(chart, chart[-1], delay)


def effective_revisions(chart: Chart, target: Row) -> list[bool]:
    """For each step of `chart`, whether it made more of the earlier labels agree with `target`."""
    return [
        _agreement(row[: len(before)], target) > _agreement(before, target)
        for before, row in _steps(chart)
    ]


@dataclass(frozen=True)
class Revisions(Counts):
    """Counts of steps, by whether they revised and whether the row before them was wrong."""

    steps: int = 0
    revised: int = 0  # steps that changed an earlier label
    wrong: int = 0  # steps that followed a wrong row
    revised_wrong: int = 0  # steps that did both
    effective: int = 0  # only a wrong row can be improved, so these are among `revised_wrong`

    @property
    def revision_rate(self) -> float | None:
        """The share of steps that revise."""
        return share(self.revised, self.steps)

    @property
    def r_pertinence(self) -> float | None:
        """The share of revisions that follow a wrong row."""
        return share(self.revised_wrong, self.revised)

    @property
    def a_pertinence(self) -> float | None:
        """The share of additions (steps that revise nothing) that follow a right row."""
        return share(self._kept_right, self.steps - self.revised)

    @property
    def r_appropriateness(self) -> float | None:
        """The share of steps after a wrong row that revise."""
        return share(self.revised_wrong, self.wrong)

    @property
    def a_appropriateness(self) -> float | None:
        """The share of steps after a right row that only add."""
        return share(self._kept_right, self.steps - self.wrong)

    @property
    def r_effective_pertinence(self) -> float | None:
        """The share of revisions that leave more labels right."""
        return share(self.effective, self.revised)

    @property
    def r_effective_appropriateness(self) -> float | None:
        """The share of steps after a wrong row that leave more labels right."""
        return share(self.effective, self.wrong)

    @property
    def _kept_right(self) -> int:
        return self.steps - self.revised - self.wrong + self.revised_wrong

    def to_dict(self) -> dict[str, Any]:
        """The shares by name, for JSON."""
        return self._pick(
            "revision_rate",
            "r_pertinence",
            "a_pertinence",
            "r_appropriateness",
            "a_appropriateness",
            "r_effective_pertinence",
            "r_effective_appropriateness",
        )


def revisions(chart: Chart, target: Row) -> Revisions:
    """Count `chart`'s steps. A row is wrong if it is not a prefix of `target`."""
    revised = actions(chart)
    wrong = [_agreement(before, target) < len(before) for before, _ in _steps(chart)]
    return Revisions(
        steps=len(chart),
        revised=sum(revised),
        wrong=sum(wrong),
        revised_wrong=sum(map(all, zip(revised, wrong, strict=True))),
        effective=sum(effective_revisions(chart, target)),
    )


def active_recomputations(chart: Chart, recomputed: Sequence[bool]) -> int:
    """How many of `chart`'s steps both called the reviser and changed an earlier label.

    `recomputed` says for each step whether it called the reviser.
    """
    return sum(map(all, zip(actions(chart), recomputed, strict=True)))


def _steps(chart: Chart) -> list[tuple[Row, Row]]:
    """Each step as the row before it and the row after it. The first follows an empty row."""
    return list(zip([(), *chart], chart, strict=False))


def _substitutions(chart: Chart) -> list[list[int]]:
    """For each step, the earlier words whose labels it changed."""
    return [
        [word for word, label in enumerate(before) if row[word] != label]
        for before, row in _steps(chart)
    ]


def _agreement(row: Row, target: Row) -> int:
    return sum(label == wanted for label, wanted in zip(row, target, strict=False))
