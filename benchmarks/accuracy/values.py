"""Typed values on NLU++'s gold spans: python -m benchmarks.accuracy.values [--dev]

The rules were written against the even folds (--dev), and are reported on the odd ones.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from benchmarks.common import DATA, record
from midword.values.numbers import in_digits
from midword.values.typed import resolve

NOW = datetime(2022, 3, 15, 9)  # the corpus's own clock
_COUNTS = ("number", "rooms", "people", "kids", "adults")


def spans(parity: int) -> Iterator[tuple[str, str, Any]]:
    """The type, text and gold value of each span that is a date, a time or holds a numeral."""
    for path in sorted((DATA / "nlupp").glob("*/fold*.json")):
        rows = json.loads(path.read_bytes()) if int(path.stem[4:]) % 2 == parity else []
        for name, slot in (pair for row in rows for pair in row.get("slots", {}).items()):
            text, gold = slot["text"], slot.get("value", slot.get("values"))
            numeral = any(map(str.isdigit, in_digits(text, "en")))
            if name.startswith(("date", "time")):
                yield _calendar(name[:4], text, gold)
            elif name == "amount_of_money" and numeral:
                amount, currency = gold.values()
                yield "money", text, (amount, None if currency == "ambiguous" else currency)
            elif name in _COUNTS and numeral:
                yield "number", text, (gold,)


def _calendar(kind: str, text: str, gold: Any) -> tuple[str, str, Any]:
    def written(point: dict[str, int]) -> str:
        if "hour" in point:
            return "{hour:02}:{minute:02}".format(**point)
        return date(**point).isoformat()

    if not isinstance(gold, dict) or gold.get("type") in ("ambiguous", "periodic"):
        return kind, text, None  # the right answer is no value
    if gold.get("type") == "relative":  # in days for dates, and in minutes for times
        length = next(value for key, value in gold.items() if key != "type")
        return "duration", text, (length * (86_400 if kind == "date" else 60),)
    points = (gold["from"], gold["to"]) if "from" in gold else (gold,)
    return kind, text, tuple(map(written, points))


def outcome(kind: str, text: str, gold: Any) -> str:
    value, unit, until = resolve(kind, text, "en", NOW)
    if value is None:
        return "right" if gold is None else "null"
    found = (value, unit or until)
    if kind == "time":
        found = tuple(part and part[11:16] for part in found)
    return "right" if gold and found[: len(gold)] == gold else "wrong"


if __name__ == "__main__":
    dev = "--dev" in sys.argv
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, text, gold in spans(0 if dev else 1):
        result = outcome(kind, text, gold)
        for key in (kind, "all"):
            counts[key][result] += 1
        if dev and result != "right":
            print(result, kind, repr(text), gold, resolve(kind, text, "en", NOW)[::2])
    if dev:
        print(dict(counts))
    else:
        record("values", None, {"counts": counts})
