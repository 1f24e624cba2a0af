"""A slot's list of canonical entries and their synonyms."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product

from rapidfuzz import process
from rapidfuzz.distance import OSA
from text_to_num import Token, find_numbers

from midword.languages import language_data
from midword.text.words import plain
from midword.values.mishearing import MOST_EDITS, could_be_misheard
from midword.values.numbers import LANGUAGES, spell_digits

_MOST_NEAR = 200
_MOST_SPOKEN = 16  # ways to say one entry's marks
_SILENT = frozenset("-–—/#&+|:·")  # may go unsaid between two words


class ValueList:
    """Finds a list's entries in words, however they are styled, said or slightly misheard."""

    def __init__(self, entries: Mapping[str, Sequence[str]], language: str) -> None:
        self._language = language
        exact = {plain(said): entry for entry, others in entries.items() for said in others}
        # An entry's own name wins over the same words as another entry's synonym.
        self._exact = exact | {plain(entry): entry for entry in entries}
        self._exact.pop("", None)
        self.entries = dict.fromkeys(entries)  # a set that keeps its order
        self._loose: dict[str, str | None] = {}
        self._first: set[str] = set()  # the words that entries start with
        self._by_size: dict[tuple[int, int], list[str]] = {}  # by spaces and by length
        spellings = set()
        for words, entry in self._exact.items():
            self._by_size.setdefault((words.count(" "), len(words)), []).append(words)
            for spoken in self._spoken(words):
                digits = spell_digits(spoken, language)
                # Spellings that two entries share name neither.
                if self._loose.setdefault(key := digits.replace(" ", ""), entry) != entry:
                    self._loose[key] = None
                spellings |= {key, spoken.replace(" ", "")}
                self._first |= {spoken.partition(" ")[0], digits.partition(" ")[0]}
        self._spellings = sorted(spellings)

    def entry(self, said: str) -> str | None:
        """The entry that was `said`, by its own name or a synonym."""
        if said in self.entries:
            return said
        words = plain(said)
        # One key for "radio four", "Radio-4" and "radio4".
        keys = (spell_digits(each, self._language).replace(" ", "") for each in self._spoken(words))
        return self._exact.get(words) or next(filter(None, map(self._loose.get, keys)), None)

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

    def matches(self, forms: Sequence[str], digits: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The runs of words that are entries or synonyms: leftmost first, and the longest.

        `digits` is `with_digits(forms)`, which all lists share.
        """
        done = 0
        views = [forms] if forms == digits else [forms, digits]
        if not _SILENT.isdisjoint(forms):  # "bed & bath", for the entry "Bed and Bath"
            names = _mark_names(self._language)
            views.append([names.get(form, [form])[0] for form in digits])
        for start, form in enumerate(forms):
            if start >= done and (form in self._first or digits[start] in self._first):
                end = max(self._longest(view, start) for view in views)
                if end > start:
                    yield start, (done := end)

    def _longest(self, forms: Sequence[str], start: int) -> int:
        """Where the longest entry from `start` ends. It reads on only while one could."""
        spelling, end, place = "", start, 0
        for word in range(start, len(forms) if forms[start] else start):
            spelling += forms[word]
            place = bisect_left(self._spellings, spelling, place)
            if place == len(self._spellings) or not self._spellings[place].startswith(spelling):
                break
            if self._spellings[place] == spelling:
                end = word + 1
        return end

    def _spoken(self, words: str) -> list[str]:
        """The words as written, then with their marks said or left out: "bed and bath"."""
        forms = words.split()
        names = _mark_names(self._language)
        if _SILENT.isdisjoint(forms) and names.keys().isdisjoint(forms):
            return [words]
        choices = []
        for place, form in enumerate(forms):
            beside = forms[place - 1 : place + 2 : 2] if place else []
            # "C#" is not "C", nor "1/2" twelve.
            inside = len(beside) == 2 and all(map(str.isalnum, beside))
            silent = form in _SILENT and inside and not all(map(str.isdigit, beside))
            choices.append([*([""] if silent else []), *names.get(form, ()), form])
        ways = islice(product(*choices), _MOST_SPOKEN)
        return [words, *(" ".join(filter(None, way)) for way in ways)]


class _Word(Token):  # type: ignore[misc]
    """A word, as text2num wants it."""

    def __init__(self, form: str) -> None:
        self._form = form

    def text(self) -> str:
        return self._form


def with_digits(forms: list[str], language: str) -> list[str]:
    """The `forms`, with each spoken number as digits in its first word and its others empty."""
    text = " ".join(forms)
    if language not in LANGUAGES or spell_digits(text, language) == text:
        return forms
    digits = list(forms)
    for number in find_numbers(list(map(_Word, forms)), language, 0):
        digits[number.start : number.end] = [number.text, *[""] * (number.end - number.start - 1)]
    return digits


@cache
def _mark_names(language: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = language_data(language, "values").get("marks", {})
    return names
