"""A slot's list of canonical entries and their synonyms."""

from collections.abc import Iterator, Mapping, Sequence

from midword.text.words import plain
from midword.values.numbers import spell_digits


class ValueList:
    def __init__(self, entries: Mapping[str, Sequence[str]], language: str) -> None:
        self._language = language
        exact = {plain(said): entry for entry, others in entries.items() for said in others}
        # An entry's own name wins over the same words as another entry's synonym.
        self._exact = exact | {plain(entry): entry for entry in entries}
        self._exact.pop("", None)
        self._entries = frozenset(entries)
        self._loose: dict[str, str | None] = {}
        self._longest: dict[str, int] = {}  # for each first word, the most words that it starts
        for words, entry in self._exact.items():
            # Spellings that two entries share name neither.
            if self._loose.setdefault(key := self._key(words), entry) != entry:
                self._loose[key] = None
            first = words.partition(" ")[0]
            self._longest[first] = max(self._longest.get(first, 0), words.count(" ") + 1)

    def entry(self, said: str) -> str | None:
        if said in self._entries:
            return said
        words = plain(said)
        return self._exact.get(words) or self._loose.get(self._key(words))

    def matches(self, forms: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The runs of words that are entries or synonyms: leftmost first, and the longest."""
        done = 0
        for start, form in enumerate(forms):
            if start >= done and (longest := self._longest.get(form)):
                # One more, for a number that is said in more words than it was listed in.
                for end in range(min(len(forms), start + longest + 1), start, -1):
                    words = " ".join(forms[start:end])
                    if words in self._exact or self._key(words) in self._loose:
                        yield start, (done := end)
                        break

    def _key(self, words: str) -> str:
        """The same for "radio four", "Radio-4" and "radio4"."""
        return spell_digits(words, self._language).replace(" ", "")
