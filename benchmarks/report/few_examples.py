"""The tables of the few-example suite's reporting split: means over seeds."""

from functools import reduce
from operator import getitem
from statistics import mean
from typing import Any

from benchmarks.accuracy.few_examples.sets import all_sets
from benchmarks.accuracy.few_examples.suite import result_name
from benchmarks.common import RESULTS, recorded, result_file
from benchmarks.report.cells import NOT_RUN, Table, percent

_TITLES = {
    "restaurant-declared": "`restaurant`, with its slots declared",
    "sofmattress": "HINT3 `sofmattress`",
    "powerplay11": "HINT3 `powerplay11`",
    "clinc150": "CLINC150",
    "snips": "SNIPS, 10 an intent",
    "mit-restaurant": "MIT Restaurant, 50 rows",
}
_OUTCOMES = {
    "Requests right": "requests.right",
    "Requests wrong": "requests.wrong",
    "Requests passed on": "requests.passed_on",
    "Non-requests acted on": "non_requests.wrong",
}


def actions(*names: str) -> Table:
    """Right, wrong and passed on for the sets with these `names`, or for all our domains."""
    ours = [
        name
        for name, each in all_sets().items()
        if "reporting" in each.splits and not each.source and not each.values_only
    ]
    return _table("Domain", [*names] or ours, _OUTCOMES)


def scope() -> Table:
    """midword beside the frozen baseline, at the rejection that midword has by default."""
    columns = {
        "Out of scope acted on": "non_requests.wrong",
        "In scope right": "requests.right",
        "In scope wrong": "requests.wrong",
        "Baseline right": "baseline.right",
        "Baseline wrong": "baseline.wrong",
    }
    names = [name for name, each in all_sets().items() if each.has_baseline]
    return _table("10 examples an intent", names, columns)


def slots() -> Table:
    columns = {
        "Slot F1": "slot_f1",
        "Intent accuracy": "intent_accuracy",
        "Right": "requests.right",
        "Wrong": "requests.wrong",
    }
    return _table("Corpus", ["snips", "mit-restaurant"], columns)


def values() -> Table:
    columns = {"Right": "requests.right", "Wrong": "requests.wrong", "Null": "requests.passed_on"}
    return _table("Values", ["home-values"], columns)


def kinds(name: str) -> Table:
    """The outcomes of the set `name`, for each kind of sentence."""
    yield ["Kind", "Sentences", "Right", "Wrong", "Passed on"]
    runs = _runs(name)
    for side in ("requests", "non_requests"):
        for kind, counts in (runs[0]["by_kind"] if runs else {}).items():
            if count := counts[side]["count"]:
                title = kind if side == "requests" else f"{kind} (no request)"
                shares = ("right", "wrong", "passed_on")
                yield [title, count, *(_mean(runs, "by_kind", kind, side, s) for s in shares)]
    if not runs:
        yield [NOT_RUN] * 5


def _table(corner: str, names: list[str], columns: dict[str, str]) -> Table:
    yield [corner, *columns, "Seeds"]
    for name in names:
        runs = _runs(name)
        cells = (_mean(runs, *path.split(".")) for path in columns.values())
        yield [_TITLES.get(name, f"`{name}`"), *cells, len(runs)]


def _runs(name: str) -> list[Any]:
    pattern = result_file(result_name(name, 0).removesuffix("0") + "[0-9]*", RESULTS)
    return [recorded(path.stem, RESULTS) for path in sorted(pattern.parent.glob(pattern.name))]


def _mean(runs: list[Any], *path: str) -> str:
    found = [reduce(getitem, path, run) for run in runs]
    return percent(None if None in found else mean(found)) if runs else NOT_RUN
