"""The words that a language's speech puts around commands."""

from collections.abc import Iterable
from dataclasses import replace

from babel import UnknownLocaleError
from babel.lists import format_list

from midword.augment.language import Language, load_language, phrases


def conjunctions(language: str) -> set[str]:
    """The words for "and" in `language`."""
    return {word for words in language_phrases(language).list_joiners for word in words}


def idle_words(language: str, skip_words: Iterable[str]) -> set[str]:
    """The words that change no command: those of `language`'s fillers and of `skip_words`."""
    idle = (*phrases(skip_words), *language_phrases(language).fillers)
    return {word for words in idle for word in words}


def language_phrases(language: str) -> Language:
    """midword's word lists for `language`. Where it has none, CLDR knows the word for "and"."""
    found = load_language(language, ())
    if found.joiners:
        return found
    try:
        conjunction = phrases([format_list(["", ""], locale=language)])
    except (UnknownLocaleError, ValueError):
        return found
    return replace(found, joiners=conjunction, list_joiners=conjunction)
