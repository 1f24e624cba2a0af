"""Turns a sentence into calls for one home."""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from hassil.intents import Intents

from midword.home_assistant.home import Area, Home
from midword.home_assistant.recognition import Incomplete, Recognition
from midword.home_assistant.understanding.folder import read_manifest
from midword.home_assistant.understanding.matching import Matcher
from midword.home_assistant.understanding.sentences import (
    language_variant,
    load_sentences,
    read_custom,
)


class Recogniser:
    """Understands one language in one home. It never changes, so threads may share it."""

    def __init__(self, language: str, custom: dict[str, Any], home: Home) -> None:
        document = load_sentences(language, custom)
        self.language = language
        # Home Assistant's reply templates and the user's own, under `intents` and `errors`.
        self.responses: Mapping[str, Any] = document["responses"]
        self._intents = Intents.from_dict(document)
        self._matcher = Matcher(self._intents, home)

    @classmethod
    def open(cls, folder: Path, home: Home) -> Self:
        """The recogniser of the model in `folder`, for `home`."""
        manifest = read_manifest(folder)
        return cls(manifest["language"], manifest["custom"], home)

    @classmethod
    def from_templates(cls, language: str, home: Home, extra: Sequence[Path] = ()) -> Self:
        """A recogniser that needs no model, and knows only what the templates match exactly."""
        return cls(language_variant(language), read_custom(extra), home)

    def with_home(self, home: Home) -> Self:
        """The same recogniser for another home, or for this one after a change."""
        other = copy.copy(self)
        other._matcher = Matcher(self._intents, home)
        return other

    def recognise(
        self,
        text: str,
        *,
        area: Area | None = None,
        pending: Incomplete | None = None,
        exact: bool = True,
    ) -> Recognition:
        """What `text` asks for.

        `area` is the room that it was said in, and `pending` the call whose slot was just asked
        for. With `exact` off, no template is matched.
        """
        call = self._matcher.match(text, area) if exact else None
        return Recognition((call,) if call else ())
