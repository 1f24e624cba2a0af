"""Hesitations and stutters, which are no part of a value."""

from functools import cache
from operator import itemgetter

import regex

from midword.languages import language_data

_STUTTER = regex.compile(r"\b(\p{L}+)(?:[ ,]+\1\b)+", regex.IGNORECASE)


def without_hesitations(text: str, language: str) -> str:
    """The `text` less the `language`'s words such as "um", unless that would leave nothing."""
    return _hesitations(language).sub("", text).strip(" ,") or text


def without_stutters(text: str) -> str:
    """The `text` with a word that is said twice in a row said once."""
    return _STUTTER.sub(itemgetter(1), text)


@cache
def _hesitations(language: str) -> regex.Pattern[str]:
    # Only in lower case: "ER" and "Um" can be names.
    words = language_data(language, "words").get("hesitations", ())
    return regex.compile(rf"(?<!\S)(?:{'|'.join(words) or '(?!)'}),?(?: |$)")
