"""Find the places in a text where one value of one slot is said."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from midword.alignment.moments import ANY_CLOCK, can_mean, read_moment
from midword.languages import language_data
from midword.schema import Schema, SlotSpec
from midword.text.sounds import sounds_of
from midword.text.words import plain, split_words
from midword.utterance import Value
from midword.values import SlotValues
from midword.values.lists import ValueList
from midword.values.numbers import spell_digits
from midword.values.typed import could_be_part, resolve

COUNTS = ("number", "ordinal")
MOMENTS = ("date", "time")
SPELT = ("digits", "code")

_STEP = 3  # words: every typed value has a part this short that is one too, and grows by as many
_LONGEST_TYPED = 16  # words, as in a telephone number
_LONGEST_ENTRY = 6  # words of a list's entry that are searched for when no value is given
_SHORTEST_INEXACT = 4  # letters; shorter words sound alike, or are part of a name, by chance
_CACHED = 50_000


class Place(NamedTuple):
    """A run of words. The end is exclusive."""

    start: int
    end: int

    def overlaps(self, other: "Place") -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: "Place") -> bool:
        """Whether `other` is a shorter run inside this one."""
        return self != other and self.start <= other.start and other.end <= self.end


class Turn:
    """What a speaker said, as words, and the clock `now` at which they did, if it is known."""

    def __init__(self, text: str, now: datetime | None = None) -> None:
        self.text, self.now = text, now
        self.words = split_words(text)

    def said(self, place: Place) -> str:
        return self.text[self.words[place.start].start : self.words[place.end - 1].end]

    def forms(self, place: Place) -> list[str]:
        return [word.form for word in self.words[place.start : place.end]]

    def places(self, longest: int) -> Iterator[Place]:
        """Every run of at most `longest` words."""
        for start in range(len(self.words)):
            for end in range(start + 1, min(start + longest, len(self.words)) + 1):
                yield Place(start, end)


class Finder:
    """Searches texts through the lists, types and sounds of a `schema`."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._language = language = schema.base_language
        self._values = SlotValues(schema, frozenset(), is_word=lambda _: True)
        self._lists = {n: ValueList(s.values, language) for n, s in schema.slots.items()}
        self._owners: dict[str, dict[str, set[str]]] = {}
        rules = language_data(language, "logs")
        self._endings = rules.get("plural_endings", ())
        self._edge_words = frozenset(rules.get("edge_words", ()))
        self._articles = frozenset(rules.get("articles", ()))
        self._function_words = frozenset(language_data(language, "words").get("function_words", ()))
        self.resolve = lru_cache(_CACHED)(self._values.resolve)
        self._key = lru_cache(_CACHED)(self._spelling)
        self._sound = lru_cache(_CACHED)(sounds_of(language).respelt)

    def spec(self, slot: str) -> SlotSpec:
        return self.schema.slots.get(slot) or SlotSpec()

    def entry(self, slot: str, said: str) -> str | None:
        """The entry of the `slot`'s list that was `said`, if any."""
        return self._lists[slot].entry(said) if self.spec(slot).values else None

    def is_article(self, turn: Turn, place: Place) -> bool:
        """Whether the words are just "a", which reads as 1 and mostly counts nothing."""
        return self._articles.issuperset(turn.forms(place))

    def find(self, turn: Turn, slot: str, value: Value, taken: Sequence[Place] = ()) -> list[Place]:
        """Where the `turn` says that the `slot` has this `value`. Places do not overlap.

        A date or time keeps off the words that are `taken`: it could read them as its own.
        """
        kind = self.spec(slot).type
        if kind is None:
            return self._find_text(turn, slot, str(value))
        readable = self.typed_places(turn, slot)
        if kind in MOMENTS:
            readable = {place for place in readable if not any(map(place.overlaps, taken))}
        same = [place for place in readable if self._means(turn, place, slot, value)]
        # "Twenty" in "twenty five" is not 20, nor "friday" in "next friday" always this one.
        others = readable.difference(same)
        same = [place for place in same if not any(other.holds(place) for other in others)]
        if kind in COUNTS:  # "two", and not "two large"
            whole = [place for place in same if not any(place.holds(other) for other in same)]
            return _apart(whole)
        if kind == "date":  # "tomorrow", and not "tomorrow at seven"
            days = [place for place in same if not self._has_hour(turn.said(place))]
            same = [p for p in same if p in days or not any(map(p.holds, days))]
        return [self._trimmed(turn, place, same) for place in _apart(same)]

    def typed_places(self, turn: Turn, slot: str) -> set[Place]:
        """Every run of the `turn`'s words that is some value of the typed `slot`."""

        def reads(place: Place) -> bool:
            return self.resolve(slot, turn.said(place), ANY_CLOCK).value is not None

        spec = self.spec(slot)
        likely = [
            bool(spec.values) or could_be_part(spec.type or "", word.form, self._language)
            for word in turn.words
        ]
        # A pattern may allow a long code and none of its parts.
        tried = set(turn.places(_LONGEST_TYPED if spec.type in SPELT else _STEP))
        found = {place for place in tried if any(likely[place.start : place.end]) and reads(place)}
        fresh = set(found)
        while fresh:
            wider = {
                Place(max(0, start - before), min(len(turn.words), end + after))
                for start, end in fresh
                for step in range(1, _STEP + 1)
                for before, after in ((step, 0), (0, step))
            }
            fresh = {p for p in wider - tried if p.end - p.start <= _LONGEST_TYPED and reads(p)}
            tried |= wider
            found |= fresh
        return found

    def mentions(self, turn: Turn, slot: str) -> list[Place]:
        """Where the `turn` names any entry of the `slot`'s list, besides everyday words."""
        everyday = self._function_words | self._edge_words
        return _apart(
            place
            for place in turn.places(_LONGEST_ENTRY if self.spec(slot).values else 0)
            if self.entry(slot, turn.said(place)) and not everyday.issuperset(turn.forms(place))
        )

    def _means(self, turn: Turn, place: Place, slot: str, value: Value) -> bool:
        def read(clock: datetime) -> Value:
            return self.resolve(slot, turn.said(place), clock).value

        kind = self.spec(slot).type
        try:
            if kind in MOMENTS and (moment := read_moment(value)) is not None:
                return can_mean(read, moment, turn.now)
            if kind not in (*MOMENTS, *SPELT):
                return math.isclose(float(str(read(ANY_CLOCK))), float(str(value)), rel_tol=1e-12)
        except (ValueError, OverflowError):  # the call has words, or a day at the calendar's edge
            pass
        wanted = self._key(plain(str(value))).replace("-", "")
        return wanted in (
            self._key(plain(str(read(ANY_CLOCK)))),
            self._key(plain(turn.said(place))),
        )

    def _has_hour(self, said: str) -> bool:
        value = resolve("time", said, self._language, ANY_CLOCK).value
        return isinstance(read_moment(value), datetime)

    def _trimmed(self, turn: Turn, place: Place, same: list[Place]) -> Place:
        while True:
            start, end = place
            if turn.words[start].form in self._edge_words and (start + 1, end) in same:
                place = Place(start + 1, end)
            elif turn.words[end - 1].form in self._edge_words and (start, end - 1) in same:
                place = Place(start, end - 1)
            else:
                return place

    def _find_text(self, turn: Turn, slot: str, value: str) -> list[Place]:
        """By spelling and synonyms; failing that by sound; failing that by part of an entry."""
        entry = self.entry(slot, value)
        names = [value, entry, *self.spec(slot).values.get(entry, ())] if entry else [value]
        wordings = [words for name in names if (words := plain(name).split())]
        if not wordings:
            return []
        # "2019" takes more words to say than to write.
        longest = max(len(words) + sum(map(str.isdigit, "".join(words))) for words in wordings) + 2
        places = list(turn.places(longest))
        keys = {self._key(" ".join(words)) for words in wordings}
        found = [p for p in places if self._key(" ".join(turn.forms(p))) in keys]
        found += [p for p in places if entry and self.entry(slot, turn.said(p)) == entry]
        found = found or [
            p for p in places if any(self._alike(turn.forms(p), words) for words in wordings)
        ]
        if entry and not found:
            found = [p for p in places if self._is_part(turn.forms(p), slot, entry)]
        # "Coke" in "diet coke" names another entry.
        others = [p for p in self.mentions(turn, slot) if self.entry(slot, turn.said(p)) != entry]
        return _apart(p for p in found if not any(o == p or o.holds(p) for o in others))

    def _spelling(self, words: str) -> str:
        """The same for "Café Two", "cafe 2" and "cafe2"."""
        letters = unicodedata.normalize("NFKD", spell_digits(words, self._language))
        # Only Latin accents: in other scripts a mark makes another word.
        return "".join(c for c in letters if c != " " and not "\u0300" <= c <= "\u036f")

    def _alike(self, said: list[str], wanted: list[str]) -> bool:
        return len(said) == len(wanted) and all(map(self._same_word, said, wanted))

    def _same_word(self, said: str, wanted: str) -> bool:
        short, long = sorted((said, wanted), key=len)
        if said == wanted or (len(short) > 2 and any(short + e == long for e in self._endings)):
            return True
        return len(long) >= _SHORTEST_INEXACT and self._sound(said) == self._sound(wanted)

    def _is_part(self, said: list[str], slot: str, entry: str) -> bool:
        """Whether the words are some of the `entry`'s, and of no other's: "wings"."""
        if slot not in self._owners:
            self._owners[slot] = defaultdict(set)
            for name, synonyms in self.spec(slot).values.items():
                for word in plain(" ".join((name, *synonyms))).split():
                    self._owners[slot][word].add(name)
        words = plain(entry).split()
        runs = (words[start : start + len(said)] for start in range(len(words)))
        return any(
            self._alike(said, run)
            and any(len(w) >= _SHORTEST_INEXACT and self._owners[slot][w] == {entry} for w in run)
            for run in runs
        )


def _apart(places: Iterable[Place]) -> list[Place]:
    """In spoken order, and of those that overlap the longest."""
    kept: list[Place] = []
    for place in sorted(places, key=lambda each: (each.start - each.end, each.start)):
        if not any(map(place.overlaps, kept)):
            kept.append(place)
    return sorted(kept)
