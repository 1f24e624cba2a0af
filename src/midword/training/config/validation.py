"""Laying a user's settings over a config. Pydantic checks them, and this words its findings."""

from collections.abc import Mapping
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any

from pydantic import TypeAdapter, ValidationError

from midword.errors import MidwordError
from midword.training.config.schema import Config

Spec = dict[str, Any]  # the JSON Schema of a setting, or of a group of them

_ADAPTER = TypeAdapter(Config)
_CONFIG_SPEC = _ADAPTER.json_schema()
_NUMBERS = {"integer": "a whole number", "number": "a number"}


def overlay(config: Config, settings: Mapping[Any, Any]) -> Config:
    """`config` with `settings` in place of its own. A group changes only what it names."""
    try:
        return _ADAPTER.validate_python(_merged(_CONFIG_SPEC, asdict(config), settings))
    except ValidationError as error:
        raise MidwordError(_explained(error.errors()[0]["loc"], settings)) from None


def _merged(group: Spec, current: Mapping[str, Any], settings: Mapping[Any, Any]) -> dict[str, Any]:
    """Also reads YAML's short forms: `false` switches off, and `true` switches a group on."""
    merged = dict(current)
    for key, value in settings.items():
        declared = group["properties"].get(key, {})
        spec = _resolved(declared)
        if value is False and "anyOf" in declared:
            value = None
        elif "properties" in spec and (value is True or isinstance(value, dict)):
            value = _merged(spec, current.get(key) or {}, {} if value is True else value)
        elif spec.get("type") in _NUMBERS and value is not None:
            value = str(value)  # or pydantic would take `true` for 1
        merged[str(key)] = value
    return merged


def _resolved(declared: Spec) -> Spec:
    """A setting's own schema, without the "or null" around it and the reference to it."""
    spec: Spec = declared.get("anyOf", [declared])[0]
    return _CONFIG_SPEC["$defs"][spec["$ref"].rpartition("/")[2]] if "$ref" in spec else spec


def _explained(path: tuple[int | str, ...], settings: Mapping[Any, Any]) -> str:
    """What is wrong with the setting at `path`, and what it should be."""
    name, spec = ".".join(map(str, path)), _CONFIG_SPEC
    given: Any = settings
    for key in path:
        known = spec["properties"]
        if key not in known:
            close = get_close_matches(str(key), known, 1)
            advice = f"Did you mean `{close[0]}`?" if close else f"Use: {', '.join(known)}."
            return f"unknown setting `{name}`. {advice}"
        spec, given = _resolved(known[key]), given[key]
    return f"`{name}` must be {_wanted(spec)}, not {given!r}."


def _wanted(spec: Spec) -> str:
    if "properties" in spec:
        return f"a group of settings ({', '.join(spec['properties'])})"
    if "enum" in spec:
        return f"one of {', '.join(spec['enum'])}"
    if spec["type"] in _NUMBERS:
        # Some versions of pydantic give a bound of 1 as 1.0.
        least, most = (str(spec[end]).removesuffix(".0") for end in ("minimum", "maximum"))
        return f"{_NUMBERS[spec['type']]} from {least} to {most}"
    return "true or false" if spec["type"] == "boolean" else "text"
