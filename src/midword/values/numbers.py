"""Numbers, spoken or written. The other types read text that has been through `in_digits`.

A `language` here is a code such as `de`, which may name a region too: `de-CH`.
"""

import re
import unicodedata
from decimal import Decimal
from functools import cache, lru_cache

from text_to_num import alpha2digit

from midword.schema import base_language
from midword.values.glossary import glossed

LANGUAGES = frozenset({"de", "en", "es", "fr", "it", "nl", "pt"})
NUMBER = r"\d+(?:\.\d+)?"

_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000}
_SCALES |= {"million": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
_SCALED = re.compile(rf"(?<![\d.,])({NUMBER}) ?({_SCALE})\b")
_LARGE = "hundred|thousand|million|billion|dozen|grand"
_POINT = re.compile(r"(?:(\d+) )?\b(?:point|(?<=\d )dot)((?: (?:\d+|oh)\b)+)")
# Three places, so that "seven and a quarter" cannot be taken for the time 7.25.
_FRACTIONS = {"half": "5", "quarter": "250", "quarters": "750"}
_AND_FRACTION = re.compile(r"(?<![\d.])(\d+) and (?:(?:a|1) (half|quarter)|3 quarters?)\b")
_SLASHED = re.compile(r"(?<![\d/.:-])(?:(\d+)(?: and | |-))?([1-7])[/⁄]([2348])(?![\d/])")
_UNITS = r"(?: ?(?:%|per ?cent|(?:°|degrees?)(?: ?(?:c|f|celsius|centigrade|fahrenheit))?))?"
_SIGNED = re.compile(
    rf"(?:about |around )?(?:(-|−|minus |negative )|\+|plus )?({NUMBER}|\.\d+){_UNITS}( below 0)?"
)
_NAMED = {"a": 1, "an": 1, "a single": 1, "a couple": 2, "a couple of": 2, "couple": 2, "dozen": 12}
_PORTIONS = {"half": 0.5, "halfway": 0.5, "half way": 0.5, "quarter": 0.25, "3 quarters": 0.75}
_PORTION = re.compile(rf"(?:a |1 )?({'|'.join(_PORTIONS)})( (?:of )?an?(?: .+)?)?")
_COUNTED = re.compile(r"(\d+) (?:(?!and )[^\W\d]{3,} (?=\w+s$))?[^\W\d]{3,}")  # "2 double rooms"
_CHANGES = re.compile(
    r"(?:pair|couple|dozen|score|grand|half|halve|quarter|third|(?!months?$)\w+th|hundred|thousand|\w+illion"
    r"|lakh|crore|point|plus|minus|more|less|fewer|below|above|ish|odd|something|squared|cubed)s?"
)
_ORDINAL = re.compile(r"(?:the |number )?(\d+)(?:st|nd|rd|th|ème|ère|\.?(?:er|e|o|a)|\.)?(?: 1)?")
_GROUPED = r"(?<![\d.,])[1-9]\d{{0,2}}(?:{0}\d{{2,3}})*{0}\d{{3}}(?!\d)"


def spell_digits(text: str, language: str) -> str:
    """Number words as digits, and nothing else changed."""
    return alpha2digit(text, language, 0) if language in LANGUAGES else text


@lru_cache(maxsize=4096)
def is_numeral(word: str, language: str) -> bool:
    """Whether one `word` is a number in words, or has a digit."""
    return any(map(str.isdigit, spell_digits(word, language)))


def folded(text: str) -> str:
    """Lower case, single spaces, and one form of each character."""
    if not text.isascii():  # else "1½" would become "11⁄2"
        text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    return " ".join(text.lower().replace("’", "'").split())


@lru_cache(maxsize=1024)  # a stream reads the same words at every update
def in_digits(text: str, language: str) -> str:
    """Lower-case text whose numbers are all written as `1234.5`."""
    text = _SLASHED.sub(_slashed, _with_point(folded(text), language))
    base = base_language(language)
    if base == "en":
        text = _english_digits(text)
    else:
        text = folded(spell_digits(glossed(text, base, "numbers"), base))
        # text2num writes a spoken decimal with a comma.
        text = glossed(re.sub(r"(?<=\d),(?=\d)", ".", text), base, "after_numbers")
    text = _AND_FRACTION.sub(lambda m: f"{m[1]}.{_FRACTIONS[m[2] or 'quarters']}", text)
    return _SCALED.sub(_scale, text.replace("\0", ""))


def _english_digits(text: str) -> str:
    text = re.sub(r"(?<=\w)-(?=[a-z])", " ", text)
    text = re.sub(r",? (?:uh|um|er|erm),?(?= )", "", text)
    text = re.sub(r"\bo'? ?clock\b", "oclock", text)  # else the "o" is a zero
    text = re.sub(rf"\bhalf an? ({_LARGE})\b", r"0.5 \1", text)
    text = re.sub(rf"\b(?:a )?couple (?:of )?({_LARGE})\b", r"two \1", text)
    text = re.sub(rf"\ba ({_LARGE})\b", r"one \1", text)
    # In "one and a half million" the scale must outlast `spell_digits`, so its name is broken.
    text = re.sub(rf"(?:and a half|point(?: \w+){{1,2}}) (?={_LARGE})\w", "\\g<0>\0", text)
    # Before, for "2 thousand"; after, for "two dozen".
    text = spell_digits(_SCALED.sub(_scale, text), "en")
    return _POINT.sub(lambda m: f"{m[1] or 0}.{m[2].replace('oh', '0').replace(' ', '')}", text)


def _with_point(text: str, language: str) -> str:
    """Written numbers without their grouping marks, and with a point for the decimal mark."""
    if not re.search(r"\d[,.' ٫٬]\d", text):
        return text
    text = re.sub(_GROUPED.format(_grouping(language)), lambda m: re.sub(r"\D", "", m[0]), text)
    # What grouping has left can only be a decimal mark, in any language: "20,5".
    return re.sub(r"(?<![\d,])(\d+)[,٫](\d+)(?![\d,])", r"\1.\2", text)


@cache
def _grouping(language: str) -> str:
    """A pattern for the marks that can group thousands, by CLDR's data."""
    if base_language(language) == "en":
        return ","
    from babel import Locale, UnknownLocaleError, numbers  # English is spared the import

    for code in (language.replace("-", "_"), base_language(language)):
        try:
            locale = Locale.parse(code)
        except (UnknownLocaleError, ValueError):
            continue
        other = "." if numbers.get_decimal_symbol(locale) == "," else ","
        own = numbers.get_group_symbol(locale)
        return f"[{other}٬{' ' if own.isspace() else folded(own)}]"
    return ","


def _slashed(match: re.Match[str]) -> str:
    whole, above, below = (Decimal(part or 0) for part in match.groups())
    return f"{whole + above / below:.9f}" if above < below else match[0]


def _scale(match: re.Match[str]) -> str:
    return f"{(Decimal(match[1]) * _SCALES[match[2]]).normalize():f}"


def tidy(number: float | Decimal) -> int | float:
    return int(number) if number == int(number) else float(number)


def read_number(text: str) -> int | float | None:
    match = _SIGNED.fullmatch(text)
    if not match or (match[1] and match[3]):
        return None
    return tidy(Decimal(match[2])) * (-1 if match[1] or match[3] else 1)


def read_portion(text: str) -> float | None:
    """The share that words such as "half" name, where they do not say of what."""
    match = _PORTION.fullmatch(text)
    return _PORTIONS[match[1]] if match and not match[2] else None


def read_count(text: str, whole: int | None) -> int | float | None:
    """An English number, alone or before the thing that it counts: "two adults".

    `whole` is what a bare "half" is half of. Where that is not known, it has no value.
    """
    if match := _PORTION.fullmatch(text):
        if match[2]:  # "half a kilo"
            return None if re.search(r"\d", match[2]) else _PORTIONS[match[1]]
        return tidy(_PORTIONS[match[1]] * whole) if whole else None
    counted = _COUNTED.fullmatch(text)
    if counted and not any(map(_CHANGES.fullmatch, text.split())):
        return int(counted[1])
    return _NAMED.get(text) or read_number(text)


def read_ordinal(text: str) -> int | None:
    match = _ORDINAL.fullmatch(text)
    return int(match[1]) if match else None
