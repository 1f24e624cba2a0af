"""Times of day, alone or with a day, against the caller's clock.

A clock without a time zone is the machine's, and keeps to its daylight saving.
"""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from midword.schema import Hours
from midword.values.times.days import read_days
from midword.values.times.durations import DAY, SECONDS, read_duration, read_terms

# The hours that each covers when no time is said.
PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 24), "night": (18, 24)}
# A meal only chooses between the two readings of a bare hour.
MEALS = {"breakfast": (5, 12), "brunch": (9, 15), "lunch": (11, 16), "lunchtime": (11, 16)}
MEALS |= {"dinner": (16, 24), "dinnertime": (16, 24), "supper": (16, 24)}

_PART = re.compile(rf"\b(?:in the |at |(this|last) )?(to)?({'|'.join(PARTS)})\b")
_CLOCK = re.compile(
    r"(?:(?:a )?(?P<by>\d\d?|quarter|half) (?P<unit>min(?:ute)?s? )?"
    r"(?P<way>past|after|to|before|of|till?|until) |(?P<half>half) )?"
    r"(?:(?P<named>noon|midday|midnight)"
    r"|(?P<hour>[01]?\d|2[0-4])"
    r"(?:(?:[:. ]| ?h ?)?(?P<minute>[0-5]\d)(?::00)?| oh (?P<oh>\d)| ?h| oh oh)?"
    r"(?: oclock| hours| hrs)?"
    r"(?: ?(?:in the )?(?P<meridiem>[ap])\.? ?m\.?| (?P<noon>noon|midnight))?)"
)
_LEAD = re.compile(
    r"^(?:(?:at|by|for|around|about|exactly|roughly|say|like) )+| sharp$| on the dot$|[ -]?ish\b"
)
_SHIFT = re.compile(
    r"in (.+?)(?:'?s?'? time| from now)?|(.+) from now|(.+) ago"
    r"|(?:in )?(?:the )?(last|past|next) (.+)"
)
SMALL_HOURS = 6  # before this hour it is still the night before


class Moment(NamedTuple):
    """A point in time, or a period."""

    first: date  # a datetime, unless only a day was said
    last: date | None = None


class Clues(NamedTuple):
    """What is known of a time from outside its own words."""

    day: date | None = None
    part: str = ""  # one of PARTS or MEALS
    hours: Hours | None = None  # declared: a bare hour is within them, or has no value
    usual: tuple[int, ...] = ()  # learned: the hours that a bare hour is taken for


NO_CLUES = Clues()


def read_moment(text: str, now: datetime, clues: Clues = NO_CLUES) -> Moment | None:
    """The time that the whole `text` names, against `now`. Its own words outrank the `clues`."""
    if text in ("now", "right now"):
        return Moment(_after(now, 0))
    if text == "overnight":
        day = clues.day or now.date()
        return Moment(_at(day, 60 * PARTS["night"][0], now), _at(day, 60 * (24 + SMALL_HOURS), now))
    if shifted := _shifted(text, now):
        return shifted
    text, part = without_part(text)
    text = re.sub(r"\bthis time\b", f"{now:%I:%M} {'pm' if now.hour > 11 else 'am'}", text)
    clues = clues._replace(part=part or clues.part)
    if clocks := read_clock(text, clues.part):
        return _placed(clocks, clues, now)
    if days := read_days(text or str(clues.day or "today"), now.date()):
        if not part:
            return Moment(*days)
        start, end = (_at(days.first, 60 * hour, now) for hour in PARTS[part])
        return None if days.last else Moment(start, end)
    return _day_and_clock(text, clues, now)


def without_part(text: str) -> tuple[str, str]:
    """The `text` less its part of the day, and that part. "Tonight" leaves "today"."""
    if not (found := _PART.search(text)):
        return text, ""
    day = "yesterday" if found[1] == "last" else "today" if found[1] or found[2] else ""
    return " ".join(f"{day} {text[: found.start()]} {text[found.end() :]}".split()), found[3]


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


def _day_and_clock(text: str, clues: Clues, now: datetime) -> Moment | None:
    words, readings = text.split(), set()
    for cut in range(1, len(words)):
        sides = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
        for day, clock in (sides, sides[::-1]):
            clocks = read_clock(clock, clues.part)
            if clocks and (days := read_days(day, now.date())) and not days.last:
                readings.add(_placed(clocks, clues._replace(day=days.first), now))
    return readings.pop() if len(readings) == 1 else None


def _placed(clocks: list[int], clues: Clues, now: datetime) -> Moment | None:
    """One of the clock's readings, on the day that was said or else the next to come."""
    if len(clocks) > 1 and clues.hours:
        clocks = list(filter(clues.hours.holds, clocks))
    if clues.day == now.date():
        coming = [each for each in clocks if _at(now.date(), each, now) > _after(now, -60)]
        clocks = coming or clocks[-1:]
    clocks = [each for each in clocks if each // 60 % 24 in clues.usual] or clocks
    if not clocks:
        return None
    if clues.day is None:
        return Moment(_next(clocks, now))
    # On another day, the reading from 06:00 to 17:59.
    early = clues.day != now.date() and clocks[0] < SMALL_HOURS * 60
    return Moment(_at(clues.day, clocks[-1] if early else clocks[0], now))


def read_clock(text: str, part: str = "") -> list[int]:
    """The minutes after midnight that the `text` can mean in a `part` of the day: two at most."""
    text = re.sub(r"^oh (?=\d)", "0", _LEAD.sub("", text))
    text = re.sub(r"^half an hour ", "30 minutes ", text)
    match = _CLOCK.fullmatch(text)
    if not match:
        return []
    minute = int(match["minute"] or match["oh"] or 0)
    if by := match["by"] or match["half"]:
        shift = {"quarter": 15, "half": 30}.get(by) or int(by)
        back = match["way"] not in (None, "past", "after")
        # "Two to four" is a stretch of time, and nobody says "half to".
        unusual = back and not match["unit"] and (shift % 5 or shift > 25)
        if minute or shift > 59 or unusual:
            return []
        minute = -shift if back else shift
    elif text.endswith((" hours", " hrs")) and not match["minute"]:
        return []  # "7 hours" is a length, unlike "0700 hours"
    named = match["named"] or match["noon"]
    if named and match["hour"] not in (None, "12"):
        return []
    if named:
        hours = [24 if named == "midnight" else 12]
    else:
        hours = _hours(match["hour"], match["meridiem"], part if part in PARTS else "")
    clocks = [60 * hour + minute for hour in hours]
    first, last = MEALS.get(part, (0, 0))
    return [each for each in clocks if 60 * first <= each < 60 * last] or clocks


def _hours(said: str, meridiem: str | None, part: str) -> list[int]:
    hour = int(said)
    if meridiem == "a" or (part == "morning" and not meridiem):
        # "2 am tonight" is after the coming midnight.
        return [hour % 12 + (24 if part == "night" else 0)] if hour <= 12 else []
    if hour > 12:
        return [hour]
    # "Two tonight" is after midnight too, but "five tonight" is before dinner.
    if not meridiem and hour % 12 < {"night": 5, "evening": 1}.get(part, 0):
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
