"""Compare the dates and times of a call with words, with or without the clock of the turn."""

import re
from collections.abc import Callable
from datetime import date, datetime, time

# For rows without a clock. Any would do: it only has to be the same in every run.
ANY_CLOCK = datetime(2024, 1, 10, 9)

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_TIME = re.compile(r"(\d\d?)(:\d\d\S*)")

Moment = datetime | date | time


def read_moment(value: object) -> Moment | None:
    """The ISO 8601 date, time of day or both in `value`, if it is one."""
    text = value.strip() if isinstance(value, str) else ""
    try:
        if _DATE.fullmatch(text):
            return date.fromisoformat(text)
        if clock := _TIME.fullmatch(text):
            return time.fromisoformat(clock[1].zfill(2) + clock[2])
        return datetime.fromisoformat(text) if _DATE.match(text) else None
    except ValueError:
        return None


def can_mean(read: Callable[[datetime], object], wanted: Moment, now: datetime | None) -> bool:
    """Whether some words mean `wanted`. `read` gives their value at any clock.

    Where the clock `now` is not known, it is enough that they do at some clock: "tomorrow" can
    be any date, but "friday" only a Friday. So it is for a time, whose day other words may give.
    """
    if isinstance(wanted, time):
        if not isinstance(read_moment(read(ANY_CLOCK)), datetime):
            return False
        target = datetime.combine((now or ANY_CLOCK).date(), wanted, None)
        found = _local(read(now or ANY_CLOCK))
        if found and found.time() == target.time():
            return True
    elif isinstance(wanted, datetime):
        in_zone = wanted.astimezone(now.tzinfo) if now and now.tzinfo and wanted.tzinfo else wanted
        target = in_zone.replace(tzinfo=None)
    else:
        target = datetime.combine(wanted, time())
        if now:
            return read_moment(read(now)) == wanted
    if now and _local(read(now)) == target:
        return True
    clock = datetime.combine(target.date(), time())
    if (first := _local(read(clock))) is None:
        return False
    # Words such as "in two days" are a step from the clock, so take that step back.
    return first == target or _local(read(clock - (first - target))) == target


def _local(value: object) -> datetime | None:
    moment = read_moment(value)
    if isinstance(moment, datetime):
        return moment.replace(tzinfo=None)
    return datetime.combine(moment, time()) if isinstance(moment, date) else None
