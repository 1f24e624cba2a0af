"""What a data set declares besides its examples."""

import re
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from midword.utterance import Value

TYPES = ("number", "ordinal", "duration", "date", "time", "money", "digits", "code")

_HOURS = re.compile(r"(\d\d?)(?::([0-5]\d))? ?(?:-|–|to) ?(\d\d?)(?::([0-5]\d))?")
_DAY = 24 * 60


class Hours(NamedTuple):
    """A stretch of the day in minutes after midnight, ends included. It may cross midnight."""

    first: int
    last: int

    @classmethod
    def read(cls, text: str) -> "Hours | None":
        """From `text` such as "11:00-23:00"; None if it is not of that form."""
        if not (match := _HOURS.fullmatch(text.strip())):
            return None
        first, last = (int(match[at]) * 60 + int(match[at + 1] or 0) for at in (1, 3))
        return cls(first, last) if first != last and max(first, last) <= _DAY else None

    def holds(self, minute: int) -> bool:
        """Whether that `minute` after midnight is in the stretch."""
        length = self.last - self.first
        return (minute - self.first) % _DAY <= (length if length > 0 else length + _DAY)


class SlotLabel(NamedTuple):
    """What a word is tagged as: a slot, in one of its roles if it has any."""

    name: str
    role: str | None = None


@dataclass(frozen=True)
class IntentSpec:
    """What is declared about an intent."""

    required: tuple[str, ...] = ()
    set: dict[str, Value] = field(default_factory=dict)
    description: str | None = None

    def describes(self, slot: str) -> bool:
        """Whether the `slot` only describes what is acted on, which is what the intent requires."""
        return bool(self.required) and slot not in self.required


@dataclass(frozen=True)
class SlotSpec:
    """What is declared about a slot."""

    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # canonical entry: synonyms
    type: str | None = None
    pattern: str | None = None
    find: str | None = None
    many: bool | None = None  # several values are one list, or else a call each; None if not said
    closed: bool = False  # what is not in `values` has no value
    hours: str | None = None  # where a bare hour falls, as `Hours.read` takes it


@dataclass(frozen=True)
class Usage:
    """What an intent's examples show about one of its slots. Training learns it."""

    hours: tuple[int, ...] = ()  # the hours, of 0 to 23, that a bare hour is taken for
    whole: int | None = None  # what a bare "half" is half of: 100 for a percentage


@dataclass(frozen=True)
class Schema:
    """A data set's language, and its declarations by the name of each intent and slot."""

    language: str | None = None
    intents: dict[str, IntentSpec] = field(default_factory=dict)
    slots: dict[str, SlotSpec] = field(default_factory=dict)
    usage: dict[str, dict[str, Usage]] = field(default_factory=dict)  # by intent, then slot

    @property
    def base_language(self) -> str:
        """`de` for `de-AT`, and English where none is named."""
        return base_language(self.language or "en")

    def to_dict(self) -> dict[str, Any]:
        """The YAML file's own shape, without the examples and without empty fields."""
        return _filled(
            {
                "language": self.language,
                "intents": {name: _filled(asdict(spec)) for name, spec in self.intents.items()},
                "slots": {name: _filled(asdict(spec)) for name, spec in self.slots.items()},
                "usage": {
                    intent: {name: _filled(asdict(each)) for name, each in slots.items()}
                    for intent, slots in self.usage.items()
                },
            }
        )

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Schema":
        """The inverse of `to_dict`. Users' files are checked by `midword.corpus` instead."""
        intents = {
            name: IntentSpec(
                tuple(spec.get("required", ())), spec.get("set", {}), spec.get("description")
            )
            for name, spec in data.get("intents", {}).items()
        }
        slots = {
            name: SlotSpec(
                {entry: tuple(synonyms) for entry, synonyms in spec.get("values", {}).items()},
                spec.get("type"),
                spec.get("pattern"),
                spec.get("find"),
                spec.get("many"),
                spec.get("closed", False),
                spec.get("hours"),
            )
            for name, spec in data.get("slots", {}).items()
        }
        usage = {
            intent: {
                name: Usage(tuple(each.get("hours", ())), each.get("whole"))
                for name, each in learned.items()
            }
            for intent, learned in data.get("usage", {}).items()
        }
        return cls(data.get("language"), intents, slots, usage)


def base_language(code: str) -> str:
    """`de` for the `code` `de-AT`."""
    return code.lower().replace("_", "-").partition("-")[0]


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    # `many: false` says something, unlike the other empty values.
    return {k: v for k, v in fields.items() if v or (k == "many" and v is not None)}
