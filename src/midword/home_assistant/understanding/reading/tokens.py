"""A text's words, with its numbers read."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from midword.home_assistant.understanding.knowledge import NUMERAL, Knowledge
from midword.text.words import split_words
from midword.values.numbers import NUMBER, in_digits

_LONGEST_NUMBER = 6  # in words; characters count as words in scripts without spaces
_RUN_TOGETHER = re.compile(r"(\d[\d.,]*)([^\W\d]+)")  # "5min"
_PAUSES = frozenset(",.;:!?…—–，。！？")


class Token(NamedTuple):
    """One word, or the several that make a name or a number."""

    form: str  # what the network reads
    start: int  # character offsets; the end is exclusive
    end: int
    value: Any = None  # a number, or the `Name` that was said


def tokenise(text: str) -> list[Token]:
    """The words of `text`. Punctuation is left out, but for a minus sign."""
    tokens = []
    for form, start, end in split_words(text):
        if match := _RUN_TOGETHER.fullmatch(form):
            middle = start + len(match[1])
            tokens += [Token(match[1], start, middle), Token(match[2], middle, end)]
        elif form.strip(",.;:!?…-–—") or text[end : end + 1].isdigit():
            tokens.append(Token(form, start, end))
    return tokens


def is_pause(tokens: Sequence[Token], place: int, text: str) -> bool:
    """Whether `text` has a comma or the like between its token at `place` and the one before."""
    return not _PAUSES.isdisjoint(text[tokens[place - 1].end : tokens[place].start])


def with_numbers(tokens: Sequence[Token], knowledge: Knowledge, language: str) -> list[Token]:
    """The `tokens` with each number as one. A word such as "one" that has other uses stays."""
    found: list[Token] = []
    start = 0
    while start < len(tokens):
        for end in range(min(len(tokens), start + _LONGEST_NUMBER), start, -1):
            forms = [token.form for token in tokens[start:end]]
            if (value := _number(forms, knowledge, language)) is not None:
                form = (
                    forms[0] if len(forms) == 1 and forms[0] in knowledge.command_words else NUMERAL
                )
                found.append(Token(form, tokens[start].start, tokens[end - 1].end, value))
                break
        else:
            found.append(tokens[start])
        start = end
    return found


def _number(forms: list[str], knowledge: Knowledge, language: str) -> float | None:
    if len(forms) == 1 and forms[0][0].isdecimal():
        digits = in_digits(forms[0], language)
        return float(digits) if re.fullmatch(NUMBER, digits) else None
    return knowledge.numbers.get("".join(forms))
