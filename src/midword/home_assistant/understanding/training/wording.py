"""People's own ways to ask, which Home Assistant's templates lack. They are only trained on."""

from dataclasses import dataclass
from typing import Any

from hassil.intents import Intents

from midword.augment.language import Phrases, phrases
from midword.languages import language_data
from midword.schema import base_language
from midword.text.words import plain

OTHER = "Other"  # the intent of speech that is like a command and is none
TALK = "Talk"  # the intent of small talk


@dataclass(frozen=True)
class Wording:
    """A language's `home_assistant.yml`, which `languages/en` explains. It may have none."""

    intents: Intents
    values: dict[str, Phrases]  # for the slots that take any words
    openings: Phrases  # small talk before a command
    closings: Phrases
    names: tuple[str, ...]  # words for places and things


def load_wording(document: dict[str, Any]) -> Wording:
    """The wording for the language of `document`, whose lists and rules it may use."""
    data = language_data(base_language(document["language"]), "home_assistant")
    intents: dict[str, Any] = {
        name: {"data": [{"sentences": data.get(name.lower(), [])}]} for name in (OTHER, TALK)
    }
    for entry in data.get("commands", ()):
        block = {key: entry[key] for key in ("sentences", "slots", "response") if key in entry}
        block["requires_context"] = {"domain": entry["domains"]} if "domains" in entry else {}
        intents.setdefault(entry["intent"], {"data": []})["data"].append(block)
    lists = {
        name: {"values": [{"in": said, "out": _value(out)} for out, said in values.items()]}
        for name, values in data.get("lists", {}).items()
    }
    own = {
        "language": document["language"],
        "intents": intents,
        "lists": document.get("lists", {}) | lists,
        "expansion_rules": document.get("expansion_rules", {}) | data.get("rules", {}),
    }
    values = {slot: phrases(said.split(",")) for slot, said in data.get("values", {}).items()}
    openings, closings = (phrases(data.get(key, "").split(",")) for key in ("openings", "closings"))
    names = tuple(plain(data.get("names", "")).split())
    return Wording(Intents.from_dict(own), values, openings, closings, names)


def _value(text: str) -> str | int:
    return int(text) if text.isdecimal() else text
