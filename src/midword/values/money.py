"""Amounts of money."""

import re
from decimal import Decimal

from midword.values.numbers import NUMBER, tidy

CURRENCIES = {
    **dict.fromkeys(("$", "dollar", "buck", "usd"), "USD"),
    **dict.fromkeys(("£", "pound", "quid", "gbp"), "GBP"),
    **dict.fromkeys(("€", "euro", "eur"), "EUR"),
    **dict.fromkeys(("yen", "jpy"), "JPY"),
    **dict.fromkeys(("₹", "rupee", "inr"), "INR"),
    **{code.lower(): code for code in ("AUD", "CAD", "CHF", "CNY")},
}
_CURRENCY = "|".join(map(re.escape, CURRENCIES))
_MINOR = r"(?:cents?|pence|p)"
_BEFORE = re.compile(rf"({_CURRENCY}) ?({NUMBER})(?: ({_CURRENCY})s?)?")
_AFTER = re.compile(rf"({NUMBER}|an?) ?({_CURRENCY})s?(?:(?: and)? (\d\d?)( ?{_MINOR})?)?")


def read_money(text: str) -> tuple[int | float, str | None] | None:
    """The amount, and its currency's ISO code if that was said."""
    if re.fullmatch(NUMBER, text):
        return tidy(Decimal(text)), None
    if match := _BEFORE.fullmatch(text):
        currency = CURRENCIES[match[1]]
        agree = CURRENCIES.get(match[3], currency) == currency
        return (tidy(Decimal(match[2])), currency) if agree else None
    if match := _AFTER.fullmatch(text):
        whole, currency, minor, named = match.groups()
        # "5 pounds 5" could be 5.05 or 5.50.
        if minor and ("." in whole or (len(minor) == 1 and not named)):
            return None
        amount = Decimal(1 if whole.isalpha() else whole) + Decimal(minor or 0) / 100
        return tidy(amount), CURRENCIES[currency]
    if match := re.fullmatch(rf"(\d+) ?({_MINOR})", text):
        return tidy(Decimal(match[1]) / 100), "GBP" if match[2][0] == "p" else None
    return None
