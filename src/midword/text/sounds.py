"""Which words are said alike, by a language's own rules."""

import re
from functools import cache

from midword.languages import language_data


class Sounds:
    """The rules of pronunciation of `language`, a code. Without rules, no two words sound alike."""

    def __init__(self, language: str) -> None:
        data = language_data(language, "sounds")
        self._rules = [(re.compile(old), new) for old, new in data.get("spellings", ())]
        lines = [line.split() for line in data.get("homophones", "").splitlines()]
        # Each word's group of words that sound the same, itself included.
        self.homophones: dict[str, list[str]] = {word: line for line in lines for word in line}
        lines = [line.split() for line in data.get("confusions", "").splitlines()]
        # The words that a recogniser may write in place of each word.
        self.confusions = {line[0]: tuple(line[1:]) for line in lines}

    def respelt(self, word: str) -> str:
        """A key for the sound of `word`, which is in lower case.

        It is the same for "lights" and "lites". Vowels are kept, so "tim" is not "tom".
        """
        word = self.homophones.get(word, (word,))[0]
        for pattern, replacement in self._rules:
            word = pattern.sub(replacement, word)
        return word


@cache
def sounds_of(language: str) -> Sounds:
    """The `Sounds` of `language`, a code such as "en", built once."""
    return Sounds(language)
