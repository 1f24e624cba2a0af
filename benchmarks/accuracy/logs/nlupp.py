"""Align NLU++'s resolved values: python -m benchmarks.accuracy.logs.nlupp [--dev]

Each row with values becomes one call, and nothing is declared. The rules were written against
the even folds (--dev), and are reported on the odd ones.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from random import Random
from typing import Any

from benchmarks.accuracy.logs.turns import as_row
from benchmarks.accuracy.values import NOW
from benchmarks.common import DATA, record
from benchmarks.download import fetch
from midword.alignment import align
from midword.calls import Call
from midword.schema import Schema

Gold = tuple[str, dict[str, Any], dict[str, list[int]]]  # text, arguments, and their spans


def gold_rows(rows: Sequence[dict[str, Any]]) -> list[Gold]:
    """Those of NLU++'s `rows` that have a value, with it in the form that a tool would take."""
    found = []
    for row in rows:
        arguments, spans = {}, {}
        for name, slot in row.get("slots", {}).items():
            if own := _arguments(name, slot.get("value", slot.get("values"))):
                arguments |= own
                spans[next(iter(own))] = slot["span"]
        if arguments:
            found.append((row["text"], arguments, spans))
    return found


def _arguments(name: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {} if value == "ambiguous" else {name: value}
    if "amount" in value:
        return {name: value["amount"]}
    if value.get("type") == "relative":  # in days for dates, and in minutes for times
        length = next(number for key, number in value.items() if key != "type")
        return {f"{name}_seconds": length * (86_400 if name.startswith("date") else 60)}
    if "from" in value:
        return {name: _written(value["from"]), f"{name}_until": _written(value["to"])}
    return {} if "type" in value else {name: _written(value)}


def _written(point: dict[str, int]) -> str:
    return "{hour:02}:{minute:02}".format(**point) if "hour" in point else date(**point).isoformat()


def measure(gold: Sequence[Gold], now: datetime | None, show: bool = False) -> dict[str, Any]:
    """The shares aligned, and aligned wrongly: with a slot that does not touch its gold span."""
    rows = [as_row(text, [Call("ask", own)], str(n), now) for n, (text, own, _) in enumerate(gold)]
    aligned, wrong, other_edges = align(rows, Schema()), 0, 0
    for row in aligned.rows:
        pairs = [(slot, gold[int(row.origin)][2][slot.name]) for slot in row.frames[0].slots]
        if any(slot.end <= start or end <= slot.start for slot, (start, end) in pairs):
            wrong += 1
            if show:
                print("wrong", row.text, [(s.name, s.text, span) for s, span in pairs])
        elif any([slot.start, slot.end] != span for slot, span in pairs):
            other_edges += 1
            if show:
                print("edges", [(s.text, row.text[slice(*span)]) for s, span in pairs])
    for row, reason in aligned.left_out if show else ():
        print(reason.name, row.text, row.calls[0].arguments)
    swapped = [as_row(text, [Call("ask", own)], "", now) for text, own in _swapped(gold)]
    count = len(aligned.rows)
    return {
        "rows": len(rows),
        "aligned": count / len(rows),
        "wrong": wrong / count,
        "other_edges": other_edges / count,
        "swapped_aligned": len(align(swapped, aligned.schema).rows) / max(1, len(swapped)),
    }


def _swapped(gold: Sequence[Gold]) -> list[tuple[str, dict[str, Any]]]:
    """Each row with one value from another row, as if it had come from an earlier turn."""
    rng, seen, rows = Random(0), defaultdict(list), []
    for _, arguments, spans in gold:
        for name in spans:
            seen[name].append(arguments[name])
    for text, arguments, spans in gold:
        name = rng.choice(list(spans))
        if others := [value for value in seen[name] if value != arguments[name]]:
            rows.append((text, arguments | {name: rng.choice(others)}))
    return rows


if __name__ == "__main__":
    dev = "--dev" in sys.argv
    fetch({"nlupp"})
    paths = sorted((DATA / "nlupp").glob(f"*/fold*[{'02468' if dev else '13579'}].json"))
    data = gold_rows([row for path in paths for row in json.loads(path.read_bytes())])
    figures = {"known": measure(data, NOW, dev), "not known": measure(data, None)}
    print(figures) if dev else record("logs-nlupp", None, {"by_clock": figures})
