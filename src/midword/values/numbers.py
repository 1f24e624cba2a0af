"""Numbers, spoken or written. The other types read text that has been through `in_digits`."""

import re
import unicodedata
from decimal import Decimal

from text_to_num import alpha2digit

LANGUAGES = frozenset({"de", "en", "es", "fr", "it", "nl", "pt"})
NUMBER = r"\d+(?:\.\d+)?"

_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "thousand": 1000, "million": 10**6}
_SCALED = re.compile(rf"(?<![\d.,])({NUMBER}) ?({'|'.join(_SCALES)})\b")
_DIGIT_WORD = r"(?:\d+|oh)\b"
_POINT = re.compile(rf"(?:(\d+) )?\bpoint((?: {_DIGIT_WORD})+)")
_FRACTIONS = {"half": "5", "quarter": "25", "quarters": "75"}
_AND_FRACTION = re.compile(r"(?<![\d.])(\d+) and (?:(?:a|1) (half|quarter)|3 (quarters))\b")
_UNITS = r"(?: ?(?:%|per ?cent|(?:°|degrees?)(?: ?(?:c|f|celsius|centigrade|fahrenheit))?))?"
_SIGNED = re.compile(rf"(-|−|minus |negative )?({NUMBER}|\.\d+){_UNITS}")
_NAMED = {"half": 0.5, "a half": 0.5, "a quarter": 0.25, "3 quarters": 0.75, "half a dozen": 6}
_CHANGES = re.compile(
    r"(?:pair|couple|dozen|score|grand|half|halve|quarter|third|(?!months?$)\w+th|hundred|thousand|\w+illion"
    r"|lakh|crore|point|plus|minus|more|less|fewer|below|above|ish|odd|something|squared|cubed)s?"
)
_ORDINAL = re.compile(r"(?:the )?(\d+)(?:st|nd|rd|th|ème|ère|er|e|o|a|\.)?(?: 1)?")


def spell_digits(text: str, language: str) -> str:
    """Number words as digits, and nothing else changed."""
    return alpha2digit(text, language, 0) if language in LANGUAGES else text


def in_digits(text: str, language: str) -> str:
    """Lower-case text whose numbers are all written as `1234.5`."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split())
    if language != "en":
        text = re.sub(r"(?<=\d)\.(?=\d{3}\b)", "", spell_digits(text, language))
        return re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    text = re.sub(r"(?<=\w)-(?=[a-z])", " ", text)
    text = re.sub(r"\bo'? ?clock\b", "oclock", text)  # else the "o" is a zero
    text = re.sub(r"(?<!half )\ba (hundred|thousand|million|dozen)\b", r"one \1", text)
    # Before, for "2 thousand"; after, for "two dozen".
    text = _SCALED.sub(_scale, spell_digits(_SCALED.sub(_scale, text), language))
    text = _POINT.sub(lambda m: f"{m[1] or 0}.{m[2].replace('oh', '0').replace(' ', '')}", text)
    return _AND_FRACTION.sub(lambda m: f"{m[1]}.{_FRACTIONS[m[2] or m[3]]}", text)


def _scale(match: re.Match[str]) -> str:
    return f"{(Decimal(match[1]) * _SCALES[match[2]]).normalize():f}"


def tidy(number: float | Decimal) -> int | float:
    return int(number) if number == int(number) else float(number)


def read_number(text: str) -> int | float | None:
    if match := _SIGNED.fullmatch(text):
        return tidy(Decimal(match[2])) * (-1 if match[1] else 1)
    return _NAMED.get(text)


def read_count(text: str) -> int | float | None:
    """A number, alone or before the thing that it counts: "two adults"."""
    number, _, thing = text.rpartition(" ")
    if thing.isalpha() and len(thing) > 2 and number.isdigit() and not _CHANGES.fullmatch(thing):
        return int(number)
    return read_number(text)


def read_ordinal(text: str) -> int | None:
    match = _ORDINAL.fullmatch(text)
    return int(match[1]) if match else None
