"""The frozen types for gold and predicted utterances, and their JSON shape."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

Value = str | int | float | bool | None

# Legal inside a JSON string, but many programs would end the line there.
_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of text, in code points. In `unparsed`, `reason` says why it gave no frame."""

    start: int
    end: int
    reason: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Slot:
    """An argument of a command. One that the intent sets by itself has no offsets or text."""

    name: str
    start: int | None
    end: int | None
    text: str | None
    value: Value
    confidence: float | None = None
    role: str | None = None
    unit: str | None = None  # the currency of money
    until: str | None = None  # the end of a period
    many: bool = False  # one of a list of values in a single call, and not a target of its own

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "start": self.start,
            "end": self.end,
            "text": self.text,
            "value": self.value,
            **_known(confidence=self.confidence, role=self.role, unit=self.unit, until=self.until),
            **({"many": True} if self.many else {}),
        }


@dataclass(frozen=True, slots=True)
class Frame:
    """One command with its own slots.

    Offsets are None only in gold data that says which slots each command owns but not where
    the commands meet. `id` and `stable` are set by streams and play no part in equality.
    """

    intent: str | None
    start: int | None
    end: int | None
    slots: tuple[Slot, ...] = ()
    confidence: float | None = None
    missing: tuple[str, ...] = ()
    id: int | None = field(default=None, compare=False)
    stable: bool | None = field(default=None, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "intent": self.intent,
            "start": self.start,
            "end": self.end,
            **_known(confidence=self.confidence),
            "missing": list(self.missing),
            "slots": [slot.to_dict() for slot in self.slots],
            **_known(id=self.id, stable=self.stable),
        }


@dataclass(frozen=True, slots=True)
class Utterance:
    """A text and its frames, in spoken order. `origin` is the `file:line` it was read from."""

    text: str
    frames: tuple[Frame, ...] = ()
    unparsed: tuple[Span, ...] = ()
    origin: str = field(default="", compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "frames": [frame.to_dict() for frame in self.frames],
            "unparsed": [
                {"start": span.start, "end": span.end, **_known(reason=span.reason)}
                for span in self.unparsed
            ],
        }


@dataclass(frozen=True, slots=True)
class Event:
    """What happened to a frame of a stream."""

    type: Literal["added", "changed", "stable", "removed"]
    frame: Frame

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, "frame": self.frame.to_dict()}


@dataclass(frozen=True, slots=True)
class Update(Utterance):
    """A stream's result so far. `revised` says whether this update called the reviser."""

    final: bool = False
    events: tuple[Event, ...] = ()
    revised: bool = False

    def to_dict(self) -> dict[str, Any]:
        events = [event.to_dict() for event in self.events]
        return {**Utterance.to_dict(self), "final": self.final, "events": events}


def json_line(row: object) -> str:
    return json.dumps(row, ensure_ascii=False).translate(_ESCAPES)


def _known(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
