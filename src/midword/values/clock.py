"""Times of day, alone or with a day, against the caller's clock.

A clock without a time zone is the machine's, and keeps to its daylight saving.
"""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from midword.values.days import read_days
from midword.values.durations import DAY, SECONDS, read_duration, read_terms

# The hours that each covers when no time is said.
_PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (18, 24)}
_PART = re.compile(rf"\b(?:in the |at |(this|last) )?(to)?({'|'.join(_PARTS)})\b")
_CLOCK = re.compile(
    r"(?:(?:a )?(?P<by>\d\d?|quarter|half) (?:min(?:ute)?s? )?(?P<way>past|after|to|before) "
    r"|(?P<half>half) )?"
    r"(?:(?P<named>noon|midday|midnight)"
    r"|(?P<hour>[01]?\d|2[0-4])(?:[:. ]?(?P<minute>[0-5]\d)| oh (?P<oh>\d))?"
    r"(?: oclock)?(?: ?(?P<meridiem>[ap])\.? ?m\.?| (?P<noon>noon|midnight))?)"
)
_LEAD = re.compile(r"^(?:(?:at|by|for|around|about) )+| sharp$")
_SHIFT = re.compile(
    r"in (.+?)(?: time)?|(.+) from now|(.+) ago|(?:in )?(?:the )?(last|past|next) (.+)"
)


class Moment(NamedTuple):
    first: date  # a datetime, unless only a day was said
    last: date | None = None


def read_moment(text: str, now: datetime) -> Moment | None:
    if text in ("now", "right now"):
        return Moment(_after(now, 0))
    if shifted := _shifted(text, now):
        return shifted
    part = ""
    if found := _PART.search(text):
        part = found[3]
        day = "yesterday" if found[1] == "last" else "today" if found[1] or found[2] else ""
        text = " ".join(f"{day} {text[: found.start()]} {text[found.end() :]}".split())
    if clocks := _read_clock(text, part):
        return Moment(_next(clocks, now))
    if days := read_days(text or "today", now.date()):
        if not part:
            return Moment(*days)
        start, end = (_at(days.first, 60 * hour, now) for hour in _PARTS[part])
        return None if days.last else Moment(start, end)
    return _day_and_clock(text, part, now)


def _shifted(text: str, now: datetime) -> Moment | None:
    """A length of time from now. Whole days are the calendar's business."""
    match = _SHIFT.fullmatch(text)
    length = match[1] or match[2] or match[3] or match[5] if match else ""
    length = "1 hour" if length == "hour" else length
    terms = read_terms(length)
    if not match or not terms or SECONDS[terms[-1][1]] >= DAY:
        return None
    back = match[3] or match[4] in ("last", "past")
    then = _after(now, (read_duration(length) or 0) * (-1 if back else 1))
    return Moment(*sorted((then, _after(now, 0)))) if match[4] else Moment(then)


def _day_and_clock(text: str, part: str, now: datetime) -> Moment | None:
    words, readings = text.split(), set()
    for cut in range(1, len(words)):
        sides = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
        for day, clock in (sides, sides[::-1]):
            clocks = _read_clock(clock, part)
            if clocks and (days := read_days(day, now.date())) and not days.last:
                moments = [_at(days.first, minutes, now) for minutes in clocks]
                if days.first == now.date():
                    readings.add(next((m for m in moments if m >= _after(now, 0)), moments[-1]))
                else:  # the reading from 06:00 to 17:59
                    readings.add(moments[-1] if clocks[0] < 6 * 60 else moments[0])
    return Moment(readings.pop()) if len(readings) == 1 else None


def _read_clock(text: str, part: str) -> list[int]:
    """The minutes after midnight that the words can mean: one reading, two or none."""
    match = _CLOCK.fullmatch(_LEAD.sub("", text))
    if not match:
        return []
    minute = int(match["minute"] or match["oh"] or 0)
    if by := match["by"] or match["half"]:
        shift = {"quarter": 15, "half": 30}.get(by) or int(by)
        if minute or shift > 59:
            return []
        minute = -shift if match["way"] in ("to", "before") else shift
    named = match["named"] or match["noon"]
    if named and match["hour"] not in (None, "12"):
        return []
    if named:
        hours = [24 if named == "midnight" else 12]
    else:
        hours = _hours(match["hour"], match["meridiem"], part)
    return [60 * hour + minute for hour in hours]


def _hours(said: str, meridiem: str | None, part: str) -> list[int]:
    hour = int(said)
    if meridiem == "a" or (part == "morning" and not meridiem):
        # "2 am tonight" is after the coming midnight.
        return [hour % 12 + (24 if part == "night" else 0)] if hour <= 12 else []
    if hour > 12:
        return [hour]
    if part == "night" and not meridiem and hour % 12 < 6:
        return [hour % 12 + 24]
    if meridiem or part:
        return [hour % 12 + 12]
    return [hour] if said[0] == "0" else [hour % 12, hour % 12 + 12]


def _next(clocks: list[int], now: datetime) -> datetime:
    """The first time that the clock shows one of these, this very minute included."""
    moments = (
        _at(now.date(), minutes % 1440 + day, now) for day in (0, 1440) for minutes in clocks
    )
    return min(moment for moment in moments if moment > _after(now, -60))


def _at(day: date, minutes: int, now: datetime) -> datetime:
    wall = datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes)
    return wall.astimezone(UTC).astimezone(now.tzinfo)


def _after(now: datetime, seconds: float) -> datetime:
    moment = now.astimezone(UTC) + timedelta(seconds=seconds)
    return moment.astimezone(now.tzinfo).replace(microsecond=0)
