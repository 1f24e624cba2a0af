"""Split text into the words that a model reads.

Letter case and punctuation that clings to a word are a recogniser's styling, so they never reach
the model: `Dim the hall.` and `dim the hall` are the same words. Symbols (`$`, `%`, `&`) and marks
that stand alone (`8 - 3`) are words. In scripts without spaces each character is a word.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

# Text past this is refused before any work is spent on it.
MAX_CHARACTERS = 20_000

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{_UNSPACED}]]"
_WORD = regex.compile(
    rf"""
      {_LETTER} (?: {_LETTER} | [\p{{M}}\u200c\u200d\u00ad] | (?<=\d) [.,:．：٫٬] (?=\d) )*
    | (?= [\p{{L}}\p{{N}}\p{{S}}%&@\#*/] ) \X
    | (?<![\p{{L}}\p{{M}}]) - (?=\d)
    | (?<!\S) \. \d+
    | (?<!\S) \p{{P}}+ (?!\S)
    """,
    regex.VERBOSE | regex.VERSION1,
)


class Word(NamedTuple):
    form: str  # what the model reads
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    return [Word(_fold(match[0]), *match.span()) for match in _WORD.finditer(text)]


def plain(text: str) -> str:
    """The text without its styling: equal for texts that a model cannot tell apart."""
    return " ".join(map(_fold, _WORD.findall(text)))


def covered(words: Sequence[Word], start: int, end: int) -> range:
    """The indices of the words that a span touches; a span that cuts a word takes all of it."""
    first = bisect_right(words, start, key=lambda word: word.end)
    return range(first, max(first, bisect_left(words, end, key=lambda word: word.start)))


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    # A soft hyphen is invisible, and a lone accent normalises to a space and a mark.
    return unicodedata.normalize("NFKC", word).casefold().replace("\xad", "").replace(" ", "")


def is_speech(words: Iterable[Word]) -> bool:
    """Marks and symbols alone are not."""
    return any(char.isalnum() for word in words for char in word.form)
