"""Reading a misspelt word as the known word that it is a slip for."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.text.sounds import sounds_of

_SHORTEST = 3  # letters; a shorter word is one slip from too many others
_LONG = 7  # a word of this many letters may have two slips
_LONGEST = 32  # which also bounds the cache's memory
_CACHED_WORDS = 4096


class Speller:
    """Mends typos and spellings by ear. Words with digits, such as codes, are left alone."""

    def __init__(self, words: Iterable[str], is_word: Callable[[str], bool], language: str) -> None:
        """`words` are those to correct to, the likeliest first. What `is_word` is left alone."""
        self._arguments = (known := list(dict.fromkeys(words))), is_word, language
        self._known, self._is_word, self._sounds = frozenset(known), is_word, sounds_of(language)
        # A slip keeps its first letter: "unlock" is none for "lock", nor "destock" for "restock".
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in known:
            if len(word) >= _SHORTEST:
                self._by_initial[word[0]].append(word)
        self._by_sound = cache(self._sounds_with_initial)  # on demand, so that loading is quick
        self._recent = lru_cache(_CACHED_WORDS)(self._nearest)

    def __reduce__(self) -> tuple[Any, ...]:
        return Speller, self._arguments

    def respelt(self, word: str) -> str:
        """The known word that `word` is a slip for, or else `word` itself."""
        if word in self._known or not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()):
            return word
        return self._recent(word)

    def _nearest(self, word: str) -> str:
        if not self._known or self._is_word(word):
            return word
        if (swapped := word[1] + word[0] + word[2:]) in self._known:
            return swapped
        if word[0] not in self._by_initial:
            return word
        if same := self._by_sound(word[0]).get(self._sounds.respelt(word)):
            return same
        most, others = 1 + (len(word) >= _LONG), self._by_initial[word[0]]
        near = process.extractOne(word, others, scorer=OSA.distance, score_cutoff=most)
        return near[0] if near else word

    def _sounds_with_initial(self, initial: str) -> dict[str, str]:
        return {self._sounds.respelt(word): word for word in reversed(self._by_initial[initial])}
