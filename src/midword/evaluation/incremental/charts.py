"""Measures of how a tagger's output changes as words arrive.

A chart has a row for each word: the labels of the words so far. Its last row is the final output.
Edit overhead, correction time and relative correctness are those of Madureira and Schlangen
(2020); the revision measures are from Madureira, Kahardipraja and Schlangen (2023).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from midword.evaluation.counts import Counts, share

Row = Sequence[object]
Chart = Sequence[Row]


def actions(chart: Chart) -> list[bool]:
    """For each step, True (REVISE) if it changed an earlier label, else False (WRITE)."""
    return [bool(changed) for changed in _substitutions(chart)]


def edit_overhead(chart: Chart, delay: int = 0) -> float:
    """The share of edits that replace a label, if the newest `delay` labels were hidden."""
    if len(chart) <= delay:
        return 0.0
    replaced = sum(
        step - word > delay
        for step, changed in enumerate(_substitutions(chart))
        for word in changed
    )
    return replaced / (replaced + len(chart) - delay)


def correction_steps(chart: Chart) -> list[int]:
    """For each word, how many steps its label took to settle."""
    steps = [0] * len(chart)
    for step, changed in enumerate(_substitutions(chart)):
        for word in changed:
            steps[word] = step - word
    return steps


def correction_time(chart: Chart) -> float:
    """The steps that labels took to settle, as a share of the most that they could take."""
    most = len(chart) * (len(chart) - 1) // 2
    return sum(correction_steps(chart)) / most if most else 0.0


def correctness(chart: Chart, target: Row, delay: int = 0) -> float:
    """The share of rows that are a prefix of the target, their newest `delay` labels aside."""
    rows = [row[: len(row) - delay] for row in chart[delay:]]
    return sum(_agreement(row, target) == len(row) for row in rows) / len(rows) if rows else 1.0


def relative_correctness(chart: Chart, delay: int = 0) -> float:
    return correctness(chart, chart[-1], delay)


def effective_revisions(chart: Chart, target: Row) -> list[bool]:
    """For each step, whether it left more of the earlier labels right than it found."""
    return [
        _agreement(row[: len(before)], target) > _agreement(before, target)
        for before, row in _steps(chart)
    ]


@dataclass(frozen=True)
class Revisions(Counts):
    """Counts of steps, by whether they revised and whether the row before them was wrong."""

    steps: int = 0
    revised: int = 0
    wrong: int = 0
    revised_wrong: int = 0
    effective: int = 0  # only a wrong row can be improved, so these are among `revised_wrong`

    @property
    def revision_rate(self) -> float | None:
        return share(self.revised, self.steps)

    @property
    def r_pertinence(self) -> float | None:
        return share(self.revised_wrong, self.revised)

    @property
    def a_pertinence(self) -> float | None:
        return share(self._kept_right, self.steps - self.revised)

    @property
    def r_appropriateness(self) -> float | None:
        return share(self.revised_wrong, self.wrong)

    @property
    def a_appropriateness(self) -> float | None:
        return share(self._kept_right, self.steps - self.wrong)

    @property
    def r_effective_pertinence(self) -> float | None:
        return share(self.effective, self.revised)

    @property
    def r_effective_appropriateness(self) -> float | None:
        return share(self.effective, self.wrong)

    @property
    def _kept_right(self) -> int:
        return self.steps - self.revised - self.wrong + self.revised_wrong

    def to_dict(self) -> dict[str, Any]:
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
    """How many of the steps that called the reviser changed an earlier label."""
    return sum(map(all, zip(actions(chart), recomputed, strict=True)))


def _steps(chart: Chart) -> list[tuple[Row, Row]]:
    """Each row after the one before it."""
    return list(zip([(), *chart], chart, strict=False))


def _substitutions(chart: Chart) -> list[list[int]]:
    """For each step, the earlier words whose labels it changed."""
    return [
        [word for word, label in enumerate(before) if row[word] != label]
        for before, row in _steps(chart)
    ]


def _agreement(row: Row, target: Row) -> int:
    return sum(label == wanted for label, wanted in zip(row, target, strict=False))
