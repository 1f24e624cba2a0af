"""The model that a run goes on from."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

from midword.errors import MidwordError
from midword.runtime.manifest import CONFIG, MANIFEST, MEMORISED, Manifest
from midword.runtime.memorised import Memorised
from midword.schema import Schema
from midword.training.config.io import load_config
from midword.training.config.schema import Config


class CannotGoOnError(Exception):
    """Only training afresh gives a right model. The message says why."""


@dataclass(frozen=True)
class EarlierModel:
    """A model `folder` whose files have been checked."""

    folder: Path
    manifest: Manifest
    digests: dict[str, str]  # of its files, as they were saved

    @classmethod
    def read(cls, folder: Path, schema: Schema) -> "EarlierModel":
        """Open `folder`, to be trained on data with this `schema`."""
        manifest = Manifest.read(folder)
        if (language := manifest.schema.base_language) != schema.base_language:
            raise MidwordError(
                f"{folder} is for the language {language!r}, and this training is for "
                f"{schema.base_language!r}. Give the model's language, or train afresh."
            )
        return cls(folder, manifest, json.loads((folder / MANIFEST).read_bytes())["files"])

    def check_config(self, config: Config) -> None:
        """Raise `CannotGoOnError` unless the model was made by `config`, with whatever seed."""
        path = self.folder / CONFIG
        saved = self.digests.get(CONFIG)
        if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != saved:
            raise CannotGoOnError(f"its {CONFIG} has been changed or removed")
        if replace(load_config(path), seed=config.seed) != config:
            raise CannotGoOnError("it was trained with another config or backbone")

    def examples(self) -> Memorised:
        """The digests and labels of the examples that it was trained on."""
        if self.manifest.wording is None:
            raise CannotGoOnError("an older midword saved it, without a record of its examples")
        if not self.manifest.has_memorised:
            raise CannotGoOnError("with `memorise: false` it keeps no record of its examples")
        return Memorised.read(self.folder / MEMORISED)
