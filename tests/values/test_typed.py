import json
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midword.schema import TYPES
from midword.values.typed import resolve

NOW = datetime(2026, 3, 24, 9, 0, tzinfo=ZoneInfo("Europe/London"))  # a Tuesday; BST from the 29th


def cases(table):
    return pytest.mark.parametrize(("said", "expected"), table.items())


def read(kind, said, language="en"):
    found = [part for part in resolve(kind, said, language, NOW) if part is not None]
    return tuple(found) if len(found) > 1 else next(iter(found), None)


@cases(
    {
        "nineteen point five": 19.5,
        "19 point 5": 19.5,
        "zero point oh five": 0.05,
        "Twenty-one degrees": 21,
        "30%": 30,
        "minus five": -5,
        "1,250.5": 1250.5,
        "a hundred and five": 105,
        "2.5 million": 2_500_000,
        "two dozen": 24,
        "two and a half": 2.5,
        "1,5": 1.5,
        "1,2,3": None,
        "twenty twenty": None,
        "a few": None,
        "five or six": None,
    }
)
def test_numbers(said, expected):
    assert read("number", said) == expected


@cases({"third": 3, "the 21st": 21, "the second one": 2, "last": None})
def test_ordinals(said, expected):
    assert read("ordinal", said) == expected


def test_other_languages():
    assert read("number", "dreiundzwanzig komma fünf", "de") == 23.5
    assert read("number", "1.250,5", "de") == 1250.5
    assert read("ordinal", "troisième", "fr") == 3
    assert read("number", "١٢", "ar") == 12
    assert read("number", "19.5", "ja") == 19.5
    assert read("date", "jutro", "pl") is None


@cases(
    {
        "ten minutes": 600,
        "an hour and a half": 5400,
        "one and a half hours": 5400,
        "a quarter of an hour": 900,
        "three quarters of an hour": 2700,
        "half an hour": 1800,
        "2 hours and ten minutes": 7800,
        "1h30m": 5400,
        "twenty second": 20,
        "forty-five seconds": 45,
        "10-minute": 600,
        "three nights": 259_200,
        "ten": None,
        "an hour ten": 4200,
        "a few minutes": None,
    }
)
def test_durations(said, expected):
    assert read("duration", said) == expected


@cases(
    {
        "fifty bucks": (50, "USD"),
        "$1,200.50": (1200.5, "USD"),
        "40€": (40, "EUR"),
        "five pounds fifty": (5.5, "GBP"),
        "3 thousand dollars": (3000, "USD"),
        "ten dollars and five cents": (10.05, "USD"),
        "400": 400,
        "$5 euros": None,
        "a lot": None,
    }
)
def test_money(said, expected):
    assert read("money", said) == expected


@cases(
    {
        "at seven": "03-24T19:00",
        "ten": "03-24T10:00",
        "seven a m": "03-25T07:00",
        "07:00": "03-25T07:00",
        "seven thirty pm": "03-24T19:30",
        "7:30 P.M": "03-24T19:30",
        "seven oh five in the morning": "03-25T07:05",
        "quarter to six": "03-24T17:45",
        "quarter to twelve pm": "03-24T11:45",
        "half past ten": "03-24T10:30",
        "ten o'clock tonight": "03-24T22:00",
        "two tonight": "03-25T02:00",
        "midnight": "03-25T00:00",
        "12 am": "03-25T00:00",
        "noon tomorrow": "03-25T12:00",
        "tomorrow at three": "03-25T15:00",
        "six thirty tomorrow morning": "03-25T06:30",
        "in an hour and a half": "03-24T10:30",
        "15 minutes ago": "03-24T08:45",
    }
)
def test_times(said, expected):
    assert read("time", said) == f"2026-{expected}:00+00:00"


@cases(
    {
        "monday at 7 am": "2026-03-30T07:00:00+01:00",
        "in 144 hours": "2026-03-30T10:00:00+01:00",
        "next friday": "2026-04-03",
        "tomorrow afternoon": ("2026-03-25T12:00:00+00:00", "2026-03-25T18:00:00+00:00"),
        "overnight": ("2026-03-24T18:00:00+00:00", "2026-03-25T06:00:00+00:00"),
        "17 am": None,
        "7:75": None,
        "seven or eight": None,
        "after seven": None,
        "soon": None,
    }
)
def test_times_across_daylight_saving_periods_and_no_guesses(said, expected):
    assert read("time", said) == expected


@cases(
    {
        "tomorrow morning": "2026-03-25",
        "the day after tomorrow": "2026-03-26",
        "Friday": "2026-03-27",
        "tuesday": "2026-03-31",
        "next Friday": "2026-04-03",
        "last friday": "2026-03-20",
        "the twenty second of May": "2026-05-22",
        "Jan. 5th": "2027-01-05",
        "may first nineteen ninety nine": "1999-05-01",
        "the 3rd": "2026-04-03",
        "in two weeks": "2026-04-07",
        "a month ago": "2026-02-24",
        "25/12/2026": "2026-12-25",
        "last month": ("2026-02-01", "2026-02-28"),
        "this weekend": ("2026-03-28", "2026-03-29"),
        "the last 3 days": ("2026-03-21", "2026-03-24"),
        "01/02/2026": None,
        "february 30th": None,
        "monday the 27th of march": None,
        "in 99999999 years": None,
        "7": None,
    }
)
def test_dates(said, expected):
    assert read("date", said) == expected


@cases(
    {
        "an hour and a quarter": 4500,
        "an hour and three quarters": 6300,
        "hour and a half": 5400,
        "two and three quarter hours": 9900,
        "1 1/2 hours": 5400,
        "1½ hours": 5400,
        "3/4 of an hour": 2700,
        "a third of an hour": 1200,
        "one hour thirty": 5400,
        "one hour oh five": 3900,
        "a minute thirty": 90,
        "1h30": 5400,
        "1:30:00": 5400,
        "twenty uh five minutes": 1500,
        "every ten minutes": 600,
        "weekly": 604_800,
        "1:30": None,
        "an hour two": None,
        "two days ten": None,
        "an hour seventy": None,
    }
)
def test_fractions_and_dropped_units(said, expected):
    assert read("duration", said) == expected


@cases(
    {
        "half a million": 500_000,
        "one and a half million": 1_500_000,
        "two point five million": 2_500_000,
        "a couple": 2,
        "half a kilo": 0.5,
        "two below zero": -2,
        "1 1/2": 1.5,
        "2 double rooms": 2,
        "half": None,
        "one twenty": None,
    }
)
def test_everyday_amounts(said, expected):
    assert read("number", said) == expected


@cases(
    {
        "quarter of eight": "03-24T19:45",
        "ten til nine": "03-24T20:50",
        "oh seven hundred": "03-25T07:00",
        "18h30": "03-24T18:30",
        "7ish": "03-24T19:00",
        "five tonight": "03-24T17:00",
        "this time tomorrow": "03-25T09:00",
        "half an hour before midnight": "03-24T23:30",
    }
)
def test_other_ways_to_say_a_time(said, expected):
    assert read("time", said) == f"2026-{expected}:00+00:00"


@pytest.mark.parametrize("said", ["two to four", "10-12", "seven hours", "seven and a quarter"])
def test_a_stretch_or_a_length_is_no_time(said):
    assert read("time", said) is None


@cases(
    {
        "a week on friday": "2026-04-03",
        "tomorrow week": "2026-04-01",
        "two weeks from monday": "2026-04-13",
        "thursday in two weeks": "2026-04-09",
        "two days before christmas": "2026-12-23",
        "the end of the month": "2026-03-31",
        "the first monday of april": "2026-04-06",
        "the first monday of the month": "2026-04-06",
        "the last friday of next month": "2026-04-24",
        "march 3rd this year": "2026-03-03",
        "4/15": "2026-04-15",
        "easter": "2026-04-05",
        "friday evening": "2026-03-27",
        "tomorrow the 25th": "2026-03-25",
        "tomorrow the 26th": None,
        "the friday after next": None,
        "the fifth monday of april": None,
    }
)
def test_dates_that_are_counted_from_others(said, expected):
    assert read("date", said) == expected


@given(st.dates(date(2026, 1, 1), date(2026, 12, 31)))
def test_a_bare_date_is_never_past(day):
    for said in (f"{day:%B} {day.day}", f"the {day.day}th of {day:%B}"):
        coming = day.replace(year=2026 + (day < NOW.date())).isoformat()
        assert read("date", said) == (None if date(2026, 3, 1) <= day < NOW.date() else coming)


@pytest.mark.parametrize(
    ("said", "value", "languages"),
    [
        ("1,500", 1500, "en ja zh ko hi th he es-MX de-CH zz"),
        ("1,500", 1.5, "de fr es it pt-BR nl ru pl tr"),
        ("1.500", 1500, "de es it pt-BR tr"),
        ("1.500", 1.5, "en ja zh ko hi"),
        ("1 500,5", 1500.5, "fr ru"),
        ("1'500.5", 1500.5, "de-CH"),
        ("1,50,000", 150_000, "hi en-IN"),
        ("0.500", 0.5, "de en"),
    ],
)
def test_the_decimal_mark_is_the_locales(said, value, languages):
    assert {read("number", said, language) for language in languages.split()} == {value}


PARTS = "a an and half quarter to past in at the of point oh last next ago second hour days may "
PARTS += "friday night tonight am pm 0 7 12 24 31st 59 9999 1e9 $ . , : - k million ² ½ ٣"
PARTS += " / after week end double"


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PARTS.split()) | st.text(max_size=3), max_size=7))
def test_any_words_give_a_json_value_or_none(parts):
    for kind in TYPES:
        for joint in (" ", ""):
            found = resolve(kind, joint.join(parts), "en", NOW)
            assert json.loads(json.dumps(found, allow_nan=False)) == list(found)


@pytest.mark.parametrize(
    ("said", "value"),
    [("two adults", 2), ("3 months", 3), ("two pairs", None), ("2 thirds", None), ("5 more", None)],
)
def test_a_number_may_name_what_it_counts(said, value):
    assert resolve("number", said, "en", datetime(2026, 3, 10)).value == value
