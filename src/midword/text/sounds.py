"""Which words are said alike, by a language's own rules."""

import re
from functools import cache

from midword.languages import language_data


class Sounds:
    def __init__(self, language: str) -> None:
        data = language_data(language, "sounds")
        self._rules = [(re.compile(old), new) for old, new in data.get("spellings", ())]
        lines = [line.split() for line in data.get("homophones", "").splitlines()]
        self.homophones: dict[str, list[str]] = {word: line for line in lines for word in line}
        lines = [line.split() for line in data.get("confusions", "").splitlines()]
        self.confusions = {line[0]: tuple(line[1:]) for line in lines}

    def respelt(self, word: str) -> str:
        """The same for "lights" and "lites". Vowels are kept, so "tim" is not "tom"."""
        word = self.homophones.get(word, (word,))[0]
        for pattern, replacement in self._rules:
            word = pattern.sub(replacement, word)
        return word


@cache
def sounds_of(language: str) -> Sounds:
    return Sounds(language)
