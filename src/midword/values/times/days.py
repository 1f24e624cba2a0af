"""Days and periods of days, against today. Weeks start on Monday.

A day that does not exist raises ValueError, and one past the calendar OverflowError.
"""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from midword.values.times.durations import DAY, SECONDS, read_terms

_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
WEEKDAY_NAMES, MONTH_NAMES = _WEEKDAY_NAMES.split(), _MONTH_NAMES.split()
WEEKDAYS = {n[:end]: i for i, n in enumerate(WEEKDAY_NAMES) for end in (3, 4, 5, None)}
MONTHS = {n[:end]: i for i, n in enumerate(MONTH_NAMES, 1) for end in (3, 4, None)}
_NEAR = {"today": 0, "later today": 0, "tomorrow": 1, "tmrw": 1, "yesterday": -1}
_STEPS = {"this": 0, "current": 0, "next": 1, "last": -1, "previous": -1, "past": -1}
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_FEASTS = {"christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25)}
_FEASTS |= {"new years eve": (12, 31), "new years day": (1, 1), "boxing day": (12, 26)}
_FEASTS |= {"halloween": (10, 31), "valentines day": (2, 14), "st patricks day": (3, 17)}
_EASTER = {"good friday": -2, "easter": 0, "easter sunday": 0, "easter monday": 1}
WORDS = frozenset(" ".join([*WEEKDAYS, *MONTHS, *_NEAR, *_FEASTS, *_EASTER]).split())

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
    day = int(parts.get("day", today.day))
    if month == today.month and day < today.day and not parts.keys() & {"year", "step"}:
        return None  # last week, or nearly a year ahead: either would be a guess
    year = today.year + (_STEPS[parts["step"]] if "step" in parts else month < today.month)
    first = date(int(parts.get("year", str(year)).replace(" ", "")), month, 1)
    if "day" not in parts:
        return Days(first, first + relativedelta(day=31))
    return _on_weekday(first.replace(day=day), parts)


def _day_of_month(parts: Parts, today: date) -> Days | None:
    day = int(parts["day"])
    months = _STEPS[parts["step"]] if "step" in parts else int(day < today.day)
    return _on_weekday((today + relativedelta(months=months)).replace(day=day), parts)


def _latest_day(parts: Parts, today: date) -> Days | None:
    step = "this" if int(parts["day"]) < today.day else "last"
    return _day_of_month(parts | {"step": step}, today)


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


def _from_day(parts: Parts, today: date) -> Days | None:
    """ "A week on Friday", "two days before Christmas", "the day after tomorrow"."""
    length = parts.get("length", "week")
    start = _read(parts["start"], today, _FORMS)
    if not start or start.last:
        return None
    shift = {"length": f"1 {length}" if length.isalpha() else length}
    return _shifted(shift | ({"ago": ""} if parts.get("way") == "before" else {}), start.first)


def _weekday_ahead(parts: Parts, today: date) -> Days | None:
    """ "Thursday in two weeks"."""
    then = _shifted({"length": parts["length"]}, today)
    return then and _weekday({"weekday": parts["weekday"], "week": "week"}, then.first)


def _in_month(parts: Parts, today: date) -> Days | None:
    """ "The first Monday of April", "the last day of the month", "the end of May"."""
    named = parts["within"]
    for start in (today, today + relativedelta(day=1, months=1)):
        month = _read("this month" if named == "month" else named, start, _FORMS)
        if not month or not month.last or month.last != month.first + relativedelta(day=31):
            return None
        each = [month.first + timedelta(count) for count in range(month.last.day)]
        days = [day for day in each if _on_weekday(day, parts)]
        picked = days[int(parts["nth"]) - 1 :][:1] if "nth" in parts else days[-1:]
        if not picked or picked[0] >= today or not (named == "month" or named in MONTHS):
            break
    return Days(picked[0]) if picked else None


def _twice_named(parts: Parts, today: date) -> Days | None:
    """ "Tomorrow the 12th", where both name one day."""
    day = Days(today + timedelta(_NEAR[parts["name"]]))
    return day if _read(parts["again"], today, _FORMS) == day else None


def _numeric(parts: Parts, today: date) -> Days | None:
    """Day first or month first, but only where one reading is impossible or both agree."""
    month, day = sorted((int(parts["one"]), int(parts["other"])))
    if not 0 < month <= 12 or month < day <= 12:
        return None
    return _calendar(parts | {"month": MONTH_NAMES[month - 1], "day": str(day)}, today)


def _feast(parts: Parts, today: date) -> Days:
    day = date(today.year, *_FEASTS[parts["name"]])
    return Days(day.replace(year=today.year + (day < today)))


def _easter(parts: Parts, today: date) -> Days:
    days = (easter(today.year + more) + timedelta(_EASTER[parts["name"]]) for more in (0, 1))
    return Days(next(day for day in days if day >= today))


def _written(parts: Parts, today: date) -> Days:
    return Days(*map(date.fromisoformat, parts.values()))


def _year(parts: Parts, today: date) -> Days:
    year = int(parts["year"].replace(" ", ""))
    return Days(date(year, 1, 1), date(year, 12, 31))


_Reader = Callable[[Parts, date], Days | None]
_ISO = r"\d{4}-\d\d-\d\d"
_FORMS: dict[str, _Reader] = {
    f"(?P<name>{'|'.join(_NEAR)})s?": lambda p, today: Days(today + timedelta(_NEAR[p["name"]])),
    f"(?:{_STEP} )?(?:(?:up)?coming )?{_WEEKDAY}": _weekday,
    f"{_WEEKDAY} {_STEP} (?P<week>week)": _weekday,
    f"{_STEP} (?P<week>week) {_WEEKDAY}": _weekday,
    f"(?:{_WEEKDAY} )?{_DAY} {_MONTH}{_YEAR}": _calendar,
    f"(?:{_WEEKDAY} )?{_MONTH} {_DAY}{_YEAR}": _calendar,
    f"(?:in |during )?{_MONTH}{_YEAR}": _calendar,
    rf"(?:{_WEEKDAY} )?(?P<day>\d\d?)(?:st|nd|rd|th)(?: {_STEP} month)?": _day_of_month,
    r"last (?P<day>\d\d?)(?:st|nd|rd|th)": _latest_day,
    f"(?:in |during )?{_STEP} (?P<unit>week|weekend|month|quarter|year)": _period,
    "(?:at |over )?(?:this )?(?:(?:up)?coming )?(?P<unit>weekend)": _period,
    "(?P<unit>week) after next": lambda parts, day: _period(parts, day + timedelta(14)),
    "(?:in )?(?P<step>last|past|previous|next) (?P<length>.+)": _shifted,
    "in (?P<length>.+?)(?: time)?": _shifted,
    "(?P<length>.+) (?:(?P<ago>ago)|from now|from today)": _shifted,
    f"(?P<first>{_ISO})(?: to (?P<last>{_ISO}))?": _written,
    r"(?P<one>\d\d?)[/.-](?P<other>\d\d?)[/.-](?P<year>\d{4})": _numeric,
    r"(?P<one>\d\d?)/(?P<other>\d\d?)": _numeric,
    f"(?P<name>{'|'.join(_FEASTS)})": _feast,
    f"(?P<name>{'|'.join(_EASTER)})": _easter,
    r"(?:in |during )?(?P<year>(?:19|20) ?\d\d)": _year,
}
_WEEKS = r"(?P<length>(?:(?:a|\d+) )?(?:week|fortnight)s?)"
# These hold one of the plain forms.
_COMPOUND: dict[str, _Reader] = {
    r"(?P<length>.+?) (?P<way>from|after|before) (?P<start>.+)": _from_day,
    rf"{_WEEKS} (?P<start>(?:this )?\w+day|tomorrow)": _from_day,
    f"{_WEEKDAY} in {_WEEKS}(?: time)?": _weekday_ahead,
    r"(?P<start>\w+day|tomorrow) week": _from_day,
    rf"(?:(?:last|(?P<nth>[1-5])(?:st|nd|rd|th)) (?:day|{_WEEKDAY})(?: in)?|(?:at )?end)"
    r" (?P<within>.+)": _in_month,
    f"(?P<name>{'|'.join(_NEAR)}) (?P<again>.+)": _twice_named,
}
_ALL = _FORMS | _COMPOUND
_compiled = cache(re.compile)  # when first used: a model without dates need not wait for them


def read_days(text: str, today: date) -> Days | None:
    """The day or days that the whole `text` names, against `today`."""
    return _read(re.sub(r"\b(?:the|of|on|for|by) |[,']|(?<=[a-z])\.", "", text), today, _ALL)


def _read(text: str, today: date, forms: dict[str, _Reader]) -> Days | None:
    for form, read in forms.items():
        if match := _compiled(form).fullmatch(text):
            parts = {key: part for key, part in match.groupdict().items() if part}
            if found := read(parts, today):
                return found
    return None
