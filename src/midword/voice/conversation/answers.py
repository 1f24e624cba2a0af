"""Reading an answer as values that the slots' lists, patterns and types accept.

A model is trained on commands, and has seldom seen "four people, tomorrow at seven". Such an answer
is read here, in code: every word must be part of a value, or padding such as "um" and "make it".
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import islice
from typing import NamedTuple

from midword.text.words import plain, split_words
from midword.utterance import Frame, Slot, Span
from midword.voice.conversation.moments import day_and_time
from midword.voice.conversation.phrases import phrases
from midword.voice.conversation.slots import IntentSlots

# Both bound the search. Five values with their padding, or a long number in digits, fit.
_MOST_WORDS = 30
_MOST_STEPS = 2000
_LONGEST_MENTION = 4  # words of a value inside other speech
_AMOUNTS = ("number", "duration", "money")
# How unlikely a slot is for a value: the one asked for or corrected, one hinted at, any other.
_EXPECTED, _HINTED, _UNPROMPTED = range(3)


class _Reading(NamedTuple):
    """One way to read the first words of an answer."""

    end: int  # the number of words read
    slots: tuple[Slot, ...] = ()
    guessed: int = 0  # values that only the network vouches for
    values: int = 0  # those that a self-repair replaced count too
    cost: int = 0

    @property
    def rank(self) -> tuple[int, int, int]:
        """The least is best. Fewer values win, so that "seven thirty" is not two."""
        return self.guessed, self.values, self.cost


class AnswerReader:
    """One stretch of a turn, as the answer to a question."""

    def __init__(
        self, slots: IntentSlots, waiting: Frame, text: str, span: Span, now: datetime
    ) -> None:
        """Read the `span` of `text`, said at `now`, for the first slot that `waiting` misses."""
        self._slots, self._text, self._now = slots, text, now
        self._asked = next(iter(waiting.missing), None)
        self._filled = {slot.name: slot for slot in waiting.slots if slot.text}
        self._phrases = phrases(slots.language)
        self._words = [word for word in split_words(text) if span.start <= word.start < span.end]
        self._forms = [word.form for word in self._words]
        self._names = {name: set(plain(name.replace("_", " ")).split()) for name in slots.specs}
        self._name_words = set().union(*self._names.values()) - self._phrases.before_values
        self._accepted = cache(self._accept)

    def readings(self, marked: Iterable[Slot]) -> list[tuple[Slot, ...]]:
        """The best ways to read all the words as values. More than one means that it is unclear.

        `marked` is what the network found, which is all there is for a slot of free text.
        """
        if len(self._words) > _MOST_WORDS:
            return []
        free = [name for name in self._slots.specs if not self._slots.values.kind(name)]
        guesses = {(s.name, s.start, s.end): s for s in marked if s.name in free and s.value}
        found = [_Reading(0)]
        for reading in islice(found, _MOST_STEPS):  # the list grows as it is walked
            found += self._next_values(reading, guesses)
        whole = [each for each in found[1:] if self._is_end(each.end)]
        if len(found) > _MOST_STEPS or not whole or self._is_end(0):
            return []
        best = min(each.rank for each in whole)
        # Of readings that fill the same slots, the fullest is right: "oh seven" is not "seven".
        fullest_last = sorted(
            (each.slots for each in whole if each.rank == best),
            key=lambda slots: sum(len(slot.text or "") for slot in slots),
        )
        return list({tuple(s.name for s in slots): slots for slots in fullest_last}.values())

    def contradicted(self) -> set[str]:
        """The filled slots for which the words mention another value."""
        return {
            name
            for name in self._filled.keys() & self._slots.specs.keys()
            for start in range(len(self._words))
            for end in range(start + 1, min(start + _LONGEST_MENTION, len(self._words)) + 1)
            if not self._phrases.is_padding(" ".join(self._forms[start:end]))
            and (slot := self._accepted(name, start, end))
            and slot.value != self._filled[name].value
        }

    def _is_end(self, place: int) -> bool:
        return self._phrases.after_values.issuperset(self._forms[place:])

    def _next_values(
        self, reading: _Reading, guesses: dict[tuple[str, int | None, int | None], Slot]
    ) -> Iterator[_Reading]:
        """The reading with one more value, in every possible way."""
        for start in range(reading.end, len(self._words)):
            lead = self._forms[reading.end : start]
            for name in self._slots.specs:
                if not self._may_follow(name, lead, start):
                    continue
                for end in range(start + 1, len(self._words) + 1):
                    sure = self._accepted(name, start, end)
                    offsets = self._words[start].start, self._words[end - 1].end
                    if slot := sure or guesses.get((name, *offsets)):
                        guessed = reading._replace(guessed=reading.guessed + (not sure))
                        yield from self._with_value(guessed, slot, lead, end)
            form = self._forms[start]
            if form not in self._name_words and not self._phrases.is_padding(form):
                return

    def _may_follow(self, name: str, lead: list[str], start: int) -> bool:
        """Whether the padding in `lead` can come before a value of that slot."""
        if not self._names[name].issuperset(self._name_words.intersection(lead)):
            return False  # "the name is" announces a name
        kind, last = self._slots.specs[name].type, lead[-1] if lead else ""
        if last in self._phrases.denials and not kind:
            return "," in self._text[self._words[start - 1].end : self._words[start].start]
        return not (kind in _AMOUNTS and last in self._phrases.before_times)

    def _with_value(
        self, reading: _Reading, slot: Slot, lead: list[str], end: int
    ) -> Iterator[_Reading]:
        spec, earlier = self._slots.specs[slot.name], reading.slots
        around = [*lead, *self._forms[end:]] if self._is_end(end) else lead
        corrects = not self._phrases.corrections.isdisjoint(around)
        repeated = any(each.name == slot.name for each in earlier)
        if repeated and corrects and earlier[-1].name == slot.name:
            earlier = earlier[:-1]
        elif repeated and (spec.type or not (spec.many or slot.name == self._asked)):
            return
        if slot.name == self._asked or (corrects and (repeated or slot.name in self._filled)):
            cost = _EXPECTED
        elif spec.type in _AMOUNTS and self._phrases.before_amounts.intersection(lead):
            cost = _HINTED
        else:
            cost = _UNPROMPTED
        # The value may be followed by what it counts, or by its slot's name: "four people".
        nouns = self._names[slot.name] | {"", *(f"{word}s" for word in self._names[slot.name])}
        nouns |= self._phrases.after_numbers if spec.type == "number" else set()
        for stop in {end + len(n.split()) for n in nouns if self._is_at(end, n.split())}:
            yield _Reading(
                stop, (*earlier, slot), reading.guessed, reading.values + 1, reading.cost + cost
            )

    def _is_at(self, place: int, forms: list[str]) -> bool:
        return self._forms[place : place + len(forms)] == forms

    def _accept(self, name: str, start: int, end: int) -> Slot | None:
        """The words from `start` to `end` as that slot, if they are a value of it."""
        slots, first, last = self._slots, self._words[start].start, self._words[end - 1].end
        said = self._text[first:last]
        if not slots.values.fits(name, said, self._now):
            return None
        if slots.date and slots.time and name in (slots.date, slots.time):
            # Either type reads "tomorrow at seven", but here each half has a slot of its own.
            day, time = day_and_time(said, slots.values.language, self._now)
            if day if name == slots.time else time:
                return None
        slot = slots.read(name, said, self._now)
        return None if slot.value is None else replace(slot, start=first, end=last)
