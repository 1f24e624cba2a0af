"""What the rest of a command says about a time: its day, and its part of the day."""

import re
from collections.abc import Sequence, Set
from datetime import datetime
from typing import NamedTuple

from midword.text.words import Sentence, covered
from midword.utterance import Frame, Slot
from midword.values.times.clock import MEALS, PARTS
from midword.values.times.days import WORDS
from midword.values.typed import could_be_part, is_value

_LONGEST_DAY = 7  # words
_NEAR = 8  # characters between two slots that were said as one phrase, as " at " is
# What is said beyond these is about something else: "i work tonight so wake me at nine".
_NEW_CLAUSE = frozenset({"so", "because", "cause", "since", "but", "if", "when", "while", "that"})
_LEADS = frozenset({"in", "the", "at", "for", "this", "on"})
# After these, a day or a part of one does not say when: "good morning", "before friday".
_NOT_WHEN = frozenset(
    {"good", "all", "last", "not", "except", "until", "till", "before", "after", "every", "from"}
)


class Nearby(NamedTuple):
    """What a command's free words say about one time, and which words those are."""

    days: tuple[str, ...] = ()  # as they were said
    part: str = ""  # one of PARTS or MEALS
    words: frozenset[int] = frozenset()


def nearby(sentence: Sentence, free: Set[int], time: range, language: str, now: datetime) -> Nearby:
    """What the `free` words of the `sentence` say about the words of a `time` slot."""
    clause = _clause(sentence, free, time)
    days = free_days(sentence, clause, language, now)
    used = {place for day in days for place in day}
    parts = [place for place in clause if part_of_day(sentence, place)]
    part = min(parts, key=lambda place: abs(place - time.start), default=None)
    used |= set() if part is None else {part}
    for place in list(used):
        while (place := place - 1) in clause and sentence.form(place) in _LEADS:
            used.add(place)
    said = tuple(sentence.said(day.start, day.stop) for day in days)
    return Nearby(said, "" if part is None else part_of_day(sentence, part), frozenset(used))


def free_words(sentence: Sentence, frame: Frame) -> set[int]:
    """The words of a `frame` that none of its slots holds."""
    held = (covered(sentence.words, slot.start or 0, slot.end or 0) for slot in frame.slots)
    whole = covered(sentence.words, frame.start or 0, frame.end or len(sentence.text))
    return set(whole).difference(*held)


def part_of_day(sentence: Sentence, place: int) -> str:
    """The part of the day, or the meal, that the word at this `place` puts a time in."""
    form, before = sentence.form(place), sentence.form(place - 1)
    if before in _NOT_WHEN:
        return ""
    if form == "tonight":
        return "night"
    if form == "night":  # not "for one night"
        return form if before in ("at", "this") or before in WORDS else ""
    # As the first word, "morning" is a greeting.
    return form if form in MEALS or (form in PARTS and place > 0) else ""


def free_days(sentence: Sentence, free: Set[int], language: str, now: datetime) -> list[range]:
    """The phrases among the `free` words that surely name a day."""
    possible = {place for place in free if could_be_part("date", sentence.form(place), language)}
    days: list[range] = []
    for start in sorted(possible):
        if (days and start < days[-1].stop) or sentence.form(start) in _LEADS - {"in", "this"}:
            continue
        stop = start
        while stop in possible and stop - start < _LONGEST_DAY:
            stop += 1
        for end in range(stop, start, -1):
            if is_value("date", sentence.said(start, end), language, now):
                days.append(range(start, end))
                break
    return [day for day in days if sentence.form(day.start - 1) not in _NOT_WHEN]


def _clause(sentence: Sentence, free: Set[int], time: range) -> set[int]:
    breaks = [place for place in free if sentence.form(place) in _NEW_CLAUSE]
    first = max((place for place in breaks if place < time.start), default=-1)
    last = min((place for place in breaks if place >= time.stop), default=len(sentence.words))
    return {place for place in free if first < place < last}


def days_of(time: Slot, times: Sequence[Slot], dates: Sequence[Slot]) -> Sequence[Slot]:
    """The `dates` that a `time`, one of a frame's `times`, may be on. Several leave it unknown."""
    dates = [day for day in dates if not (day.role and time.role) or day.role == time.role]
    if len(dates) < 2:
        return dates
    # `return_date` goes with `return_time`.
    shared = set.intersection(*map(_name_words, dates))
    if named := [day for day in dates if (_name_words(day) - shared) & _name_words(time)]:
        dates = named
    elif len(dates) != len(times) and len({(day.name, day.role) for day in dates}) > 1:
        dates = [day for day in dates if _gap(day, time) <= _NEAR] or dates
    return [dates[times.index(time)]] if len(dates) == len(times) else dates


def _name_words(slot: Slot) -> set[str]:
    return set(map(str.lower, re.findall(r"[A-Z]?[a-z]+", f"{slot.name} {slot.role or ''}")))


def _gap(one: Slot, other: Slot) -> int:
    return max((one.start or 0) - (other.end or 0), (other.start or 0) - (one.end or 0))
