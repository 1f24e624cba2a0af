"""The value types. Words that cannot be resolved whole give no value, never a guess."""

import re
from datetime import date, datetime
from typing import NamedTuple

from midword.utterance import Value
from midword.values import days, durations, money
from midword.values.clock import read_moment
from midword.values.numbers import in_digits, read_count, read_number, read_ordinal, spell_digits

_LONGEST = 120  # characters; no value takes more, and it bounds the work on any text
_GLUE = (
    "a about after afternoon ago am an and around at before bucks cent cents christmas clock "
    "couple day dozen eve evening from half in k last m midday midnight minus morning negative "
    "next night noon now o of oh on p past pence pm point previous quarter quarters second the "
    "this to today tomorrow tonight weekend yesterday"
)
_WORDS = {*_GLUE.split(), *days.MONTHS, *days.WEEKDAYS, *durations.SECONDS, *money.CURRENCIES}
# Values in a slot that a model has marked, but ordinary words in a sentence.
_EVERYDAY = re.compile(
    r"(?:(?:in|on|the|this|at) )*(?:may|mar|marc|march|sat|sun|wed|mon|now|morning|afternoon"
    r"|evening|night|half|a half|a quarter|a sec|\d+(?:st|nd|rd|th))"
)


class Resolved(NamedTuple):
    value: Value
    unit: str | None = None
    until: str | None = None


def resolve(kind: str, said: str, language: str, now: datetime) -> Resolved:
    if len(said) > _LONGEST:
        return Resolved(None)
    if kind == "duration" or (kind == "time" and re.search(r"(?i)seconds\b", said)):
        said = durations.spare_seconds(said)
    text = in_digits(said, language)
    if kind == "money":
        return Resolved(*(money.read_money(text) or (None, None)))
    if kind not in ("time", "date"):
        number = read_count if language == "en" else read_number
        read = {"number": number, "ordinal": read_ordinal}.get(kind, durations.read_duration)
        return Resolved(read(text))
    try:
        return _date(text, now) if kind == "date" else _time(text, now)
    except (ValueError, OverflowError):
        return Resolved(None)


def _time(text: str, now: datetime) -> Resolved:
    moment = read_moment(text, now)
    return _written(*moment) if moment else Resolved(None)


def _written(first: date, last: date | None) -> Resolved:
    return Resolved(first.isoformat(), until=last.isoformat() if last else None)


def _date(text: str, now: datetime) -> Resolved:
    if found := days.read_days(text, now.date()):
        return _written(*found)
    # "tomorrow morning" names a day, and "7" does not.
    names_day = re.search(r"day|tomorrow|tonight|\b(?:this|last|now)\b", text)
    moment = read_moment(text, now) if names_day else None
    return Resolved(moment and moment.first.isoformat()[:10])


def could_be_part(word: str, language: str) -> bool:
    """A quick test of one word, which spares `is_value` most of a sentence."""
    known = word in _WORDS or word.removesuffix("s") in _WORDS or word in ("-", "/")
    return known or any(map(str.isdigit, spell_digits(word, language)))


def is_value(kind: str, said: str, language: str, now: datetime) -> bool:
    """Whether words that nothing has marked are surely a value of this type."""
    if resolve(kind, said, language, now).value is None:
        return False
    text = in_digits(durations.spare_seconds(said) if kind == "duration" else said, language)
    if kind == "ordinal":
        return not text.removeprefix("the ").isdigit()
    if _EVERYDAY.fullmatch(text) or re.fullmatch(
        r"[\d.]+ (?:to )?[\d.]+|(?:about|around) \d+", text
    ):
        return False
    return (kind == "number") == (read_number(text) is not None)
