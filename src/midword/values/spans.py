"""Mend where a typed slot starts and ends, so that it holds its whole phrase.

A model marks "tomorrow" in "the day after tomorrow", or "an hour" and "ten minutes" as two slots.
The readers know better where a value ends than ten examples can teach.
"""

import re
from collections.abc import Mapping, Sequence, Set
from datetime import datetime
from itertools import permutations
from typing import NamedTuple

from midword.schema import SlotLabel
from midword.text.words import Sentence
from midword.values.numbers import is_numeral
from midword.values.slots import SlotValues
from midword.values.spelling import in_example, is_sure
from midword.values.times.clock import read_clock, without_part
from midword.values.times.context import free_days, nearby
from midword.values.times.days import read_days
from midword.values.typed import SPELT, could_be_part, in_english

_REACH = 6  # words on each side: "two weeks from this coming friday"
_SPELT_REACH = 60  # a card number that is said in full, and spelling with "as in"
_EDGES = 2  # doubtful words that are tried at each end of a spelt value
# A value's phrase does not start or end with these, and loses nothing without them.
_PADDING = frozenset({"at", "on", "for", "to", "of", "is", "and", "uh", "um", "please", "number"})
_UNFINISHED = _PADDING | {"a", "an", "the", "in", "this", "-", "/"}
# After a value, these make it another that we cannot read: "friday after next".
_BLURS = re.compile(r"(?:after next|before last|and a bit|and a little|something|odd)\b")
_SCALES = ("dozen", "hundred", "thousand")
_LISTING = ("and", "or")


class Place(NamedTuple):
    """The words of one slot."""

    label: SlotLabel
    start: int
    end: int


class SpanMender:
    """Mends the slots of one command."""

    def __init__(
        self, values: SlotValues, sentence: Sentence, intent: str | None, now: datetime
    ) -> None:
        self._values, self._sentence, self._intent, self._now = values, sentence, intent, now
        self._language = values.language
        self._form = sentence.form

    def mend(
        self, slots: Sequence[Place], inside: range, room: range, only: Mapping[str, SlotLabel]
    ) -> tuple[list[Place], set[int]]:
        """The mended `slots`, and every word that their values account for.

        `inside` is the command's words, and `room` adds those around it that no other command has.
        `only` has the intent's one date slot and one time slot, by type, where it has just one.
        """
        slots = self._without_lone_days(self._without_strays(list(map(self._trimmed, slots))))
        free = set(room) - _words(slots)
        times = [slot for slot in slots if self._kind(slot) == "time"]
        if (
            times
            and (day_slot := only.get("date"))
            and all(self._kind(slot) != "date" for slot in slots)
        ):
            days = free_days(self._sentence, free, self._language, self._now)
            found = [day for day in days if self._belongs(day, inside, room, times)]
            if len(found) == 1:
                slots.append(Place(day_slot, found[0].start, found[0].stop))
                free -= set(found[0])
        mended: list[Place] = []
        used: set[int] = set()
        unread = {slot for slot in slots if not self._is_read(slot)}
        # What has no value yet has first pick. Then a day, or the time would take its words.
        waiting = sorted(
            slots, key=lambda s: (not self._kind(s), s not in unread, self._kind(s) != "date")
        )
        while waiting:
            slot = waiting.pop(0)
            pieces = [each for each in waiting if each.label == slot.label or each in unread]
            phrase = self._phrase(slot, free, pieces)
            if self._kind(slot) == "time" and not self._value(slot, phrase.start, phrase.stop):
                # "[Eight hours from] [now]": the day's words may be what the time lacks.
                pieces += [each for each in waiting if self._kind(each) == "date"]
                phrase = self._phrase(slot, free, pieces)
            joined = [other for other in pieces if other.start in phrase]
            waiting = [other for other in waiting if other not in joined]
            held = _words([slot, *joined])
            mended.append(self._fitted(Place(slot.label, min(held), max(held) + 1), phrase))
            free -= set(phrase)
            used |= set(phrase)
        if only.keys() >= {"date", "time"}:
            mended = self._split(mended, only["date"], only["time"])
        free = set(room) - _words(mended)
        for slot in (slot for slot in mended if self._kind(slot) == "time"):
            used |= self._context(slot, free, range(min(inside.start, *used), inside.stop), room)
        return sorted(mended, key=lambda slot: slot.start), used

    def _kind(self, slot: Place) -> str | None:
        return self._values.kind(slot.label.name)

    def _value(self, slot: Place, start: int, end: int) -> object:
        said = self._sentence.said(start, end)
        found = self._values.resolve(slot.label.name, said, self._now, self._intent)
        return None if found.value is None else found

    def _is_read(self, slot: Place) -> bool:
        """Whether the slot is free text, or its words are a value of its type or list."""
        name, said = slot.label.name, self._sentence.said(slot.start, slot.end)
        if self._kind(slot):
            return bool(self._value(slot, slot.start, slot.end))
        # "[Two] [hundred] cokes", where "hundred" was taken for a size.
        is_amount = slot.end - slot.start == 1 and self._form(slot.start) in _SCALES
        return not (is_amount and name in self._values.lists) or self._values.fits(
            name, said, self._now
        )

    def _without_strays(self, slots: list[Place]) -> list[Place]:
        """Without slots such as the first in "a [pasta] timer for [ten minutes]"."""

        def is_stray(slot: Place) -> bool:
            kind, forms = self._kind(slot), map(self._form, range(slot.start, slot.end))
            return bool(
                kind
                and any(o != slot and o.label == slot.label and self._is_read(o) for o in slots)
                and not any(could_be_part(kind, form, self._language) for form in forms)
                and self._form(slot.start - 1) not in _LISTING
                and self._form(slot.end) not in _LISTING
                and not self._is_read(slot)
            )

        return [slot for slot in slots if not is_stray(slot)]

    def _english(self, start: int, end: int) -> str:
        return in_english("time", self._sentence.said(start, end), self._language, self._now)

    def _is_day(self, start: int, end: int) -> bool:
        """Whether the words are a day, perhaps with its part, and no time on the clock."""
        try:
            return bool(read_days(without_part(self._english(start, end))[0], self._now.date()))
        except (ValueError, OverflowError):
            return False

    def _belongs(self, words: range, inside: range, room: range, times: Sequence[Place]) -> bool:
        """Whether free words are the command's: in it, beside its time, or all that is near it."""
        if words.start < inside.stop and inside.start < words.stop:
            return True
        before = words.stop <= inside.start
        side = range(room.start, inside.start) if before else range(inside.stop, room.stop)
        beside = (
            range(words.stop, t.start) if before else range(t.end, words.start) for t in times
        )
        return any(
            all(place in words or self._form(place) in _UNFINISHED for place in gap)
            for gap in (side, *beside)
        )

    def _context(self, slot: Place, free: Set[int], inside: range, room: range) -> set[int]:
        """The free words that say on what day, or in what part of it, a time is."""
        time = range(slot.start, slot.end)
        used: set[int] = set()
        sides = range(room.start, inside.start), inside, range(inside.stop, room.stop)
        for side in sides:
            found = nearby(self._sentence, free & set(side), time, self._language, self._now).words
            if found and self._belongs(range(min(found), max(found) + 1), inside, room, [slot]):
                used |= found
        return used

    def _trimmed(self, slot: Place) -> Place:
        """Without padding at its ends, if only that keeps it from being read."""
        start, end = slot.start, slot.end
        while end - start > 1 and self._form(start) in _PADDING:
            start += 1
        while end - start > 1 and self._form(end - 1) in _PADDING:
            end -= 1
        if (start, end) == (slot.start, slot.end) or not self._kind(slot):
            return slot
        helps = not self._value(slot, slot.start, slot.end) and self._value(slot, start, end)
        # In "quarter [to six]" the padding is part of a longer phrase.
        alone = not is_numeral(self._form(slot.start - 1), self._values.base_language)
        return slot._replace(start=start, end=end) if helps and alone else slot

    def _without_lone_days(self, slots: list[Place]) -> list[Place]:
        """ "[Tomorrow] wake me at [seven]" is one time. Its day is then read as a free word."""
        times = [slot for slot in slots if self._kind(slot) == "time"]
        if len(times) != 2 or times[0].label != times[1].label:
            return slots
        for day, clock in (times, times[::-1]):
            between = range(times[0].end, times[1].start)
            if (
                any(self._form(place) not in _UNFINISHED for place in between)
                and read_clock(self._english(clock.start, clock.end))
                and free_days(self._sentence, _words([day]), self._language, self._now)
            ):
                return [slot for slot in slots if slot != day]
        return slots

    def _split(self, slots: list[Place], day: SlotLabel, time: SlotLabel) -> list[Place]:
        """With a lone "[tomorrow at seven]" cut in two, as the intent has a slot for each half."""
        both = [slot for slot in slots if slot.label in (day, time)]
        if len(both) != 1 or self._is_day(both[0].start, both[0].end):
            return slots
        _, start, end = both[0]
        for cut in range(start + 1, end):
            for named, clock in permutations([(start, cut), (cut, end)]):
                words, part = without_part(self._english(*clock))
                if read_clock(words, part) and self._is_day(*named):
                    halves = Place(day, *named), Place(time, *clock)
                    return [*(slot for slot in slots if slot not in both), *halves]
        return slots

    def _phrase(self, slot: Place, free: Set[int], pieces: Sequence[Place]) -> range:
        """The longest phrase around the slot that is one value, over free words and `pieces`."""
        kind = self._kind(slot)
        if kind is None:
            return range(slot.start, slot.end)
        taken = _words(pieces)
        # A piece is taken whole or not at all.
        cuts = {place for piece in pieces for place in range(piece.start + 1, piece.end)}
        if kind in SPELT:
            return self._spelt_phrase(slot, free | taken, cuts, kind == "code")
        first, last = self._window(slot, kind, free | taken, _REACH)
        leads = _PADDING | {"about", "around"}
        starts = [
            at for at in range(first, slot.start) if at not in cuts and self._form(at) not in leads
        ]
        ends = [
            at for at in range(last, slot.end, -1) if at not in cuts and self._may_end(at, kind)
        ]
        options = [range(a, b) for a in (*starts, slot.start) for b in (*ends, slot.end)]
        phrase = options.pop()
        for option in sorted(options, key=len, reverse=True):
            if self._value(slot, option.start, option.stop) and self._is_one(slot, option, pieces):
                phrase = option
                break
        return self._blurred(phrase, kind, free | (taken - cuts - {at - 1 for at in cuts}))

    def _window(self, slot: Place, kind: str, open_words: Set[int], reach: int) -> tuple[int, int]:
        """How far the words on each side could be part of a value of this `kind`."""

        def possible(place: int) -> bool:
            if place not in open_words or self._sentence.is_clitic(place):
                return False
            example = kind == "code" and in_example(self._sentence, place)
            return example or could_be_part(kind, self._form(place), self._language)

        first, last = slot.start, slot.end
        while slot.start - first < reach and possible(first - 1):
            first -= 1
        while last - slot.end < reach and possible(last):
            last += 1
        return first, last

    def _may_end(self, end: int, kind: str) -> bool:
        last, following = self._form(end - 1), self._form(end)
        if last in _UNFINISHED or (last == "may" and following in ("i", "we")):
            return False
        # In "at seven ten people", the last number counts something.
        counts = kind != "number" and (following in ("people", "of") or _is_plural(following))
        return not (counts and is_numeral(last, self._values.base_language))

    def _is_one(self, slot: Place, phrase: range, pieces: Sequence[Place]) -> bool:
        """Whether a phrase that can be read as one value was also meant as one."""
        kind, before = self._kind(slot), self._form(phrase.start - 1)
        added = {self._form(place) for place in phrase if not slot.start <= place < slot.end}
        if kind == "date":  # a date would swallow the "at seven" beside it
            return self._is_day(phrase.start, phrase.stop)
        if "to" in added and before in ("from", "between", "my", "the"):
            return False  # "from ten to six"
        if added & {"minus", "-"} and is_numeral(before, self._values.base_language):
            return False  # "eight minus three"
        if "and" in added and any(piece.start in phrase for piece in pieces):
            # "timers for an hour and ten minutes" are two.
            around = (phrase.start - 2, phrase.start - 1, phrase.stop)
            return kind != "duration" or not any(_is_plural(self._form(at)) for at in around)
        return True

    def _blurred(self, phrase: range, kind: str, free: Set[int]) -> range:
        """With the words after it that leave the value unknown, so that it has none."""
        after = [place for place in range(phrase.stop, phrase.stop + 3) if place in free]
        after = [place for count, place in enumerate(after) if place == phrase.stop + count]
        forms = [self._form(place) for place in after]
        count = len(match[0].split()) if (match := _BLURS.match(" ".join(forms))) else 0
        base = self._values.base_language
        if kind == "time" and phrase.start - 1 in free and self._form(phrase.start - 1) == "from":
            is_range = len(phrase) == 3 and self._form(phrase.start + 1) == "to"
            return range(phrase.start - is_range, phrase.stop)  # "from [ten to six]"
        if kind != "date" and is_numeral(self._form(phrase.stop - 1), base):
            if forms[:1] == ["or"] and is_numeral("".join(forms[1:2]), base):
                count = 2  # "five or six"
            elif kind == "number" and forms and is_numeral(forms[0], base):
                count = int(not self._form(phrase.stop + 1))  # "to three fifty"
        return range(phrase.start, phrase.stop + count)

    def _spelt_phrase(
        self, slot: Place, open_words: Set[int], cuts: Set[int], letters: bool
    ) -> range:
        """All the characters that were read out, even if the slot's pattern then refuses them."""
        kind = "code" if letters else "digits"
        first, last = self._window(slot, kind, open_words, _SPELT_REACH)
        base = self._values.base_language
        sure = [
            place
            for place in range(first, last)
            if slot.start <= place < slot.end
            or (is_sure(self._form(place), base, letters) and self._may_end(place + 1, kind))
            or (letters and in_example(self._sentence, place))
        ]
        start, end = sure[0], sure[-1] + 1
        if not letters and self._form(start - 1) in ("oh", "+", "plus") and start > first:
            start -= 1
        if not letters and self._form(end) == "oh" and end < last:
            end += 1
        # "A", "I" and "oh" at an end are words, unless the pattern needs them.
        options = [
            range(a, b)
            for a in range(start, max(first, start - _EDGES) - 1, -1)
            for b in range(end, min(last, end + _EDGES) + 1)
        ]
        options.append(range(sure[0], sure[-1] + 1))
        options = [each for each in options if cuts.isdisjoint((each.start, each.stop))]
        read = (each for each in options if self._value(slot, each.start, each.stop))
        return next(read, options[0] if options else range(slot.start, slot.end))

    def _fitted(self, slot: Place, phrase: range) -> Place:
        """The slot, widened no further than gives it the value of the whole `phrase`."""
        if len(phrase) == slot.end - slot.start:
            return slot
        whole = self._value(slot, phrase.start, phrase.stop)
        # Parts of a time can agree with the whole by chance, so it keeps all its words.
        if not whole or self._kind(slot) in ("time", *SPELT):
            return slot._replace(start=phrase.start, end=phrase.stop)
        starts, ends = range(slot.start, phrase.start - 1, -1), range(slot.end, phrase.stop + 1)
        options = sorted((range(a, b) for a in starts for b in ends), key=len)
        best = next(each for each in options if self._value(slot, each.start, each.stop) == whole)
        # "The day after tomorrow" keeps its article.
        article = phrase.start < best.start < slot.start and self._form(best.start - 1) == "the"
        return slot._replace(start=best.start - article, end=best.stop)


def _words(slots: Sequence[Place]) -> set[int]:
    return {place for slot in slots for place in range(slot.start, slot.end)}


def _is_plural(word: str) -> bool:
    others = ("thanks", "this", "yes", "is", "as", "was", "plus", "us", "its", "s")
    return word.endswith("s") and word not in others
