"""The sentences that one model mends and breaks, against another."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from midword.evaluation.counts import Counts
from midword.evaluation.outcomes.verdicts import Outcome, Verdict


class Change(NamedTuple):
    """A sentence's verdict under the other model, and under the one that is scored."""

    before: Verdict
    after: Verdict

    @property
    def text(self) -> str:
        return self.after.gold.text

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "origin": self.after.gold.origin,
            "gold": [list(call) for call in self.after.wanted],
            "before": self.before.to_dict(),
            "after": self.after.to_dict(),
        }

    def details(self) -> dict[str, str]:
        """What gold and each model made of the sentence, under a title each."""
        return {
            "gold": self.after.describe_wanted(),
            "before": f"{self.before.outcome}: {self.before.describe_given()}",
            "now": f"{self.after.outcome}: {self.after.describe_given()}",
        }


@dataclass(frozen=True)
class Comparison(Counts):
    """The sentences whose outcome got better, and worse. Right beats passed on beats wrong."""

    mended: tuple[Change, ...] = ()
    broken: tuple[Change, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {name: [each.to_dict() for each in changes] for name, changes in vars(self).items()}

    def __str__(self) -> str:
        lines = []
        for title, changes in vars(self).items():
            for change in changes:
                lines.append(f"{title}: {change.text}  ({change.after.gold.origin})")
                lines += (f"  {side:<6}  {said}" for side, said in change.details().items())
        lines.append(f"{len(self.mended)} mended, {len(self.broken)} broken")
        return "\n".join(lines)


def compare(before: Iterable[Verdict], after: Iterable[Verdict]) -> Comparison:
    """What changed between two models' verdicts on the same rows, `before` and `after`."""
    rank = list(Outcome).index
    changes = [Change(*pair) for pair in zip(before, after, strict=True)]
    return Comparison(
        tuple(each for each in changes if rank(each.after.outcome) < rank(each.before.outcome)),
        tuple(each for each in changes if rank(each.after.outcome) > rank(each.before.outcome)),
    )
