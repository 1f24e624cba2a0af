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
    r"(?:a |1 )?half(?: (?:of )?an?)?": Decimal("0.5"),
    r"(?:a |1 )?quarter(?: (?:of )?an?)?": Decimal("0.25"),
    r"3 quarters?(?: (?:of )?an?)?": Decimal("0.75"),
    r"(?:a|1) 3rd of an?": Decimal(1) / 3,
    r"2 3rds of an?": Decimal(2) / 3,
    r"(?:a )?couple(?: of)?": Decimal(2),
    r"an?|another": Decimal(1),
}
_MORE = {
    "a half": Decimal("0.5"),
    "half": Decimal("0.5"),
    "a quarter": Decimal("0.25"),
    "3 quarters": Decimal("0.75"),
}
_UNIT = f"(?:{'|'.join(SECONDS)})"
_TERM = re.compile(
    rf"(?:({NUMBER})(?: of an?)?|{'|'.join(f'({amount}) ' for amount in _AMOUNTS)})"
    rf"[ -]?(?:more |full |whole )?({_UNIT})s?(?![a-z])\.?"
    rf"(?: and ({'|'.join(_MORE)})(?! [a-z]))?(?:$|,? (?:and|plus) |,? ?)"
)
# "One hour thirty". A smaller number after a unit is more often a count of something else.
_DROPPED = re.compile(r"(?:oh |0)[1-9]|[5-9]|[1-5]\d")
_EVERY = {f"{unit}ly": f"1 {unit}" for unit in ("hour", "week", "fortnight", "month", "year")}
_EVERY |= {"daily": "1 day", "annually": "1 year"}
_SMALLER = {3600: "min", 60: "sec"}


def spare_seconds(text: str) -> str:
    """Where "second" is a unit, keep it from being read as an ordinal."""
    return re.sub(r"\bseconds?\b", "sec", text, flags=re.IGNORECASE)


def read_terms(text: str) -> list[tuple[Decimal, str]]:
    """The amounts and units of "2 hours and 10 minutes"; none if any word is left over."""
    text = re.sub(
        r"^(?:for )?(?:about |around |exactly )?(?:an? (?=\d+\.)|another (?=\d|half))?| long$",
        "",
        text,
    )
    text = re.sub(rf"^(?={_UNIT} (?:and )?(?:a |\d))", "1 ", text)  # "hour and a half"
    text = re.sub(r"^(\d\d?):([0-5]\d):([0-5]\d)$", r"\1h\2m\3s", text)
    terms: list[tuple[Decimal, str]] = []
    done = 0
    while match := _TERM.match(text, done):
        number, *named, unit, more = match.groups()
        spoken = (value for value, said in zip(_AMOUNTS.values(), named, strict=True) if said)
        # "13 nights 14 days" says one length twice.
        if terms and SECONDS[unit] >= SECONDS[terms[-1][1]]:
            return []
        terms.append(((Decimal(number) if number else next(spoken)) + _MORE.get(more, 0), unit))
        done = match.end()
    if terms and _DROPPED.fullmatch(text, done) and not terms[-1][0] % 1:
        smaller = _SMALLER.get(SECONDS[terms[-1][1]])
        return [*terms, (Decimal(text[done:].removeprefix("oh ")), smaller)] if smaller else []
    return terms if done == len(text) else []


def read_duration(text: str) -> int | float | None:
    # How often something repeats is a length too: "every ten minutes", "weekly".
    text = re.sub(
        rf"^(?:every|each) (?:(?=\d|half)|({_UNIT})$)", lambda m: f"1 {m[1]}" if m[1] else "", text
    )
    terms = read_terms(_EVERY.get(text, text))
    seconds = sum(amount * SECONDS[unit] for amount, unit in terms)
    return tidy(round(float(seconds), 3)) if terms else None  # rounded, for thirds
