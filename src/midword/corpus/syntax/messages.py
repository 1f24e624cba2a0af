"""What messages about data files are made of."""

import logging
from difflib import get_close_matches
from functools import lru_cache

from midword.errors import MidwordError

log = logging.getLogger("midword")


class NotDataError(MidwordError):
    """A file in none of the formats, as opposed to a faulty file in one of them."""


def quote(text: str) -> str:
    """A user's `text`, short and printable enough for a message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


@lru_cache(maxsize=256)  # every row of a file may have the same foreign keys
def closest(word: str, known: tuple[str, ...]) -> str | None:
    """The one of `known` that `word` is likely a misspelling of, if any."""
    return next(iter(get_close_matches(word.lower()[:60], known, n=1, cutoff=0.75)), None)


def suggest(word: str, known: tuple[str, ...]) -> str:
    """A sentence that offers the closest of `known` for `word`, or else all of them."""
    match = closest(word, known)
    return f"Did you mean {match!r}?" if match else f"Use one of: {', '.join(known)}."
