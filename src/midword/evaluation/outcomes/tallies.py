"""How many turns were right, wrong and passed on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from midword.evaluation.counts import Counts, share
from midword.evaluation.outcomes.verdicts import Outcome, Verdict
from midword.evaluation.tables import Table, percent

SHARES = ("right", "wrong", "passed_on")


@dataclass(frozen=True)
class Tally(Counts):
    """The outcomes of some turns. The three shares add up to 1, or are None without turns."""

    count: int = 0
    right_count: int = 0
    wrong_count: int = 0
    acted_count: int = 0  # turns on which a complete call was made

    @property
    def right(self) -> float | None:
        return share(self.right_count, self.count)

    @property
    def wrong(self) -> float | None:
        return share(self.wrong_count, self.count)

    @property
    def passed_on(self) -> float | None:
        return share(self.count - self.right_count - self.wrong_count, self.count)

    def to_dict(self) -> dict[str, Any]:
        return self._pick("count", *SHARES)


@dataclass(frozen=True)
class Outcomes(Counts):
    """The outcomes of the turns that ask for something, and of those that do not.

    `right`, `wrong` and `passed_on` are shares of both together.
    """

    requests: Tally = Tally()
    non_requests: Tally = Tally()

    @property
    def turns(self) -> Tally:
        return self.requests + self.non_requests

    @property
    def right(self) -> float | None:
        return self.turns.right

    @property
    def wrong(self) -> float | None:
        return self.turns.wrong

    @property
    def passed_on(self) -> float | None:
        return self.turns.passed_on

    @property
    def coverage(self) -> float | None:
        """The share of all turns on which a call was made."""
        return share(self.turns.acted_count, self.turns.count)

    @property
    def error_rate(self) -> float | None:
        """The share of wrong turns among those on which a call was made."""
        return share(self.turns.wrong_count, self.turns.acted_count)

    def to_dict(self) -> dict[str, Any]:
        parts = {"requests": self.requests.to_dict(), "non_requests": self.non_requests.to_dict()}
        return self._pick(*SHARES, "coverage", "error_rate") | parts


def count_outcome(verdict: Verdict) -> Outcomes:
    """The outcomes of the one turn that `verdict` is about."""
    right, wrong = (int(verdict.outcome is each) for each in (Outcome.RIGHT, Outcome.WRONG))
    tally = Tally(1, right, wrong, int(bool(verdict.made)))
    return Outcomes(requests=tally) if verdict.wanted else Outcomes(non_requests=tally)


def outcome_table(whole: Outcomes, parts: Mapping[str, Outcomes]) -> Table:
    """The requests of `whole` and of each of its named `parts`, and then the non-requests."""
    rows: Table = [["", "turns", "right", "wrong", "passed on"]]
    for side in ("requests", "non_requests"):
        named = [(side.replace("_", "-"), whole), *((f"  {k}", v) for k, v in parts.items())]
        for title, outcomes in named:
            if (tally := getattr(outcomes, side)).count:
                rows.append([title, tally.count, *(percent(getattr(tally, s)) for s in SHARES)])
    return rows
