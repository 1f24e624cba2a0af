"""Read and write configs as YAML."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from midword.errors import MidwordError
from midword.training.config.schema import Config
from midword.training.config.validation import overlay

_PRESETS = Path(__file__).parent / "presets"


def load_config(source: str | os.PathLike[str] = "default", **overrides: Any) -> Config:
    """The preset or file that `source` names, with the `overrides` that are not None."""
    given = {key: value for key, value in overrides.items() if value is not None}
    return overlay(_load(os.fspath(source)), given)


def dump_config(config: Config) -> str:
    """Every setting of `config`, as YAML that `load_config` reads back."""
    return yaml.safe_dump({"extends": "default", **asdict(config)}, sort_keys=False)


def changed(config: Config, settings: dict[str, Any]) -> Config:
    """`config` with other values for `settings`, which are named as in `reviser.rate`."""
    for name, value in settings.items():
        for key in reversed(name.split(".")):
            value = {key: value}
        config = overlay(config, value)
    return config


def check_replaceable(path: Path) -> None:
    """Refuse a `path` that holds anything but a config, such as a data file."""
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
    """Write `config` to `path`, replacing what is there."""
    try:
        path.write_text(dump_config(config), encoding="utf-8")
    except OSError as error:
        raise MidwordError(f"Cannot write {path}: {error.strerror}. Choose another file.") from None


def _names() -> list[str]:
    return ["default", *sorted(path.stem for path in _PRESETS.glob("*.yml"))]


def _load(source: str) -> Config:
    if source == "default":
        return Config()
    path = _PRESETS / f"{source}.yml" if source in _names() else Path(source)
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
        return overlay(_load(base), data)
    except MidwordError as error:
        raise MidwordError(f"{path}: {error}") from None


def _listed() -> str:
    return ", ".join(_names())
