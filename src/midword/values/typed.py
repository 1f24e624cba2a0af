"""The value types. Words that cannot be resolved whole give no value, never a guess."""

import re
from datetime import date, datetime
from typing import NamedTuple

from midword.schema import base_language
from midword.utterance import Value
from midword.values import money, spelling
from midword.values.glossary import known_words
from midword.values.numbers import in_digits, is_numeral, read_count, read_number, read_ordinal
from midword.values.times import days, durations
from midword.values.times.clock import NO_CLUES, Clues, read_moment, without_part
from midword.values.times.translation import CULTURES, duration_in_english, moment_in_english

SPELT = ("digits", "code")

_LONGEST = 120  # characters; no value takes more, and it bounds the work on any text
_AMOUNT = "a an and couple dozen grand half k oh of point quarter uh um / ½ ¼ ¾"
_LENGTH = f"{_AMOUNT} another second {' '.join(durations.SECONDS)}"
_DAY = (
    f"{_LENGTH} - after afternoon ago at before coming day end eve evening from in last morning "
    f"new next night now on past previous the this time tonight weekend {' '.join(days.WORDS)}"
)
_CLOCK = "about am around clock ish midday midnight noon o oclock p pm sharp til till to"
# Besides numerals, and the plurals of these.
_WORDS = {
    "number": f"{_AMOUNT} - % ° below celsius cent degree fahrenheit minus negative per percent",
    "ordinal": "and the",
    "duration": _LENGTH,
    "date": _DAY,
    "time": f"{_DAY} {_CLOCK}",
    "money": f"{_AMOUNT} cent p pence {' '.join(money.CURRENCIES)}",
}
_VOCABULARY = {kind: frozenset(words.split()) for kind, words in _WORDS.items()}
# Values in a slot that a model has marked, but ordinary words in a sentence.
_EVERYDAY = re.compile(
    r"(?:(?:in|on|the|this|at) )*(?:may|mar|marc|march|sat|sun|wed|mon|now|morning|afternoon"
    r"|evening|night|half|a half|a quarter|a sec|\d+(?:st|nd|rd|th))"
)


class Resolved(NamedTuple):
    """A value, with the currency of money and the end of a period."""

    value: Value
    unit: str | None = None
    until: str | None = None


def resolve(
    kind: str,
    said: str,
    language: str,
    now: datetime,
    clues: Clues = NO_CLUES,
    whole: int | None = None,
) -> Resolved:
    """What was `said` in a `language`, as a value of the type `kind`.

    `now` and `clues` place a time. `whole` is what a bare "half" is half of.
    """
    base = base_language(language)
    if kind in SPELT:
        return Resolved(next(spelling.readings(said, base, kind == "code"), None))
    try:
        text = in_english(kind, said, language, now)
        if not text:
            return Resolved(None)
        if kind == "money":
            return Resolved(*(money.read_money(text) or (None, None)))
        if kind == "number":
            return Resolved(read_count(text, whole) if base == "en" else read_number(text))
        if kind in ("ordinal", "duration"):
            return Resolved((read_ordinal if kind == "ordinal" else durations.read_duration)(text))
        return _date(text, now) if kind == "date" else _time(text, now, clues)
    except (ValueError, ArithmeticError):  # no such day, or one past the calendar
        return Resolved(None)


def in_english(kind: str, said: str, language: str, now: datetime) -> str:
    """What was `said`, as the reader of the type `kind` takes it: in English, with digits."""
    if len(said) > _LONGEST:
        return ""
    if base_language(language) in CULTURES:
        if kind == "duration":
            return duration_in_english(said, language)
        if kind in ("date", "time"):
            return moment_in_english(said, language, now.date())
    if kind == "duration" or (kind == "time" and re.search(r"(?i)seconds\b", said)):
        said = durations.spare_seconds(said)
    return in_digits(said, language)


def _time(text: str, now: datetime, clues: Clues) -> Resolved:
    moment = read_moment(text, now, clues)
    return _written(*moment) if moment else Resolved(None)


def _written(first: date, last: date | None) -> Resolved:
    return Resolved(first.isoformat(), until=last.isoformat() if last else None)


def _date(text: str, now: datetime) -> Resolved:
    if found := days.read_days(without_part(text)[0], now.date()):
        return _written(*found)
    # "tomorrow at seven" names a day, and "7" does not.
    names_day = re.search(r"day|tomorrow|tonight|\b(?:this|last|now)\b|\d{4}-", text)
    moment = read_moment(text, now) if names_day else None
    return Resolved(moment and moment.first.isoformat()[:10])


def could_be_part(kind: str, word: str, language: str) -> bool:
    """A quick test of one `word`, which spares the reader of `kind` most of a sentence."""
    base = base_language(language)
    if kind in SPELT:
        return spelling.could_spell(word, base, kind == "code")
    known = _VOCABULARY[kind]
    if base in CULTURES and word.isalpha():
        return word in known_words(base) or is_numeral(word, base)
    return word in known or word.removesuffix("s") in known or is_numeral(word, base)


def is_value(kind: str, said: str, language: str, now: datetime) -> bool:
    """Whether words that nothing has marked are surely a value of this type."""
    if resolve(kind, said, language, now).value is None:
        return False
    text = in_digits(durations.spare_seconds(said) if kind == "duration" else said, language)
    if kind == "ordinal":
        return not text.removeprefix("the ").isdigit()
    if _EVERYDAY.fullmatch(text) or re.fullmatch(
        r"[\d.]+ (?:to |of )?[\d.]+|(?:about|around) \d+", text
    ):
        return False
    return (kind == "number") == (read_number(text) is not None)
