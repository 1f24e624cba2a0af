"""Counts that add up, so that the scores of parts give the scores of the whole."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self


def share(part: float, whole: float) -> float | None:
    """`part` as a fraction of `whole`, or None where there is no whole."""
    return part / whole if whole else None


def mean(values: Sequence[float]) -> float | None:
    return share(sum(values), len(values))


@dataclass(frozen=True)
class Counts:
    """A record of counts. It adds field by field, and dictionaries key by key."""

    def __add__(self, other: Self) -> Self:
        names = (field.name for field in fields(self))
        return type(self)(*(_add(getattr(self, name), getattr(other, name)) for name in names))

    def __sub__(self, other: Self) -> Self:
        names = (field.name for field in fields(self))
        return type(self)(*(getattr(self, name) - getattr(other, name) for name in names))

    def _pick(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}


def _add(left: Any, right: Any) -> Any:
    if left is None or right is None:
        return left or right
    if not isinstance(left, dict):
        return left + right
    return left | {key: left[key] + value if key in left else value for key, value in right.items()}


@dataclass(frozen=True)
class Matches(Counts):
    """How many things were in gold, how many were predicted, and how many were in both."""

    gold: int = 0
    predicted: int = 0
    right: int = 0

    @property
    def precision(self) -> float | None:
        return share(self.right, self.predicted)

    @property
    def recall(self) -> float | None:
        return share(self.right, self.gold)

    @property
    def f1(self) -> float | None:
        return share(2 * self.right, self.gold + self.predicted)

    def to_dict(self) -> dict[str, Any]:
        return self._pick("f1", "precision", "recall", "gold", "predicted", "right")
