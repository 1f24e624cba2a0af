"""The chart measures of a whole corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from midword.evaluation.counts import mean
from midword.evaluation.incremental import charts
from midword.evaluation.incremental.charts import Chart, Revisions, Row


@dataclass(frozen=True)
class ChartScores:
    """The measures of `charts.py` over a corpus, each None if there was nothing to measure.

    They are means over utterances, but for `active_share` and the revision measures, which pool
    their counts. `_d1` and `_d2` hide the newest one or two labels of each row.
    """

    edit_overhead: float | None
    edit_overhead_d1: float | None
    edit_overhead_d2: float | None
    correction_time: float | None
    relative_correctness: float | None
    relative_correctness_d1: float | None
    relative_correctness_d2: float | None
    prefix_accuracy: float | None
    active_share: float | None
    covered: int  # the utterances behind `prefix_accuracy` and `against_gold`
    against_final: Revisions  # a row is right if the finished result agrees with it
    against_gold: Revisions  # or if gold does

    def to_dict(self) -> dict[str, Any]:
        """The scores by name, for JSON."""
        return {
            name: value.to_dict() if isinstance(value, Revisions) else value
            for name, value in vars(self).items()
        }


def score_charts(
    pairs: Sequence[tuple[Chart, Row | None]], active_share: float | None
) -> ChartScores:
    """Score a corpus's charts.

    `pairs` has each utterance's chart with its gold labels, or with None where those are unknown.
    `active_share`, the share of reviser calls that changed a label, is passed through.
    """
    spoken = [chart for chart, _ in pairs if chart]
    known = [(chart, gold) for chart, gold in pairs if chart and gold is not None]
    return ChartScores(
        edit_overhead=mean([charts.edit_overhead(chart) for chart in spoken]),
        edit_overhead_d1=mean([charts.edit_overhead(chart, 1) for chart in spoken]),
        edit_overhead_d2=mean([charts.edit_overhead(chart, 2) for chart in spoken]),
        correction_time=mean([charts.correction_time(chart) for chart in spoken]),
        relative_correctness=mean([charts.relative_correctness(chart) for chart in spoken]),
        relative_correctness_d1=mean([charts.relative_correctness(chart, 1) for chart in spoken]),
        relative_correctness_d2=mean([charts.relative_correctness(chart, 2) for chart in spoken]),
        prefix_accuracy=mean([charts.correctness(chart, gold) for chart, gold in known]),
        active_share=active_share,
        covered=len(known),
        against_final=sum((charts.revisions(chart, chart[-1]) for chart in spoken), Revisions()),
        against_gold=sum((charts.revisions(chart, gold) for chart, gold in known), Revisions()),
    )
