"""Whether two calls mean the same, however their values are written."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, time
from typing import TypeVar

from midword.alignment.moments import read_moment
from midword.calls import Argument, Call
from midword.text.words import plain
from midword.utterance import Value

T = TypeVar("T")

# Leading zeros belong to a code, and so do more digits than a float can tell apart.
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?")
_INSTANT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d")
_DETAILS = ("_unit", "_until")  # what a call adds to an amount of money, or to a period


def same_call(gold: Call, given: Call) -> bool:
    """Whether the call that was `given` is the `gold` one.

    A null or an empty list in gold is an argument without a value. A currency or the end of a
    period is compared only where gold has it.
    """
    extra = given.arguments.keys() - gold.arguments.keys()
    return (
        gold.intent == given.intent
        and all(
            key.endswith(_DETAILS) and key.rpartition("_")[0] in gold.arguments for key in extra
        )
        and all(
            _same_argument(value, given.arguments.get(key)) for key, value in gold.arguments.items()
        )
    )


def left_over(gold: Sequence[T], given: Sequence[T], same: Callable[[T, T], bool]) -> list[T]:
    """The items of `given` that are the `same` as none in `gold`. Each gold item serves once."""
    free, extra = list(gold), []
    for item in given:
        place = next((at for at, wanted in enumerate(free) if same(wanted, item)), None)
        if place is None:
            extra.append(item)
        else:
            del free[place]
    return extra


def _same_argument(gold: Argument, given: Argument) -> bool:
    wanted, found = _listed(gold), _listed(given)
    return len(wanted) == len(found) and not left_over(wanted, found, _same_value)


def _listed(argument: Argument) -> list[Value]:
    return argument if isinstance(argument, list) else [] if argument is None else [argument]


def _same_value(gold: Value, given: Value) -> bool:
    wanted, found = _meaning(gold), _meaning(given)
    if isinstance(found, datetime) and isinstance(hour := read_moment(gold), time):
        return found.time() == hour.replace(tzinfo=None)  # as a tool's `format: time` has it
    if (
        isinstance(wanted, datetime)
        and isinstance(found, datetime)
        and None in (wanted.tzinfo, found.tzinfo)  # a time without a zone is the other's local time
    ):
        return wanted.replace(tzinfo=None) == found.replace(tzinfo=None)
    return wanted == found


def _meaning(value: Value) -> float | datetime | str | None:
    if value is None:
        return None
    text = str(value).strip()
    if isinstance(value, float) or _NUMBER.fullmatch(text):
        return float(text)
    if _INSTANT.match(text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    return plain(text)
