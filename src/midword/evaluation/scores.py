"""Scores of finished results against gold."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from midword.evaluation.counts import Counts, Matches, share
from midword.evaluation.matching import check_aligned, read_pair, same_frames, slot_label
from midword.evaluation.tables import percent, table
from midword.utterance import Utterance

HEADLINES = {
    "slot_f1": "slot F1",
    "intent_accuracy": "intent accuracy",
    "overall_accuracy": "overall accuracy",
    "exact_frames": "exact frames",
}


@dataclass(frozen=True)
class Totals(Counts):
    """Scores over some utterances, as fractions; None where there is nothing to measure."""

    count: int = 0
    slots: Matches = Matches()
    with_intents: int = 0  # this and the rest count utterances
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
        return share(self.slots_right if self._slots_only else self.both_right, self.count)

    @property
    def exact_frames(self) -> float | None:
        return share(self.slots_right if self._slots_only else self.frames_right, self.count)

    @property
    def _slots_only(self) -> bool:
        # Gold with neither intents nor slots is different: it says that no intent is right.
        return self.slots.gold > 0 and not self.with_intents

    def to_dict(self) -> dict[str, Any]:
        return self._pick("count", *HEADLINES, "slot_precision", "slot_recall")

    def summary(self) -> str:
        """The headline scores on one line, as percentages."""
        values = ((title, getattr(self, name)) for name, title in HEADLINES.items())
        parts = [f"{title} {percent(value)}" for title, value in values if value is not None]
        return ", ".join([*parts, f"{self.count} utterance{'' if self.count == 1 else 's'}"])


@dataclass(frozen=True)
class Scores(Totals):
    """The totals, and the same by slot label, by intent and by number of gold intents."""

    by_slot: dict[str, Matches] = field(default_factory=dict)
    by_intent: dict[str, Matches] = field(default_factory=dict)
    by_intent_count: dict[int, Totals] = field(default_factory=dict)
    by_noise: dict[str, Totals] = field(default_factory=dict)  # only where it was asked for

    def totals(self) -> Totals:
        return Totals(*(getattr(self, each.name) for each in fields(Totals)))

    def to_dict(self) -> dict[str, Any]:
        names = ["by_slot", "by_intent", "by_intent_count"] + ["by_noise"] * bool(self.by_noise)
        return super().to_dict() | {
            name: {str(key): part.to_dict() for key, part in sorted(parts.items())}
            for name, parts in self._pick(*names).items()
        }

    def __str__(self) -> str:
        rows = [["", "utterances", *HEADLINES.values()], _totals_row("all", self)]
        if len(self.by_intent_count) > 1:
            for count, totals in sorted(self.by_intent_count.items()):
                rows.append(_totals_row(f"{count} intent{'' if count == 1 else 's'}", totals))
        rows += [_totals_row(f"with {kind}", totals) for kind, totals in self.by_noise.items()]
        tables = [table(rows)]
        if self.by_intent:
            tables.append(_matches_table("intent", sorted(self.by_intent.items())))
        if self.by_slot:
            slots = [*sorted(self.by_slot.items()), ("all slots", self.slots)]
            tables.append(_matches_table("slot", slots))
        return "\n\n".join(tables)


def score(gold: Sequence[Utterance], predicted: Sequence[Utterance]) -> Scores:
    """Score predictions against the gold utterances with the same words, in the same order."""
    check_aligned(gold, predicted)
    return sum(map(_score_one, gold, predicted), Scores())


def _score_one(gold: Utterance, predicted: Utterance) -> Scores:
    wanted, given = read_pair(gold, predicted)
    gold_slots, slots = wanted.slots, given.slots
    gold_intents, intents = set(wanted.intents), set(given.intents)
    totals = Totals(
        count=1,
        slots=Matches(len(gold_slots), len(slots), len(gold_slots & slots)),
        with_intents=int(bool(gold_intents)),
        slots_right=int(gold_slots == slots),
        intents_right=int(gold_intents == intents),
        both_right=int(gold_slots == slots and gold_intents == intents),
        frames_right=int(same_frames(wanted, given)),
    )
    labels = (map(slot_label, found) for found in (gold_slots, slots, gold_slots & slots))
    return Scores(
        **vars(totals),
        by_slot=_by_label(*labels),
        by_intent=_by_label(gold_intents, intents, gold_intents & intents),
        by_intent_count={wanted.intents.total(): totals},
    )


def _by_label(
    gold: Iterable[str], predicted: Iterable[str], right: Iterable[str]
) -> dict[str, Matches]:
    wanted, given, both = Counter(gold), Counter(predicted), Counter(right)
    return {label: Matches(wanted[label], given[label], both[label]) for label in wanted | given}


def _totals_row(title: str, totals: Totals) -> list[str]:
    return [title, str(totals.count), *(percent(getattr(totals, name)) for name in HEADLINES)]


def _matches_table(title: str, parts: Iterable[tuple[str, Matches]]) -> str:
    rows = [
        [label, part.gold, part.predicted, *map(percent, (part.precision, part.recall, part.f1))]
        for label, part in parts
    ]
    return table([[title, "gold", "predicted", "precision", "recall", "F1"], *rows])
