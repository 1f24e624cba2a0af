"""Home Assistant's sentence templates for a language, with a user's own merged in."""

import copy
from typing import Any

from hassil.util import merge_dict
from home_assistant_intents import get_intents, get_languages

from midword.errors import MidwordError

CUSTOM = "custom"  # the key, in a block's metadata, that marks a user's own sentences


def language_variant(language: str) -> str:
    """The code under which Home Assistant keeps the sentences of `language`, such as `en-GB`."""
    known = {code.lower(): code for code in get_languages()}
    tag = language.lower().replace("_", "-")
    if found := known.get(tag) or known.get(tag.partition("-")[0]):
        return found
    raise MidwordError(
        f"Home Assistant has no sentences in {language!r}. It has: {', '.join(known.values())}."
    )


def load_sentences(language: str, custom: dict[str, Any]) -> dict[str, Any]:
    """The document of templates, lists and replies for `language`, with `custom` added."""
    document = get_intents(language) or {}
    merge_dict(document, copy.deepcopy(custom))
    document["language"] = language
    return document
