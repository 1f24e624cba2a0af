"""A slot's list of canonical entries and their synonyms."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from midword.text.words import plain
from midword.values.mishearing import MOST_EDITS, could_be_misheard
from midword.values.numbers import spell_digits

_MOST_NEAR = 200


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
        self._by_size: dict[tuple[int, int], list[str]] = {}  # by spaces and by length
        for words, entry in self._exact.items():
            self._by_size.setdefault((words.count(" "), len(words)), []).append(words)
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

    def misheard(self, said: str, is_word: Callable[[str], bool]) -> str | None:
        """The entry that the words are a slip for, if there is just one."""
        words = plain(said)
        found = set()
        for length in range(len(words) - MOST_EDITS, len(words) + MOST_EDITS + 1):
            listed = self._by_size.get((words.count(" "), length), ())
            near = process.extract(
                words, listed, scorer=OSA.distance, score_cutoff=MOST_EDITS, limit=_MOST_NEAR + 1
            )
            # Where entries lie this close together, any guess may be another of them.
            if len(near) > _MOST_NEAR:
                return None
            for other, _, _ in near:
                pairs = zip(words.split(), other.split(), strict=True)
                if all(could_be_misheard(*pair, self._language, is_word) for pair in pairs):
                    found.add(self._exact[other])
        return found.pop() if len(found) == 1 else None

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
