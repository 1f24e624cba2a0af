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
# The alternatives, in order:
# 1. letters and digits, with their accents and joiners, and separators between digits (7:30);
# 2. one character of a script without spaces, or one symbol;
# 3. a minus sign before a digit;
# 4. a decimal without its zero (.5);
# 5. punctuation that stands alone.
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
_NAME_BREAK = regex.compile(r"(?<=[a-z])(?=[A-Z])|[/#]")
_LONGEST_NAME = 60  # characters of a label's name that are read


class Word(NamedTuple):
    """A word, and where it stands in the caller's text."""

    form: str  # what the model reads
    start: int  # character offsets; the end is exclusive
    end: int


class Sentence(NamedTuple):
    """A text with its words."""

    text: str
    words: Sequence[Word]

    def said(self, start: int, end: int) -> str:
        """The text of the words from `start` up to `end`, as it was given."""
        return self.text[self.words[start].start : self.words[end - 1].end]

    def form(self, place: int) -> str:
        """The form of the word at this `place`; empty beyond either end."""
        return self.words[place].form if 0 <= place < len(self.words) else ""

    def is_clitic(self, place: int) -> bool:
        """Whether the word at this `place` is the letter after an apostrophe, as in "it's"."""
        form, start, _ = self.words[place]
        return len(form) == 1 and self.text[start - 1 : start] in ("'", "’")


def split_words(text: str, start: int = 0) -> list[Word]:
    """The words of `text` from the character `start` on, with their offsets into all of it."""
    return [Word(_fold(match[0]), *match.span()) for match in _WORD.finditer(text, start)]


def plain(text: str) -> str:
    """`text` without its styling: equal for texts that a model cannot tell apart."""
    return " ".join(map(_fold, _WORD.findall(text)))


def name_words(name: str) -> tuple[str, ...]:
    """The words of a label's `name`, such as `set_timer` or `GetWeather`."""
    return tuple(plain(_NAME_BREAK.sub(" ", name[:_LONGEST_NAME])).split())


def covered(words: Sequence[Word], start: int, end: int) -> range:
    """The indices of the `words` that the characters from `start` to `end` touch.

    `end` is exclusive. A span that cuts a word takes all of it.
    """
    first = bisect_right(words, start, key=lambda word: word.end)
    return range(first, max(first, bisect_left(words, end, key=lambda word: word.start)))


def _fold(word: str) -> str:
    """One form for every letter case and Unicode spelling of a word."""
    if word.isascii():
        return word.lower()
    # A soft hyphen is invisible, and a lone accent normalises to a space and a mark.
    return unicodedata.normalize("NFKC", word).casefold().replace("\xad", "").replace(" ", "")


def is_speech(words: Iterable[Word]) -> bool:
    """Whether any of `words` has a letter or digit. Marks and symbols alone are not speech."""
    return any(char.isalnum() for word in words for char in word.form)
