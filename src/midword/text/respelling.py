"""Reading a misspelt or shortened word as the known word that it stands for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import groupby
from math import inf, log
from typing import Any
from weakref import proxy

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from midword.languages import language_data
from midword.text.sounds import sounds_of

_SHORTEST = 3  # letters; a shorter word is one slip from too many others
_LONG = 7  # a word of this many letters may have two slips
_LONGEST = 32  # which also bounds the cache's memory
_CACHED_WORDS = 4096
# What each way of writing a word costs, where a wrong letter costs 1. The cheapest reading wins.
_BY_EAR, _NO_VOWELS, _NO_CONSONANT, _CUT_SHORT = 0.2, 0.3, 0.5, 0.7
_RARITY = 0.1  # times the logarithm of a word's rank
_MARGIN = 0.2  # by which a reading must beat the next


class Speller:
    """Mends typos, abbreviations and spellings by ear. Words with digits are left alone."""

    def __init__(self, words: Iterable[str], is_word: Callable[[str], bool], language: str) -> None:
        """`words` are those to correct to, the likeliest first. What `is_word` is left alone."""
        self._arguments = (known := list(dict.fromkeys(words))), is_word, language
        self._ranks = {word: rank for rank, word in enumerate(known, 1)}
        self._is_word, self._sounds = is_word, sounds_of(language)
        self._vowels = language_data(language, "words").get("vowels", "")
        # A slip keeps its first letter: "unlock" is none for "lock", nor "destock" for "restock".
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in known:
            if len(word) >= _SHORTEST:
                self._by_initial[word[0]].append(word)
        own = proxy(self)  # a cycle would keep a tokenizer until the next full collection
        self._by_sound = cache(partial(Speller._sounds_with_initial, own))  # so loading is quick
        self._recent = lru_cache(_CACHED_WORDS)(partial(Speller._likeliest, own))

    def __reduce__(self) -> tuple[Any, ...]:
        return Speller, self._arguments

    def respelt(self, word: str) -> str:
        """The known word that `word` stands for, or else `word` itself."""
        if word in self._ranks or not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha()):
            return word
        return self._recent(word)

    def _likeliest(self, word: str) -> str:
        if not self._ranks or self._is_word(word):
            return word
        costs: dict[str, float] = {}
        for each, cost in self._readings(word):
            costs[each] = min(costs.get(each, inf), cost + _RARITY * log(self._ranks[each]))
        best = min(costs, key=costs.__getitem__, default=word)
        # In doubt the network does better with the slip, since it also reads the words around it.
        rivals = (cost for each, cost in costs.items() if each != best)
        return word if any(cost < costs[best] + _MARGIN for cost in rivals) else best

    def _readings(self, word: str) -> Iterator[tuple[str, float]]:
        """The known words that `word` may stand for, each with the cost of writing it so."""
        if (swapped := word[1] + word[0] + word[2:]) in self._ranks:
            yield swapped, 1
        if not (others := self._by_initial.get(word[0])):
            return
        if same := self._by_sound(word[0]).get(self._sounds.respelt(word)):
            yield same, _BY_EAR
        slips = 1 + (len(word) >= _LONG)
        for near, distance, _ in process.extract_iter(
            word, others, scorer=OSA.distance, score_cutoff=slips
        ):
            yield near, distance
        said = self._consonants(word)
        # The words that have all of its letters, in their order.
        for longer, _, _ in process.extract_iter(
            word, others, scorer=LCSseq.similarity, score_cutoff=len(word)
        ):
            lost = self._consonants(longer) - said
            if lost <= said // 4:
                yield longer, _NO_VOWELS + _NO_CONSONANT * max(0, lost)
            elif longer.startswith(word):
                yield longer, _CUT_SHORT

    def _consonants(self, word: str) -> int:
        return sum(letter not in self._vowels for letter, _ in groupby(word))

    def _sounds_with_initial(self, initial: str) -> dict[str, str]:
        return {self._sounds.respelt(word): word for word in reversed(self._by_initial[initial])}
