"""Days and periods of days, against today. Weeks start on Monday.

A day that does not exist raises ValueError, and one past the calendar OverflowError.
"""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from midword.values.durations import DAY, SECONDS, read_terms

_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
WEEKDAYS = {n[:end]: i for i, n in enumerate(_WEEKDAY_NAMES.split()) for end in (3, 4, 5, None)}
MONTHS = {n[:end]: i for i, n in enumerate(_MONTH_NAMES.split(), 1) for end in (3, 4, None)}
_NEAR = {"today": 0, "tomorrow": 1, "yesterday": -1}
_NEAR |= {"day after tomorrow": 2, "day before yesterday": -2}
_STEPS = {"this": 0, "current": 0, "next": 1, "last": -1, "previous": -1, "past": -1}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_FEASTS = {"christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25)}
_FEASTS |= {"new years eve": (12, 31), "new years day": (1, 1)}

_WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)})"
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_STEP = f"(?P<step>{'|'.join(_STEPS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = rf"(?: (?P<year>\d{{4}}|(?:19|20) \d\d)| {_STEP} year)?"


class Days(NamedTuple):
    first: date
    last: date | None = None


Parts = dict[str, str]


def _weekday(parts: Parts, today: date) -> Days:
    """Alone, the next one to come; "next" is in next week; "last" is the latest one past."""
    ahead = WEEKDAYS[parts["weekday"]] - today.weekday()
    step = _STEPS.get(parts.get("step", ""))
    if "week" in parts or step == 1:
        return Days(today + timedelta(ahead + 7 * (step or 0)))
    if step == -1:
        return Days(today - timedelta(-ahead % 7 or 7))
    return Days(today + timedelta(ahead % 7 or (0 if step == 0 else 7)))


def _calendar(parts: Parts, today: date) -> Days | None:
    """Without a year, the month is the next of its name, counting this one."""
    month = MONTHS[parts["month"]]
    year = today.year + (_STEPS[parts["step"]] if "step" in parts else month < today.month)
    first = date(int(parts.get("year", str(year)).replace(" ", "")), month, 1)
    if "day" not in parts:
        return Days(first, first + relativedelta(day=31))
    return _on_weekday(first.replace(day=int(parts["day"])), parts)


def _day_of_month(parts: Parts, today: date) -> Days | None:
    day = int(parts["day"])
    months = _STEPS[parts["step"]] if "step" in parts else int(day < today.day)
    return _on_weekday((today + relativedelta(months=months)).replace(day=day), parts)


def _on_weekday(day: date, parts: Parts) -> Days | None:
    agree = WEEKDAYS.get(parts.get("weekday", ""), day.weekday()) == day.weekday()
    return Days(day) if agree else None


def _period(parts: Parts, today: date) -> Days:
    step, unit = _STEPS[parts.get("step", "this")], parts["unit"]
    if unit in _MONTHS_IN:
        size = _MONTHS_IN[unit]
        first = today + relativedelta(day=1, months=step * size - (today.month - 1) % size)
        return Days(first, first + relativedelta(months=size, days=-1))
    monday = today + timedelta(7 * step - today.weekday())
    return Days(monday + timedelta(5 if unit == "weekend" else 0), monday + timedelta(6))


def _shifted(parts: Parts, today: date) -> Days | None:
    terms = read_terms(parts["length"])
    sign = -1 if "ago" in parts else _STEPS[parts.get("step", "next")]
    if not terms or any(amount % 1 or SECONDS[unit] < DAY for amount, unit in terms):
        return None
    months = sum(int(amount) * _MONTHS_IN.get(unit, 0) for amount, unit in terms)
    days = sum(int(n) * SECONDS[unit] // DAY for n, unit in terms if unit not in _MONTHS_IN)
    day = today + relativedelta(months=sign * months, days=sign * days)
    return Days(*sorted((day, today))) if "step" in parts else Days(day)


def _numeric(parts: Parts, today: date) -> Days | None:
    """Day first or month first, but only where one reading is impossible or both agree."""
    month, day = sorted((int(parts["one"]), int(parts["other"])))
    return Days(date(int(parts["year"]), month, day)) if day > 12 or day == month else None


def _feast(parts: Parts, today: date) -> Days:
    day = date(today.year, *_FEASTS[parts["name"]])
    return Days(day.replace(year=today.year + (day < today)))


def _year(parts: Parts, today: date) -> Days:
    year = int(parts["year"].replace(" ", ""))
    return Days(date(year, 1, 1), date(year, 12, 31))


_FORMS: dict[str, Callable[[Parts, date], Days | None]] = {
    f"(?P<name>{'|'.join(_NEAR)})s?": lambda p, today: Days(today + timedelta(_NEAR[p["name"]])),
    f"(?:{_STEP} )?(?:coming )?{_WEEKDAY}": _weekday,
    f"{_WEEKDAY} {_STEP} (?P<week>week)": _weekday,
    f"{_STEP} (?P<week>week) {_WEEKDAY}": _weekday,
    f"(?:{_WEEKDAY} )?{_DAY} {_MONTH}{_YEAR}": _calendar,
    f"(?:{_WEEKDAY} )?{_MONTH} {_DAY}{_YEAR}": _calendar,
    f"(?:in |during )?{_MONTH}{_YEAR}": _calendar,
    rf"(?:{_WEEKDAY} )?(?P<day>\d\d?)(?:st|nd|rd|th)(?: {_STEP} month)?": _day_of_month,
    f"(?:in |during )?{_STEP} (?P<unit>week|weekend|month|quarter|year)": _period,
    "(?:at )?(?P<unit>weekend)": _period,
    "(?:in )?(?P<step>last|past|previous|next) (?P<length>.+)": _shifted,
    "in (?P<length>.+?)(?: time)?": _shifted,
    "(?P<length>.+) (?:(?P<ago>ago)|from now|from today)": _shifted,
    r"(?P<iso>\d{4}-\d\d-\d\d)": lambda parts, _: Days(date.fromisoformat(parts["iso"])),
    r"(?P<one>\d\d?)[/.-](?P<other>\d\d?)[/.-](?P<year>\d{4})": _numeric,
    f"(?P<name>{'|'.join(_FEASTS)})": _feast,
    r"(?:in |during )?(?P<year>(?:19|20) ?\d\d)": _year,
}
_COMPILED = [(re.compile(form), read) for form, read in _FORMS.items()]


def read_days(text: str, today: date) -> Days | None:
    text = re.sub(r"\b(?:the|of|on|for|by) |[,']|(?<=[a-z])\.", "", text)
    for form, read in _COMPILED:
        if match := form.fullmatch(text):
            return read({key: part for key, part in match.groupdict().items() if part}, today)
    return None
