"""From result files to the cells of a table."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from statistics import mean
from typing import Any

from benchmarks.common import recorded
from benchmarks.runs import SEED_ENDINGS

Table = Iterator[Sequence[Any]]

NOT_RUN = "not run"
HEADLINES = ("slot_f1", "intent_accuracy", "overall_accuracy")
TITLES = {
    "mixatis": "MixATIS",
    "mixsnips": "MixSNIPS",
    "atis": "ATIS",
    "snips": "SNIPS",
    "noisy": "`noisy`, all six sets",
    "home": "The demo",
    "snips70": "SNIPS, 70 an intent",
    "clinc": "CLINC150",
    "nlupp": "NLU++ banking",
    "snips70-smollm2": "SNIPS, 70 an intent, SmolLM2",
    "xsid-de": "xSID German",
    "xsid-zh": "xSID Chinese",
    "xsid-ja": "xSID Japanese",
    "xsid-ar": "xSID Arabic",
}


class NotRunError(Exception):
    pass


def result(name: str) -> Any:
    if (found := recorded(name)) is None:
        raise NotRunError(name)
    return found


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def seeds(name: str, kind: str = "accuracy") -> list[Any]:
    runs = (recorded(f"{kind}-{name}{end}") for end in SEED_ENDINGS)
    return [run for run in runs if run]


def cell(name: str, *path: str, kind: str = "accuracy") -> str:
    """A run's figure as a percentage: the mean of its seeds."""
    values = [reduce(getitem, path, run) for run in seeds(name, kind)]
    return percent(None if None in values else mean(values)) if values else NOT_RUN


def triple(name: str, part: str = "test") -> str:
    """Slot F1, intent accuracy and overall accuracy."""
    if not all(part in run for run in seeds(name) or [{}]):
        return NOT_RUN
    return " / ".join(cell(name, part, key) for key in HEADLINES)
