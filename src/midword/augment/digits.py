"""Digits against spoken numbers: recognisers write either."""

import re
from functools import cache
from random import Random

from unicode_rbnf import FormatPurpose, RbnfEngine

from midword.augment.example import Example, Words, WordSpan
from midword.augment.language import Language
from midword.augment.resources import Resources
from midword.text.words import plain
from midword.values.numbers import spell_digits

_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)", re.ASCII)
_NUMBER = re.compile(r"(0|[1-9]\d{0,5})([a-z]*)", re.ASCII)
_YEARS = range(1100, 2100)  # said in pairs: "nineteen ninety"
_WRITTEN_TIMES = 0.2  # the share of clock times that stay digits, as "630", "6 30" or "6.30"


def renumber(example: Example, resources: Resources, rng: Random) -> Example:
    """Digits as they are said, and a slot's number words as digits."""
    language = resources.language

    def changed(span: WordSpan) -> WordSpan:
        words = tuple(new for word in span.words for new in _spoken(word, language, rng))
        # Outside a slot, "one" is seldom a number.
        if words == span.words and span.slot:
            words = tuple(spell_digits(" ".join(words), language.code).split())
        return WordSpan(words, span.slot)

    return tuple(segment._replace(spans=tuple(map(changed, segment.spans))) for segment in example)


def _spoken(word: str, language: Language, rng: Random) -> Words:
    said = word
    if language.clock and (match := _CLOCK.fullmatch(word)):
        said = _clock(int(match[1]), int(match[2]), language, rng)
    elif match := _NUMBER.fullmatch(word):
        number = int(match[1])
        if match[2] in language.ordinal_endings:
            said = _spelt(number, language.code, FormatPurpose.ORDINAL)
        elif not match[2]:
            purpose = FormatPurpose.YEAR if number in _YEARS else FormatPurpose.CARDINAL
            said = _spelt(number, language.code, purpose)
    return (word,) if said == word else tuple(plain(said).split())


def _clock(hour: int, minute: int, language: Language, rng: Random) -> str:
    if rng.random() < _WRITTEN_TIMES:
        return f"{hour}{rng.choice(('', ' ', '.'))}{minute:02}"
    numbers = {"hour": hour, "twelve": hour % 12 or 12, "minute": minute}
    words = {name: _spelt(number, language.code) for name, number in numbers.items()}
    form = rng.choice(language.clock[(minute > 0) + (minute > 9)])
    return form.format(half=rng.choice(language.halves[hour // 12]), **words)


@cache
def _spelt(number: int, code: str, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
    engine = _engine(code)
    try:
        return engine.format_number(number, purpose).text if engine else str(number)
    except ValueError:  # the language has no rules for this purpose
        return str(number)


@cache
def _engine(code: str) -> RbnfEngine | None:
    return RbnfEngine.for_language(code) if code in RbnfEngine.get_supported_languages() else None
