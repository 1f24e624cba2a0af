"""Turns a sentence into calls for one home."""

import copy
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from hassil.intents import Intents

from midword.home_assistant.home import Area, Home
from midword.home_assistant.recognition import Incomplete, IntentCall, Recognition
from midword.home_assistant.understanding.custom import read_custom
from midword.home_assistant.understanding.folder import read_manifest
from midword.home_assistant.understanding.matching import Matcher
from midword.home_assistant.understanding.reading.reader import Reader
from midword.home_assistant.understanding.sentences import language_variant, load_sentences

LONGEST_TEXT = 500  # characters: half a minute of speech. Matching slows faster than text grows.


class Recogniser:
    """Understands one language in one home. It never changes, so threads may share it."""

    def __init__(
        self, language: str, custom: dict[str, Any], home: Home, folder: Path | None = None
    ) -> None:
        document = load_sentences(language, custom)
        self.language = language
        # Home Assistant's reply templates and the user's own, under `intents` and `errors`.
        self.responses: Mapping[str, Any] = document["responses"]
        self._intents = Intents.from_dict(document)
        self._matcher = Matcher(self._intents, home)
        self._reader = Reader(folder, self._intents, home) if folder else None

    @classmethod
    def open(cls, folder: Path, home: Home) -> Self:
        """The recogniser of the model in `folder`, for `home`."""
        manifest = read_manifest(folder)
        return cls(manifest["language"], manifest["custom"], home, folder)

    @classmethod
    def from_templates(cls, language: str, home: Home, extra: Sequence[Path] = ()) -> Self:
        """A recogniser for `language` and `home` that needs no model, and only matches exactly.

        `extra` are the user's own sentences, as for `ensure_model`.
        """
        language = language_variant(language)
        return cls(language, read_custom(extra, language), home)

    def with_home(self, home: Home) -> Self:
        """The same recogniser for another `home`, or for this one after a change."""
        other = copy.copy(self)
        other._matcher = Matcher(self._intents, home)
        other._reader = self._reader and self._reader.with_home(home)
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
        if len(text) > LONGEST_TEXT:
            return Recognition()
        reader = self._reader
        if reader and pending and (answered := reader.answer(pending, text, area)):
            return answered
        matched = self._matcher.match(text, area) if exact else None
        if reader and (not matched or _free_text(matched)):
            read = reader.read(text, area)
            if not matched or _explains_more(read, matched, text):
                return read
        return Recognition((matched,) if matched else ())


def _free_text(call: IntentCall) -> dict[str, str]:
    return {slot: str(value) for slot, value in call.slots.items() if slot not in call.spoken}


def _explains_more(read: Recognition, matched: IntentCall, text: str) -> bool:
    """Whether a template's free text swallowed another command, a slip or small talk of `text`.

    A template takes "jazz and turn off the lights" for something to play, and "5 minuts" for the
    name of a timer.
    """
    if len(read.calls) != 1:
        return bool(read.calls) and "conversation_command" not in matched.slots
    (call,) = read.calls
    ours, theirs = _free_text(call), _free_text(matched)
    is_mended = read.has_slip or read.has_talk
    if not is_mended or len("".join(ours.values())) >= len("".join(theirs.values())):
        return False
    if not read.has_talk or (call.intent, call.spoken) != (matched.intent, matched.spoken):
        return True
    # Words at the end of a title or a message may be its own, unless a comma parts them from it.
    return ours.keys() != theirs.keys() or all(
        not theirs.get(slot, "").startswith(value) or f"{value}," in text
        for slot, value in ours.items()
    )
