"""What a schema says about slots: their lists, patterns and types."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import date, datetime
from itertools import groupby
from typing import NamedTuple, TypeVar

import regex

from midword.errors import MidwordError
from midword.schema import TYPES, Hours, Schema, SlotSpec, Usage
from midword.text.disfluencies import without_hesitations, without_stutters
from midword.text.words import Sentence, Word, covered
from midword.utterance import Frame, Slot
from midword.values import spelling
from midword.values.lists import ValueList, with_digits
from midword.values.numbers import LANGUAGES
from midword.values.times.clock import NO_CLUES, Clues, read_clock, without_part
from midword.values.times.context import days_of, free_words, nearby
from midword.values.times.translation import CULTURES, recogniser
from midword.values.typed import SPELT, Resolved, could_be_part, in_english, is_value, resolve

# In a list that is given at run time. Matching a word takes time in step with the longest entry.
MAX_ENTRY_CHARACTERS = 200

_PATTERN_SECONDS = 0.25
_LONGEST_VALUE = 10  # words
_UNTYPED = SlotSpec()
_NO_USAGE = Usage()
# Which type takes words that several could. Bare digits are a number last of all.
_SPECIFIC_FIRST = ("money", "time", "date", "duration", "ordinal", "number")

T = TypeVar("T")


class Match(NamedTuple):
    """Words that are a value of a slot."""

    slot: str
    start: int  # word indices; the end is exclusive
    end: int


def understood_types(language: str) -> Sequence[str]:
    """The types that are read from a `language`'s words, and not only from digits."""
    return TYPES if language in LANGUAGES else ()


class SlotValues:
    """Finds and resolves the values of a schema's slots."""

    def __init__(
        self, schema: Schema, learned: frozenset[str], is_word: Callable[[str], bool]
    ) -> None:
        """`learned` names the slots that examples marked. `is_word` tells words from slips."""
        self._is_word = is_word
        self.language = schema.language or "en"
        self.base_language = base = schema.base_language
        self._specs = specs = schema.slots
        self._usage = schema.usage
        self._names = learned | set(specs)
        self._lists = {name: ValueList(s.values, base) for name, s in specs.items() if s.values}
        self._patterns = {name: regex.compile(s.pattern) for name, s in specs.items() if s.pattern}
        self._hours = {name: Hours.read(s.hours) for name, s in specs.items() if s.hours}
        self._anywhere = {name for name, spec in specs.items() if spec.find}
        self._anywhere |= self._patterns.keys() - learned
        found = [(spec.type, name) for name, spec in specs.items() if spec.find]
        self._typed = [(kind, n) for kind in _SPECIFIC_FIRST for own, n in found if own == kind]
        self._spelt = [
            name
            for name, spec in specs.items()
            if self.kind(name) in SPELT and (spec.pattern or spec.find)
        ]
        if base in CULTURES and any(spec.type in ("date", "time") for spec in specs.values()):
            recogniser(base)  # now, so that the first parse does not wait for it

    def with_lists(self, lists: Mapping[str, object]) -> "SlotValues":
        """A copy with these `lists`, by slot name, in place of the slots' own."""
        if unknown := sorted(lists.keys() - self._names):
            known = ", ".join(sorted(self._names))
            raise MidwordError(f"The model has no slot {unknown[0]!r}. Use one of: {known}.")
        other = copy(self)
        other._lists = self._lists | {
            name: ValueList(_entries(name, given), self.base_language)
            for name, given in lists.items()
        }
        return other

    @property
    def lists(self) -> dict[str, Collection[str]]:
        """Each list's entries, by slot name."""
        return {name: each.entries.keys() for name, each in self._lists.items()}

    def kind(self, slot: str) -> str | None:
        """The type that reads the `slot`. One with only a pattern can be spelt out as a code."""
        spec = self._specs.get(slot, _UNTYPED)
        return spec.type or ("code" if spec.pattern else None)

    def resolve(
        self,
        slot: str,
        said: str,
        now: datetime,
        intent: str | None = None,
        clues: Clues = NO_CLUES,
    ) -> Resolved:
        """The value of what was `said` for a `slot`, against the clock `now`.

        A list's entry comes first, and is then read by the slot's type. The `intent`'s examples
        and the `clues` from the rest of the command settle what the words leave open.
        """
        spec = self._specs.get(slot, _UNTYPED)
        entry = self._entry(slot, said)
        said = without_hesitations(said, self.language)
        if entry is None and spec.closed:
            return Resolved(None)
        if spec.type is None and (entry or not spec.pattern):
            return Resolved(entry or spelling.spelt_word(said) or said)
        if spec.type is None or spec.type in SPELT:
            return Resolved(entry or self._spelt_value(slot, said))
        usage = self._usage.get(intent or "", {}).get(slot, _NO_USAGE)
        clues = clues._replace(hours=self._hours.get(slot), usual=usage.hours)
        typed = resolve(spec.type, entry or said, self.language, now, clues, usage.whole)
        if typed.value is None:
            return Resolved(entry)
        allowed = entry or self._allows(slot, str(typed.value)) or self._allows(slot, said)
        return typed if allowed else Resolved(None)

    def read(self, frame: Frame, sentence: Sentence, now: datetime) -> list[Slot]:
        """The slots of a `frame` in a `sentence`, with their values against the clock `now`.

        A time is read together with its day, and with the free words around it.
        """
        intent, slots = frame.intent, []
        for slot in frame.slots:
            value, unit, until = self.resolve(slot.name, slot.text or "", now, intent)
            slots.append(replace(slot, value=value, unit=unit, until=until))
        times = [slot for slot in slots if slot.text and self.kind(slot.name) == "time"]
        dates = [slot for slot in slots if slot.text and self.kind(slot.name) == "date"]

        def placed(time: Slot) -> Slot:
            own = covered(sentence.words, time.start or 0, time.end or 0)
            around = nearby(sentence, free_words(sentence, frame), own, self.language, now)
            days = [
                (day.text or "", Resolved(day.value, until=day.until))
                for day in days_of(time, times, dates)
            ] or [(said, resolve("date", said, self.language, now)) for said in around.days]
            value, _, until = self._on_day(time, days, around.part, intent, now)
            return replace(time, value=value, until=until)

        return [placed(slot) if slot in times else slot for slot in slots]

    def _on_day(
        self,
        time: Slot,
        days: Sequence[tuple[str, Resolved]],
        part: str,
        intent: str | None,
        now: datetime,
    ) -> Resolved:
        said, day = time.text or "", None
        if days:
            named, (value, _, until) = days[0]
            part = without_part(in_english("date", named, self.language, now))[1] or part
            single = not until and len({found for _, found in days}) == 1
            day = _iso_day(value) if single else None
            words, _ = without_part(in_english("time", said, self.language, now))
            # "Next week at nine" is at nine on no known day.
            if not day and (not words or read_clock(words)):
                return Resolved(None)
        return self.resolve(time.name, said, now, intent, Clues(day, part))

    def fits(self, slot: str, said: str, now: datetime) -> bool:
        """Whether what was `said` is a value of the `slot` by its list, pattern or type."""
        if self.kind(slot):
            return self.resolve(slot, said, now).value is not None
        return self._entry(slot, said) is not None

    def _entry(self, slot: str, said: str) -> str | None:
        listed = self._lists.get(slot)
        if listed is None:
            return None
        if entry := listed.entry(said):
            return entry
        fluent = without_stutters(without_hesitations(said, self.language))
        return (fluent != said and listed.entry(fluent)) or listed.misheard(fluent, self._is_word)

    def _spelt_value(self, slot: str, said: str) -> str | None:
        """The likeliest reading that the slot's pattern allows."""
        kind = self._specs[slot].type
        if kind is None and self._allows(slot, said):
            return said
        for reading in spelling.readings(said, self.base_language, kind != "digits"):
            for form in (reading, reading.lower()):
                if self._allows(slot, form):
                    return form
        # A pattern can vouch for what no rule would take for a code: "summer24", "555-0199".
        return said if slot in self._patterns and self._allows(slot, said) else None

    def _allows(self, slot: str, value: str) -> bool:
        pattern = self._patterns.get(slot)
        return not pattern or bool(
            _in_time(slot, lambda: pattern.fullmatch(value, timeout=_PATTERN_SECONDS))
        )

    def _pattern_spans(self, slot: str, text: str) -> list[tuple[int, int]]:
        found = self._patterns[slot].finditer(text, timeout=_PATTERN_SECONDS)
        return _in_time(slot, lambda: [match.span() for match in found])

    def matches(self, text: str, words: Sequence[Word]) -> list[Match]:
        """Where the lists and patterns match whole `words` of the `text`."""
        forms = [word.form for word in words] if self._lists else []
        digits = with_digits(forms, self.base_language)
        found = [
            Match(name, *run)
            for name, each in self._lists.items()
            for run in each.matches(forms, digits)
        ]
        for name in self._patterns:
            for start, end in self._pattern_spans(name, text):
                run = covered(words, start, end)
                if run and start <= words[run[0]].start and words[run[-1]].end <= end:
                    found.append(Match(name, run.start, run.stop))
        for name in self._spelt:
            found += self._spelt_matches(name, Sentence(text, words))
        return list(dict.fromkeys(found))

    def _spelt_matches(self, slot: str, sentence: Sentence) -> Iterator[Match]:
        """Whole runs of spoken characters. Part of a card number is never a phone number."""
        base, letters = self.base_language, self.kind(slot) == "code"

        def is_sure(place: int) -> bool:
            example = letters and spelling.in_example(sentence, place)
            return example or spelling.is_sure(sentence.form(place), base, letters)

        def possible(place: int) -> bool:
            spells = is_sure(place) or spelling.could_spell(sentence.form(place), base, letters)
            return spells and not sentence.is_clitic(place)

        for run in _runs(range(len(sentence.words)), possible):
            sure = list(filter(is_sure, run))
            if not sure:
                continue
            ends = dict.fromkeys((sure[-1] + 1, min(sure[-1] + 2, run[-1] + 1)))
            starts = dict.fromkeys((sure[0], max(sure[0] - 1, run[0])))
            for start, end in ((start, end) for end in ends for start in starts):
                value = self._spelt_value(slot, sentence.said(start, end)) or ""
                # One or two characters are more often a count or a word.
                if len(value) > 2 and (slot in self._patterns or not value.isalpha()):
                    yield Match(slot, start, end)
                    break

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
            form = words[place].form
            return place in free and any(
                could_be_part(k, form, self.language) for k, _ in self._typed
            )

        for run in _runs(range(min(free), max(free) + 1) if free and self._typed else (), possible):
            for start in run:
                for end in range(min(run[-1], start + _LONGEST_VALUE - 1) + 1, start, -1):
                    said = text[words[start].start : words[end - 1].end]
                    for kind, name in self._typed:
                        if is_value(kind, said, self.language, now):
                            yield Match(name, start, end)
                            break


def _runs(places: Sequence[int], keep: Callable[[int], bool]) -> Iterator[list[int]]:
    return (list(group) for kept, group in groupby(places, keep) if kept)


def _iso_day(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value))
    except ValueError:  # unresolved, or an entry of the slot's list
        return None


def _in_time(slot: str, search: Callable[[], T]) -> T:
    try:
        return search()
    except TimeoutError:
        raise MidwordError(
            f"The pattern of slot {slot!r} takes too long on this text. Simplify it."
        ) from None


def _entries(slot: str, given: object) -> dict[str, list[str]]:
    try:
        listed = given if isinstance(given, Mapping) else dict.fromkeys(_texts(given), ())
        entries = {entry: _texts(listed[entry]) for entry in _texts(listed)}
    except TypeError:
        raise MidwordError(
            f"The values of {slot!r} must be a list of strings, or a dict from each entry to a "
            "list of its synonyms."
        ) from None
    longest = max((len(said) for e, others in entries.items() for said in (e, *others)), default=0)
    if longest > MAX_ENTRY_CHARACTERS:
        raise MidwordError(
            f"A value of {slot!r} has {longest:,} characters, and the most is "
            f"{MAX_ENTRY_CHARACTERS}. List the words that a speaker would say for it."
        )
    return entries


def _texts(items: object) -> list[str]:
    texts: list[str] = list(items)  # type: ignore[call-overload]
    if isinstance(items, str) or not all(isinstance(text, str) for text in texts):
        raise TypeError
    return texts
