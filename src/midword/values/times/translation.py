"""Times, dates and durations of six languages, as the English that our own readers take.

Microsoft's Recognizers-Text says what the words name, and our rules then pick the day and the hour,
so they are the same in every language. The library guesses at vague amounts and misreads fractions
("una hora y media" as an hour), so lengths of time go word by word through our glossary.
"""

import re
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Any

from midword.schema import base_language
from midword.values.glossary import first_gloss, glossed, without_leads
from midword.values.numbers import folded, in_digits
from midword.values.times.days import MONTH_NAMES, WEEKDAY_NAMES
from midword.values.times.durations import read_terms

CULTURES = {
    "de": "de-de",
    "es": "es-es",
    "fr": "fr-fr",
    "it": "it-it",
    "nl": "nl-nl",
    "pt": "pt-br",
}

# The library's TIMEX notation, for a day, a time of day, or both.
_TIMEX = re.compile(
    r"(?:(?P<iso>\d{4}-\d\d-\d\d)|XXXX-WXX-(?P<weekday>[0-7])|XXXX-(?P<month>\d\d|XX)-(?P<day>\d\d))?"
    r"(?:T(?P<hour>\d\d)(?::(?P<minute>\d\d))?)?"
)
_PERIOD = re.compile(r"\d{4}(?:-\d\d|-W\d\d(?:-WE)?)?")
_DIGITS_ONLY = re.compile(r"[\d\W]+|\d\d? ?h ?(?:\d\d)?")


@cache
def recogniser(language: str) -> Any:
    """The library's model of the `language`. Making it takes a second or more."""
    from ms_recognizers_date_time import DateTimeRecognizer

    culture = CULTURES[language]
    return DateTimeRecognizer(culture, lazy_initialization=False).get_datetime_model(culture, False)


def duration_in_english(said: str, language: str) -> str:
    """What was `said`, with the `language`'s units and fractions in English."""
    base, text = base_language(language), folded(said)
    return "" if _is_vague(text, base) else in_digits(glossed(text, base, "durations"), language)


def _is_vague(text: str, language: str) -> bool:
    return bool(first_gloss(text, language, "vague")[0])


@lru_cache(maxsize=1024)
def moment_in_english(said: str, language: str, today: date) -> str:
    """The day or time that was `said`; empty unless every word of it was understood."""
    base, text = base_language(language), folded(said)
    way, rest = first_gloss(text, base, "shifts")
    if way and read_terms(length := duration_in_english(rest, language)):
        return f"in {length}" if way == "in" else f"{length} ago"
    if _is_vague(text, base):
        return ""
    part, text = first_gloss(text, base, "parts")
    if not without_leads(text, base):
        return part
    bare = in_digits(without_leads(text, base), language)
    # All six languages write the day first.
    if written := re.fullmatch(r"(\d\d?)[./-](\d\d?)[./-](\d{4})", bare):
        return f"{part} {written[3]}-{written[2]:0>2}-{written[1]:0>2}".strip()
    named = bare if _DIGITS_ONLY.fullmatch(bare) else ""
    named = named or _recognised(glossed(text, base, "rephrased"), base, today)
    return f"{part} {named}".strip() if named else ""


def _recognised(text: str, language: str, today: date) -> str:
    found = recogniser(language).parse(text, datetime.combine(today, time(12)))
    if len(found) != 1 or not found[0].resolution:
        return ""
    before, whole, after = text.partition(found[0].text.strip())
    values = found[0].resolution["values"]
    if not whole or after or without_leads(before, language):
        return ""
    if not values or any("Mod" in value or "not resolved" in value.values() for value in values):
        return ""
    if values[0]["type"] == "daterange":
        return _period(values[0]) if len(values) == 1 else ""
    matches = [match for value in values if (match := _TIMEX.fullmatch(value["timex"]))]
    if len(matches) < len(values) or len({_day(match) for match in matches}) > 1:
        return ""
    return f"{_day(matches[0])} {_clock(matches)}".strip()


def _period(value: dict[str, str]) -> str:
    if not _PERIOD.fullmatch(value["timex"]) or not value.keys() >= {"start", "end"}:
        return ""
    # The library's periods end on the day after their last.
    return f"{value['start']} to {date.fromisoformat(value['end']) - timedelta(1)}"


def _day(match: re.Match[str]) -> str:
    if match["weekday"]:
        return WEEKDAY_NAMES[int(match["weekday"]) - 1]
    if match["day"]:
        month = "" if match["month"] == "XX" else MONTH_NAMES[int(match["month"]) - 1]
        return f"{int(match['day'])}th {month}".strip()
    return match["iso"] or ""


def _clock(matches: list[re.Match[str]]) -> str:
    """Two readings twelve hours apart are a bare hour."""
    if not matches[0]["hour"]:
        return ""
    hours = {int(match["hour"]) % 24 for match in matches}
    clock = f"{min(hours) % 12 or 12}:{matches[0]['minute'] or '00'}"
    if len(hours) > 1:
        return clock
    half = "pm" if min(hours) >= 12 else "am"
    return "midnight" if (clock, half) == ("12:00", "am") else f"{clock} {half}"
