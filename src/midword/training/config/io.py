"""Read and write configs as YAML."""

import os
from dataclasses import asdict, is_dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import yaml

from midword.errors import MidwordError
from midword.training.config.schema import Config

_NAMED = Path(__file__).parent / "presets"


def load_config(source: str | os.PathLike[str] = "default", **overrides: Any) -> Config:
    """A named config or a file, with the overrides that are not None laid over it."""
    given = {key: value for key, value in overrides.items() if value is not None}
    config: Config = _merge(_load(os.fspath(source)), given, "")
    return config


def dump_config(config: Config) -> str:
    return yaml.safe_dump({"extends": "default", **asdict(config)}, sort_keys=False)


def changed(config: Config, settings: dict[str, Any]) -> Config:
    """With other values for settings named as in `reviser.rate`."""
    for name, value in settings.items():
        for key in reversed(name.split(".")):
            value = {key: value}
        config = _merge(config, value, "")
    return config


def check_replaceable(path: Path) -> None:
    """Keeps a config from being written over a data file."""
    if not path.parent.is_dir():
        raise MidwordError(f"{path}: its folder does not exist. Make it, or choose another file.")
    try:
        if path.exists():
            _load(str(path.resolve()))
    except MidwordError:
        raise MidwordError(
            f"{path} is not a config, so it is not replaced. Choose another file."
        ) from None


def save_config(config: Config, path: Path) -> None:
    try:
        path.write_text(dump_config(config), encoding="utf-8")
    except OSError as error:
        raise MidwordError(f"Cannot write {path}: {error.strerror}. Choose another file.") from None


def _names() -> list[str]:
    return ["default", *sorted(path.stem for path in _NAMED.glob("*.yml"))]


def _load(source: str) -> Config:
    if source == "default":
        return Config()
    path = _NAMED / f"{source}.yml" if source in _names() else Path(source)
    if not path.is_file():
        raise MidwordError(f"No config {source!r}. Give a YAML file or one of: {_listed()}.")
    try:
        data = yaml.safe_load(path.read_text(encoding="utf-8-sig")) or {}
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        problem = " ".join(str(error).split())
        raise MidwordError(f"{path} is not readable YAML: {problem}. Correct the file.") from error
    try:
        if not isinstance(data, dict):
            raise MidwordError("a config is a set of `key: value` lines.")
        base = data.pop("extends", "default")
        if base not in _names():
            raise MidwordError(f"`extends` is {base!r}, and must be one of: {_listed()}.")
        config: Config = _merge(_load(base), data, "")
    except MidwordError as error:
        raise MidwordError(f"{path}: {error}") from None
    return config


def _listed() -> str:
    return ", ".join(_names())


def _merge(base: Any, data: dict[str, Any], prefix: str) -> Any:
    hints = get_type_hints(type(base), include_extras=True)
    changes = {}
    for key, value in data.items():
        if key not in hints:
            close = get_close_matches(str(key), hints, 1)
            advice = f"Did you mean `{close[0]}`?" if close else f"Use: {', '.join(hints)}."
            raise MidwordError(f"unknown setting `{prefix}{key}`. {advice}")
        changes[key] = _convert(hints[key], getattr(base, key), value, prefix + key)
    return replace(base, **changes)


def _convert(hint: Any, current: Any, value: Any, name: str) -> Any:
    if get_origin(hint) in (Union, UnionType):
        if value is None or value is False:
            return None
        hint = next(option for option in get_args(hint) if option is not NoneType)
    if isinstance(hint, type) and is_dataclass(hint):
        if value is True or isinstance(value, dict):
            return _merge(current or hint(), {} if value is True else value, f"{name}.")
        wanted = f"a group of settings ({', '.join(get_type_hints(hint))})"
    elif get_origin(hint) is Literal:
        if value in get_args(hint):
            return value
        wanted = f"one of {', '.join(get_args(hint))}"
    elif get_origin(hint) is Annotated:
        kind, low, high = get_args(hint)
        try:
            # By way of text: YAML reads 1e-4 as a string, and 2.5 or true is no whole number.
            if low <= (number := kind(str(value))) <= high:
                return number
        except ValueError:
            pass
        wanted = f"a {'whole ' if kind is int else ''}number from {low} to {high}"
    elif isinstance(value, hint):
        return value
    else:
        wanted = "true or false" if hint is bool else "text"
    raise MidwordError(f"`{name}` must be {wanted}, not {value!r}.")
