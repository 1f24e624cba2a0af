"""Frames as OpenAI-style tool calls, and a model's intents as the tools."""

import hashlib
import json
import re
import uuid
from collections.abc import Iterable
from typing import Any

from midword.calls import argument_name, calls
from midword.runtime.parser import Parser
from midword.schema import IntentSpec, SlotSpec
from midword.utterance import Frame

_LONGEST_NAME = 64
_MOST_EXAMPLES = 20
_TYPES = {
    "number": {"type": "number"},
    "ordinal": {"type": "integer"},
    "money": {"type": "number"},
    "duration": {"type": "number", "description": "In seconds."},
    "date": {"type": "string", "description": "An ISO 8601 date."},
    "time": {"type": "string", "description": "An ISO 8601 date and time."},
    "digits": {"type": "string", "description": "Digits only."},
    "code": {"type": "string", "description": "Capital letters and digits."},
}
_BESIDES = {
    "money": ("unit", "An ISO 4217 currency code."),
    **dict.fromkeys(("date", "time"), ("until", "The end, if it is a period.")),
}


def tool_calls(frames: Iterable[Frame]) -> list[dict[str, Any]]:
    """One call for each target of each of the `frames`. An incomplete frame gives none."""
    return [
        {
            "id": f"call_{uuid.uuid4().hex[:24]}",
            "type": "function",
            "function": {
                "name": _function_name(call.intent),
                "arguments": json.dumps(call.arguments, ensure_ascii=False),
            },
        }
        for call in calls(frames)
    ]


def tool_definitions(parser: Parser) -> list[dict[str, Any]]:
    """The `parser`'s intents as the tools that `tool_calls` calls, for an LLM to call too."""
    labels, schema = parser.manifest.labels, parser.manifest.schema
    lists = parser.lists
    anywhere = [name for name, spec in schema.slots.items() if spec.find]
    learned = {slot.name for slot in labels.slots}
    anywhere += [
        name for name, spec in schema.slots.items() if spec.pattern and name not in learned
    ]
    tools = []
    for intent, seen in zip(labels.intents, labels.seen, strict=True):
        if intent is None:
            continue
        spec = schema.intents.get(intent, IntentSpec())
        slots: list[tuple[str, str | None]] = [labels.slots[place] for place in seen]
        marked = {name for name, _ in slots}
        slots += [(name, None) for name in (*spec.required, *anywhere) if name not in marked]
        properties = {name: {"default": value} for name, value in spec.set.items()}
        for name, role in slots:
            slot = schema.slots.get(name, SlotSpec())
            entries = list(lists.get(name, ()))
            for key, one in _properties(argument_name(name, role), slot, entries).items():
                properties[key] = properties.get(key, {}) | _repeated(one, slot, name, spec)
        required = [name for name in spec.required if name in properties]
        function = {
            "name": _function_name(intent),
            "description": spec.description or _in_words(intent),
            "parameters": {"type": "object", "properties": properties, "required": required},
        }
        tools.append({"type": "function", "function": function})
    return tools


def _function_name(intent: str) -> str:
    """OpenAI's rule for names. One that has to change gets a suffix, so that no two meet."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", intent)
    if name == intent and len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 7]}_{hashlib.sha256(intent.encode()).hexdigest()[:6]}"


def _in_words(intent: str) -> str:
    return re.sub(r"[_\W]+|(?<=[a-z])(?=[A-Z])", " ", intent).strip().capitalize()


def _properties(key: str, spec: SlotSpec, entries: list[str]) -> dict[str, Any]:
    """The JSON Schema of one value of a slot, and of its currency or end."""
    own: dict[str, Any] = dict(_TYPES.get(spec.type or "", {"type": "string"}))
    if entries and not spec.type:
        # An open list is no enum, since a value that is not in it is passed on as it was said.
        own |= {"enum": entries} if spec.closed else {"examples": entries[:_MOST_EXAMPLES]}
    elif spec.pattern and spec.type in (None, "digits", "code"):
        # In words, since Python's patterns are not all valid in JSON Schema.
        own["description"] = f"Matches the regular expression {spec.pattern}"
    if spec.type not in _BESIDES:
        return {key: own}
    suffix, about = _BESIDES[spec.type]
    return {key: own, f"{key}_{suffix}": {"type": "string", "description": about}}


def _repeated(one: dict[str, Any], slot: SlotSpec, name: str, intent: IntentSpec) -> dict[str, Any]:
    """The schema of an argument whose values each have the schema `one`."""
    several = {"type": "array", "items": one}
    if slot.many is None and intent.describes(name):  # a list only when it is repeated
        return {"anyOf": [one, several]}
    return several if slot.many else one
