"""Scores of a stream that hears each utterance word by word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from midword.errors import MidwordError
from midword.evaluation.counts import mean, share
from midword.evaluation.incremental.chart_scores import ChartScores, score_charts
from midword.evaluation.incremental.charts import active_recomputations
from midword.evaluation.incremental.labels import frame_labels, marks_boundaries, slot_tags
from midword.evaluation.incremental.playback import Labeller, Playback, StreamLike, play
from midword.evaluation.incremental.stability import Stability, measure_stability
from midword.evaluation.matching import place
from midword.evaluation.outcomes.gold import Resolver
from midword.evaluation.outcomes.tallies import outcome_table
from midword.evaluation.scores import Scores, score
from midword.evaluation.tables import number, percent, table
from midword.labelled import labelled
from midword.utterance import Utterance

_CHART_TITLES = {
    "edit_overhead": "edit overhead",
    "edit_overhead_d1": "  delay 1",
    "edit_overhead_d2": "  delay 2",
    "correction_time": "correction time",
    "relative_correctness": "relative correctness",
    "relative_correctness_d1": "  delay 1",
    "relative_correctness_d2": "  delay 2",
    "active_share": "active recomputations",
    "prefix_accuracy": "prefix accuracy",
}
_REVISION_TITLES = {
    "revision_rate": "steps that revise",
    "r_pertinence": "R-pertinence",
    "a_pertinence": "A-pertinence",
    "r_appropriateness": "R-appropriateness",
    "a_appropriateness": "A-appropriateness",
    "r_effective_pertinence": "effective R-pertinence",
    "r_effective_appropriateness": "effective R-appropriateness",
}


@dataclass(frozen=True)
class StreamScores:
    """A stream's accuracy, steadiness and cost over a corpus; docs/evaluation.md defines each.

    A stream that never revises looks steady however wrong it is, so `final` is always shown.
    """

    final: Scores  # of the finished results
    slots: ChartScores  # where a word's label is its slot tag
    frames: ChartScores  # where it is its slot tag and its intents
    stability: Stability
    call_rate: float | None  # reviser calls for each word, the finishing call aside
    ms_per_word: float | None
    ms_per_word_p50: float | None
    ms_per_word_p99: float | None
    ms_per_utterance: float | None

    def to_dict(self) -> dict[str, Any]:
        """The scores by name, for JSON, with the finished results' slot F1 at the top."""
        return {"slot_f1": self.final.slot_f1} | {
            name: value.to_dict() if hasattr(value, "to_dict") else value
            for name, value in vars(self).items()
        }

    def __str__(self) -> str:
        outcomes = table(outcome_table(self.final, self.final.by_kind))
        tables = (self._chart_rows(), self._revision_rows(), self._cost_rows(), self._stable_rows())
        return "\n\n".join([self.final.summary(), outcomes, *map(table, tables)])

    def _chart_rows(self) -> list[list[str]]:
        charts = (self.slots, self.frames)
        return [
            ["chart", "slots", "frames"],
            *_percent_rows(_CHART_TITLES, charts),
            ["  utterances covered", *(str(chart.covered) for chart in charts)],
        ]

    def _revision_rows(self) -> list[list[str]]:
        charts = (self.slots, self.frames)
        columns = [part for chart in charts for part in (chart.against_final, chart.against_gold)]
        return [
            ["revisions", "slots/final", "slots/gold", "frames/final", "frames/gold"],
            *_percent_rows(_REVISION_TITLES, columns),
        ]

    def _cost_rows(self) -> list[list[str]]:
        return [
            ["reviser call rate", percent(self.call_rate)],
            ["ms per word", number(self.ms_per_word)],
            ["  p50", number(self.ms_per_word_p50)],
            ["  p99", number(self.ms_per_word_p99)],
            ["ms per utterance", number(self.ms_per_utterance)],
        ]

    def _stable_rows(self) -> list[list[str]]:
        return [
            ["frames marked stable", str(self.stability.marked)],
            ["  stood", percent(self.stability.stood)],
            ["  words early", number(self.stability.words_early)],
            ["frames that another follows", str(self.stability.followed)],
            ["  stable early", percent(self.stability.early_share)],
        ]


def score_stream(
    gold: Sequence[Utterance],
    open_stream: Callable[[], StreamLike],
    resolve: Resolver | None = None,
) -> StreamScores:
    """Play each utterance of `gold` a word at a time, and score what the stream showed.

    `open_stream` is called for each utterance, and must give a new stream.
    """
    turns = []
    for index, row in enumerate(gold):
        stream = open_stream()
        try:
            turns.append(play(row.text, stream))
        except MidwordError as error:
            raise type(error)(f"{place(row, index)}: {error}") from error

    final = score(gold, [turn.final for turn in turns], resolve)
    marked = [row if labelled(row).marked else None for row in gold]
    framed = [
        row if row and final.with_intents and marks_boundaries(row) else None for row in marked
    ]
    word_ms = sorted(ms for turn in turns for ms in turn.word_ms)
    return StreamScores(
        final=final,
        slots=_score_labels(turns, marked, slot_tags),
        frames=_score_labels(turns, framed, frame_labels),
        stability=sum(map(measure_stability, turns), Stability()),
        call_rate=mean([update.revised for turn in turns for update in turn.updates]),
        ms_per_word=mean(word_ms),
        ms_per_word_p50=_percentile(word_ms, 50),
        ms_per_word_p99=_percentile(word_ms, 99),
        ms_per_utterance=mean([sum(turn.word_ms) + turn.finish_ms for turn in turns]),
    )


def _score_labels(
    turns: Sequence[Playback], gold: Sequence[Utterance | None], label: Labeller
) -> ChartScores:
    pairs = []
    calls = active = 0
    for turn, row in zip(turns, gold, strict=True):
        shown = turn.shown(label)
        chart = turn.chart(shown, label(turn.final, turn.words))
        pairs.append((chart, None if row is None else label(row, turn.words)))
        # Counted on `shown`, because the last step of `chart` also holds the changes of the
        # finishing call, which is not among these calls.
        recomputed = [update.revised for update in turn.updates]
        active += active_recomputations(shown, recomputed)
        calls += sum(recomputed)
    return score_charts(pairs, active_share=share(active, calls))


def _percentile(ascending: Sequence[float], rank: int) -> float | None:
    """The `rank`th percentile of sorted values, by the nearest-rank method."""
    return ascending[ceil(len(ascending) * rank / 100) - 1] if ascending else None


def _percent_rows(titles: dict[str, str], columns: Sequence[object]) -> list[list[str]]:
    return [
        [title, *(percent(getattr(column, name)) for column in columns)]
        for name, title in titles.items()
    ]
