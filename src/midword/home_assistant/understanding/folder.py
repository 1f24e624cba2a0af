"""The model folder, and when it has to be made again."""

import json
import logging
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from midword.errors import MidwordError
from midword.extras import need_extra
from midword.home_assistant.home import Home
from midword.home_assistant.understanding.custom import read_custom
from midword.home_assistant.understanding.sentences import language_variant
from midword.training.export.atomic_folder import replacing

MANIFEST, KNOWLEDGE, WEIGHTS = "home-assistant.json", "knowledge.json", "network.npz"
_RECIPE = 3  # raised whenever a change to training or to our wording outdates older models
_STEPS = 12_000

logger = logging.getLogger(__name__)


def ensure_model(
    folder: Path, home: Home, language: str, extra: Sequence[Path] = (), steps: int = _STEPS
) -> None:
    """Train a model for `language` into `folder`, unless it holds one that is up to date.

    `extra` are `custom_sentences` and midword examples, as files or folders. `steps` is how many
    batches to train for. The network learns no names, so `home` plays no part in it.
    """
    language = language_variant(language)
    manifest = {
        "recipe": _RECIPE,
        "sentences": version("home-assistant-intents"),
        "language": language,
        "steps": steps,
        "custom": read_custom(extra, language),
        "files": [KNOWLEDGE, WEIGHTS],
    }
    written = json.dumps(manifest, ensure_ascii=False, default=str).encode()
    is_whole = all((folder / name).is_file() for name in (MANIFEST, KNOWLEDGE, WEIGHTS))
    if is_whole and (folder / MANIFEST).read_bytes() == written:
        return
    need_extra("train")
    with replacing(folder, MANIFEST) as new:
        logger.info("Training a model for %s in %s. This takes a few minutes.", language, folder)
        (new / MANIFEST).write_bytes(written)
        # In a process of its own, which takes torch's memory with it when it ends.
        command = [sys.executable, "-P", "-m", f"{__package__}.training", str(new)]
        if code := subprocess.run(command, check=False).returncode:
            cause = (
                "It was killed, perhaps for lack of memory" if code < 0 else "See its message above"
            )
            raise MidwordError(f"Training failed, so {folder} is unchanged. {cause}.")


def read_manifest(folder: Path) -> dict[str, Any]:
    """What the model in `folder` was trained on."""
    try:
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        raise MidwordError(
            f"{folder} is not a model for Home Assistant ({error}). Train one into a new folder."
        ) from error
    return manifest
