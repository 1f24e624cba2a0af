"""What a schema says about slots: their lists, patterns and types."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

import regex

from midword.errors import MidwordError
from midword.schema import TYPES, Schema, SlotSpec
from midword.text.words import Word, covered
from midword.values.lists import ValueList
from midword.values.numbers import LANGUAGES
from midword.values.typed import Resolved, could_be_part, is_value, resolve

_PATTERN_SECONDS = 0.25
_LONGEST_VALUE = 10  # words
_UNTYPED = SlotSpec()


class Match(NamedTuple):
    slot: str
    start: int  # word indices; the end is exclusive
    end: int


def understood_types(language: str) -> Sequence[str]:
    """The types that are read from a language's words, and not only from digits."""
    return TYPES if language == "en" else ("number", "ordinal") if language in LANGUAGES else ()


class SlotValues:
    def __init__(
        self, schema: Schema, learned: frozenset[str], is_word: Callable[[str], bool]
    ) -> None:
        """`learned` names the slots that examples marked. `is_word` tells words from slips."""
        self._is_word = is_word
        self._language = language = schema.base_language
        self._specs = specs = schema.slots
        self._names = learned | set(specs)
        self._lists = {name: ValueList(s.values, language) for name, s in specs.items() if s.values}
        self._patterns = {name: regex.compile(s.pattern) for name, s in specs.items() if s.pattern}
        self._anywhere = {name for name, spec in specs.items() if spec.find}
        self._anywhere |= self._patterns.keys() - learned
        # A bare number is the last thing that digits should be taken for.
        typed = ((spec.type, name) for name, spec in specs.items() if spec.type and spec.find)
        self._typed = sorted(typed, key=lambda pair: -TYPES.index(pair[0]))

    def with_lists(self, lists: Mapping[str, object]) -> "SlotValues":
        if unknown := sorted(lists.keys() - self._names):
            known = ", ".join(sorted(self._names))
            raise MidwordError(f"The model has no slot {unknown[0]!r}. Use one of: {known}.")
        other = copy(self)
        other._lists = self._lists | {
            name: ValueList(_entries(name, given), self._language) for name, given in lists.items()
        }
        return other

    def resolve(self, slot: str, said: str, now: datetime) -> Resolved:
        """A list's entry comes first, and is then read by the slot's type."""
        entry = self._entry(slot, said)
        if kind := self._specs.get(slot, _UNTYPED).type:
            typed = resolve(kind, entry or said, self._language, now)
            return Resolved(entry) if typed.value is None else typed
        return Resolved(entry or said)

    def fits(self, slot: str, said: str, now: datetime) -> bool:
        """Whether the words are a value of the slot by its list, pattern or type."""
        if slot in self._patterns and (0, len(said)) in self._pattern_spans(slot, said):
            return True
        if self._specs.get(slot, _UNTYPED).type:
            return self.resolve(slot, said, now).value is not None
        return self._entry(slot, said) is not None

    def _entry(self, slot: str, said: str) -> str | None:
        listed = self._lists.get(slot)
        if listed is None:
            return None
        return listed.entry(said) or listed.misheard(said, self._is_word)

    def _pattern_spans(self, slot: str, text: str) -> list[tuple[int, int]]:
        try:
            return [m.span() for m in self._patterns[slot].finditer(text, timeout=_PATTERN_SECONDS)]
        except TimeoutError:
            raise MidwordError(
                f"The pattern of slot {slot!r} takes too long on this text. Simplify it."
            ) from None

    def matches(self, text: str, words: Sequence[Word]) -> list[Match]:
        """Where the lists and patterns match whole words."""
        forms = [word.form for word in words] if self._lists else []
        found = [
            Match(name, *run) for name, each in self._lists.items() for run in each.matches(forms)
        ]
        for name in self._patterns:
            for start, end in self._pattern_spans(name, text):
                run = covered(words, start, end)
                if run and start <= words[run[0]].start and words[run[-1]].end <= end:
                    found.append(Match(name, run.start, run.stop))
        return found

    def unmarked(
        self, text: str, words: Sequence[Word], matches: list[Match], free: set[int], now: datetime
    ) -> list[Match]:
        """The slots that are found anywhere, among the `free` words. Longer ones win."""
        if not self._anywhere:
            return []
        candidates = [match for match in matches if match.slot in self._anywhere]
        candidates += self._typed_matches(text, words, free, now)
        found, free = [], set(free)
        for match in sorted(candidates, key=lambda match: match.start - match.end):
            if free.issuperset(place := range(match.start, match.end)):
                free.difference_update(place)
                found.append(match)
        return found

    def _typed_matches(
        self, text: str, words: Sequence[Word], free: set[int], now: datetime
    ) -> Iterator[Match]:
        def possible(place: int) -> bool:
            return place in free and could_be_part(words[place].form, self._language)

        places = range(min(free), max(free) + 1) if free and self._typed else ()
        for run in (list(group) for keep, group in groupby(places, possible) if keep):
            for start in run:
                for end in range(min(run[-1], start + _LONGEST_VALUE - 1) + 1, start, -1):
                    said = text[words[start].start : words[end - 1].end]
                    for kind, name in self._typed:
                        if is_value(kind, said, self._language, now):
                            yield Match(name, start, end)
                            break


def _entries(slot: str, given: object) -> dict[str, list[str]]:
    try:
        listed = given if isinstance(given, Mapping) else dict.fromkeys(_texts(given), ())
        return {entry: _texts(listed[entry]) for entry in _texts(listed)}
    except TypeError:
        raise MidwordError(
            f"The values of {slot!r} must be a list of strings, or a dict from each entry to a "
            "list of its synonyms."
        ) from None


def _texts(items: object) -> list[str]:
    texts: list[str] = list(items)  # type: ignore[call-overload]
    if isinstance(items, str) or not all(isinstance(text, str) for text in texts):
        raise TypeError
    return texts
