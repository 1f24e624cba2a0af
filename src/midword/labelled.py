"""A row of data that says more than its frames."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from midword.calls import Call
from midword.utterance import Utterance


@dataclass(frozen=True, slots=True)
class LabelledUtterance(Utterance):
    """An utterance with the `calls` that it asks for, its `kind`, or its own clock.

    Calls hold resolved values, and say nothing of where they are in the text. A row that gives
    only calls is not `marked`: each of its frames has an intent, but no offsets and no slots.
    """

    calls: tuple[Call, ...] | None = None
    marked: bool = True  # whether the frames mark the slots
    kind: str | None = None  # the group that the row is scored in
    now: datetime | None = None  # the clock that its dates and times are read against

    def to_dict(self) -> dict[str, Any]:
        row = Utterance.to_dict(self) if self.marked else {"text": self.text}
        given = {
            "kind": self.kind,
            "now": self.now and self.now.isoformat(),
            "calls": None if self.calls is None else [list(call) for call in self.calls],
        }
        return row | {key: value for key, value in given.items() if value is not None}


def labelled(row: Utterance) -> LabelledUtterance:
    """`row` itself, or a copy of a plain utterance that has no calls, kind or clock."""
    if isinstance(row, LabelledUtterance):
        return row
    return LabelledUtterance(row.text, row.frames, row.unparsed, row.origin)
