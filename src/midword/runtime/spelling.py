"""Reading a misspelt word as the word of the examples that it is a slip for."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.text.sounds import sounds_of

_SHORTEST = 3  # letters; a shorter word is one slip from too many others
_LONG = 7  # a word of this many letters may have two slips
_CACHED_WORDS = 4096


class Speller:
    """The grammar and the untrained backbone were never taught typos, as the reviser was."""

    def __init__(self, words: Iterable[str], is_word: Callable[[str], bool], language: str) -> None:
        """`words` are those to correct to, the likeliest first. What `is_word` is left alone."""
        self._arguments = (known := list(dict.fromkeys(words))), is_word, language
        self._known, self._is_word, self._sounds = frozenset(known), is_word, sounds_of(language)
        self._words = [word for word in known if len(word) >= _SHORTEST]
        self._by_sound = {self._sounds.respelt(word): word for word in reversed(self._words)}
        self.respelt = lru_cache(_CACHED_WORDS)(self._respelt)

    def __reduce__(self) -> tuple[Any, ...]:
        return Speller, self._arguments

    def _respelt(self, word: str) -> str:
        if (
            word in self._known
            or len(word) < _SHORTEST
            or not word.isalpha()
            or self._is_word(word)
        ):
            return word
        if same := self._by_sound.get(self._sounds.respelt(word)):
            return same
        most = 1 + (len(word) >= _LONG)
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=most)
        # "Unlock" is no slip for "lock", nor "destock" for "restock".
        slips = (
            other for other, _, _ in near if other[0] == word[0] or sorted(other) == sorted(word)
        )
        return next(slips, word)
