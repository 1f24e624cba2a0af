"""What a data set declares besides its examples."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from midword.utterance import Value

TYPES = ("number", "ordinal", "duration", "date", "time", "money")


class SlotLabel(NamedTuple):
    """What a word is tagged as: a slot, in one of its roles if it has any."""

    name: str
    role: str | None = None


@dataclass(frozen=True)
class IntentSpec:
    required: tuple[str, ...] = ()
    set: dict[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class SlotSpec:
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # canonical entry: synonyms
    type: str | None = None
    pattern: str | None = None
    find: str | None = None


@dataclass(frozen=True)
class Schema:
    language: str | None = None
    intents: dict[str, IntentSpec] = field(default_factory=dict)
    slots: dict[str, SlotSpec] = field(default_factory=dict)

    @property
    def base_language(self) -> str:
        """`de` for `de-AT`, and English where none is named."""
        return (self.language or "en").lower().replace("_", "-").partition("-")[0]

    def to_dict(self) -> dict[str, Any]:
        """The YAML file's own shape, without the examples and without empty fields."""
        return _filled(
            {
                "language": self.language,
                "intents": {name: _filled(asdict(spec)) for name, spec in self.intents.items()},
                "slots": {name: _filled(asdict(spec)) for name, spec in self.slots.items()},
            }
        )

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Schema":
        """The inverse of `to_dict`. Users' files are checked by `midword.corpus` instead."""
        intents = {
            name: IntentSpec(tuple(spec.get("required", ())), spec.get("set", {}))
            for name, spec in data.get("intents", {}).items()
        }
        slots = {
            name: SlotSpec(
                {entry: tuple(synonyms) for entry, synonyms in spec.get("values", {}).items()},
                spec.get("type"),
                spec.get("pattern"),
                spec.get("find"),
            )
            for name, spec in data.get("slots", {}).items()
        }
        return cls(data.get("language"), intents, slots)


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
