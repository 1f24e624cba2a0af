"""Scores of finished results against gold."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from midword.evaluation.counts import Matches, share
from midword.evaluation.matching import check_aligned, read_pair, same_frames, slot_label
from midword.evaluation.outcomes.comparison import Comparison
from midword.evaluation.outcomes.gold import Resolver
from midword.evaluation.outcomes.tallies import Outcomes, count_outcome, outcome_table
from midword.evaluation.outcomes.thresholds import ERROR_RATES, lowest_threshold, threshold_table
from midword.evaluation.outcomes.verdicts import Verdict, judge
from midword.evaluation.tables import Table, percent, table
from midword.labelled import labelled
from midword.utterance import Utterance

HEADLINES = {
    "slot_f1": "slot F1",
    "intent_accuracy": "intent accuracy",
    "overall_accuracy": "overall accuracy",
    "exact_frames": "exact frames",
}


@dataclass(frozen=True)
class Totals(Outcomes):
    """Scores over some utterances, as fractions; None where there is nothing to measure."""

    count: int = 0
    slots: Matches = Matches()
    with_intents: int = 0  # this and the rest count utterances
    unmarked: int = 0  # rows of calls, which do not say where their slots are
    slots_right: int = 0
    intents_right: int = 0
    both_right: int = 0
    frames_right: int = 0

    @property
    def slot_f1(self) -> float | None:
        return self.slots.f1

    @property
    def slot_precision(self) -> float | None:
        return self.slots.precision

    @property
    def slot_recall(self) -> float | None:
        return self.slots.recall

    @property
    def intent_accuracy(self) -> float | None:
        return None if self._slots_only else share(self.intents_right, self.count)

    @property
    def overall_accuracy(self) -> float | None:
        return share(self.slots_right if self._slots_only else self.both_right, self._marked)

    @property
    def exact_frames(self) -> float | None:
        return share(self.slots_right if self._slots_only else self.frames_right, self._marked)

    @property
    def _marked(self) -> int:
        return self.count - self.unmarked

    @property
    def _slots_only(self) -> bool:
        # Gold with neither intents nor slots is different: it says that no intent is right.
        return self.slots.gold > 0 and not self.with_intents

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | self._pick("count", *HEADLINES, "slot_precision", "slot_recall")

    def summary(self) -> str:
        """The headline scores on one line, as percentages."""
        values = [(title, getattr(self, name)) for name, title in HEADLINES.items()]
        if self.unmarked:
            values[:0] = [
                ("requests right", self.requests.right),
                ("requests wrong", self.requests.wrong),
                ("non-requests acted on", self.non_requests.wrong),
            ]
        parts = [f"{title} {percent(value)}" for title, value in values if value is not None]
        return ", ".join([*parts, f"{self.count} utterance{'' if self.count == 1 else 's'}"])


@dataclass(frozen=True)
class Scores(Totals):
    """The totals, and the same by kind, slot label, intent and number of gold intents.

    `by_threshold` has the outcomes as the threshold moves, and `against` the sentences that
    changed against another model.
    """

    by_kind: dict[str, Outcomes] = field(default_factory=dict)
    by_slot: dict[str, Matches] = field(default_factory=dict)
    by_intent: dict[str, Matches] = field(default_factory=dict)
    by_intent_count: dict[int, Totals] = field(default_factory=dict)
    by_noise: dict[str, Totals] = field(default_factory=dict)  # only where it was asked for
    by_threshold: dict[float, Outcomes] = field(default_factory=dict, repr=False)
    against: Comparison | None = None

    def totals(self) -> Totals:
        return Totals(*(getattr(self, each.name) for each in fields(Totals)))

    def threshold_for(self, error_rate: float) -> float | None:
        """The lowest threshold at which at most `error_rate` of the turns with a call are wrong.

        `error_rate` is a fraction. It is None if no threshold gets there and still makes calls.
        """
        return lowest_threshold(self.by_threshold, error_rate)

    def to_dict(self) -> dict[str, Any]:
        names = ["by_kind", "by_slot", "by_intent", "by_intent_count"]
        found = super().to_dict() | {
            name: {str(key): part.to_dict() for key, part in sorted(parts.items())}
            for name, parts in self._pick(*names, *["by_noise"] * bool(self.by_noise)).items()
        }
        if self.by_threshold:
            found["threshold_for"] = {f"{rate:g}": self.threshold_for(rate) for rate in ERROR_RATES}
        return found | ({"against": self.against.to_dict()} if self.against else {})

    def totals_table(self) -> Table:
        """The scores of frames: in all, and for each number of gold intents."""
        counts = sorted(self.by_intent_count.items()) if len(self.by_intent_count) > 1 else []
        parts = {f"{count} intent{'' if count == 1 else 's'}": totals for count, totals in counts}
        return _totals_table({"all": self, **parts}, HEADLINES)

    def noise_table(self) -> Table:
        """The data as written, and under each kind of noise."""
        columns = {"right": "right", "wrong": "wrong", **HEADLINES}
        return _totals_table({"as written": self, **self.by_noise}, columns)

    def label_tables(self) -> list[Table]:
        """Precision and recall of each intent, and of each slot, where there are any."""
        tables = [_matches_table("intent", sorted(self.by_intent.items()))] * bool(self.by_intent)
        if self.by_slot:
            slots = [*sorted(self.by_slot.items()), ("all slots", self.slots)]
            tables.append(_matches_table("slot", slots))
        return tables

    def __str__(self) -> str:
        tables = [outcome_table(self, self.by_kind)]
        if self.by_threshold:
            tables.append(threshold_table(self.by_threshold))
        tables.append(self.totals_table())
        if self.by_noise:
            tables.append(self.noise_table())
        texts = [*map(table, tables + self.label_tables())]
        return "\n\n".join([*texts, str(self.against)] if self.against else texts)


def score(
    gold: Sequence[Utterance], predicted: Sequence[Utterance], resolve: Resolver | None = None
) -> Scores:
    """Score the `predicted` utterances against the `gold` ones, in the same order.

    `resolve` gives values to the gold slots that only mark words.
    """
    return score_verdicts(judge_all(gold, predicted, resolve))


def judge_all(
    gold: Sequence[Utterance], predicted: Sequence[Utterance], resolve: Resolver | None = None
) -> list[Verdict]:
    """The verdict on each row. The arguments are those of `score`."""
    check_aligned(gold, predicted)
    return [judge(*pair, resolve) for pair in zip(gold, predicted, strict=True)]


def score_verdicts(verdicts: Iterable[Verdict]) -> Scores:
    """The scores of the rows that the `verdicts` are about."""
    return sum(map(_score_one, verdicts), Scores())


def _score_one(verdict: Verdict) -> Scores:
    wanted, given = read_pair(verdict.gold, verdict.predicted)
    marked = verdict.gold.marked and labelled(verdict.predicted).marked
    gold_slots, slots = (wanted.slots, given.slots) if marked else (set(), set())
    gold_intents, intents = set(wanted.intents), set(given.intents)
    outcomes = count_outcome(verdict)
    totals = Totals(
        **vars(outcomes),
        count=1,
        slots=Matches(len(gold_slots), len(slots), len(gold_slots & slots)),
        with_intents=int(bool(gold_intents)),
        unmarked=int(not marked),
        slots_right=int(marked and gold_slots == slots),
        intents_right=int(gold_intents == intents),
        both_right=int(marked and gold_slots == slots and gold_intents == intents),
        frames_right=int(marked and same_frames(wanted, given)),
    )
    labels = (map(slot_label, found) for found in (gold_slots, slots, gold_slots & slots))
    return Scores(
        **vars(totals),
        by_kind={verdict.gold.kind: outcomes} if verdict.gold.kind else {},
        by_slot=_by_label(*labels),
        by_intent=_by_label(gold_intents, intents, gold_intents & intents),
        by_intent_count={wanted.intents.total(): totals},
    )


def _by_label(
    gold: Iterable[str], predicted: Iterable[str], right: Iterable[str]
) -> dict[str, Matches]:
    wanted, given, both = Counter(gold), Counter(predicted), Counter(right)
    return {label: Matches(wanted[label], given[label], both[label]) for label in wanted | given}


def _totals_table(parts: Mapping[str, Totals], columns: Mapping[str, str]) -> Table:
    rows: Table = [
        [title, part.count, *(percent(getattr(part, name)) for name in columns)]
        for title, part in parts.items()
    ]
    return [["", "utterances", *columns.values()], *rows]


def _matches_table(title: str, parts: Iterable[tuple[str, Matches]]) -> Table:
    rows: Table = [
        [label, part.gold, part.predicted, *map(percent, (part.precision, part.recall, part.f1))]
        for label, part in parts
    ]
    return [[title, "gold", "predicted", "precision", "recall", "F1"], *rows]
