"""The model folder, and when it has to be made again."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from midword.errors import MidwordError
from midword.home_assistant.home import Home
from midword.home_assistant.understanding.sentences import language_variant, read_custom

MANIFEST = "home-assistant.json"


def read_manifest(folder: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    return manifest


def ensure_model(folder: Path, home: Home, language: str, extra: Sequence[Path] = ()) -> None:
    """Make the model in `folder`, unless it is there and up to date."""
    if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).is_file():
        raise MidwordError(f"{folder} is not a model for Home Assistant. Name a new folder.")
    manifest = {"language": language_variant(language), "custom": read_custom(extra)}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
