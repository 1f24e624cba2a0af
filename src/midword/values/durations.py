"""Lengths of time."""

import re
from decimal import Decimal

from midword.values.numbers import NUMBER, tidy

DAY = 86_400
SECONDS = {
    **dict.fromkeys(("s", "sec"), 1),
    **dict.fromkeys(("m", "min", "minute"), 60),
    **dict.fromkeys(("h", "hr", "hour"), 3600),
    **dict.fromkeys(("day", "night"), DAY),
    "week": 7 * DAY,
    "fortnight": 14 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}
_AMOUNTS = {
    r"(?:a )?half (?:of )?an?|(?:a )?half": "0.5",
    r"(?:a |1 )?quarter (?:of )?an?|a quarter|quarter": "0.25",
    r"3 quarters of an?": "0.75",
    r"a couple(?: of)?": "2",
    r"an?": "1",
}
_TERM = re.compile(
    rf"(?:({NUMBER})|{'|'.join(f'({amount}) ' for amount in _AMOUNTS)}) ?(?:more |full )?"
    rf"({'|'.join(SECONDS)})s?(?![a-z])( and a half(?! [a-z]))?(?:$|,? and |,? ?)"
)


def spare_seconds(text: str) -> str:
    """Where "second" is a unit, keep it from being read as an ordinal."""
    return re.sub(r"\bseconds?\b", "sec", text, flags=re.IGNORECASE)


def read_terms(text: str) -> list[tuple[Decimal, str]]:
    """The amounts and units of "2 hours and 10 minutes"; none if any word is left over."""
    text = re.sub(r"^(?:for )?(?:about |around )?", "", text)
    terms: list[tuple[Decimal, str]] = []
    done = 0
    while match := _TERM.match(text, done):
        number, *named, unit, half = match.groups()
        spoken = (value for value, said in zip(_AMOUNTS.values(), named, strict=True) if said)
        # "13 nights 14 days" says one length twice.
        if terms and SECONDS[unit] >= SECONDS[terms[-1][1]]:
            return []
        terms.append((Decimal(number or next(spoken)) + Decimal("0.5" if half else 0), unit))
        done = match.end()
    return terms if done == len(text) else []


def read_duration(text: str) -> int | float | None:
    terms = read_terms(text)
    return tidy(sum(amount * SECONDS[unit] for amount, unit in terms)) if terms else None
