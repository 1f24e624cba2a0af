"""The tables of TAPIR under noise, with Fong and Ong's figures beside ours."""

from collections.abc import Iterator
from typing import Any

from benchmarks.common import NOISY_SETS, recorded
from benchmarks.report.cells import NOT_RUN, Table, cell, percent

# Slot F1, in the order of NOISY_SETS.
DEMONSF = (95.72, 82.37, 89.98, 89.49, 76.63, 87.55)
_PUBLISHED = {
    "Restart": (95.24, 79.55, 88.60, 81.77, 66.20, 74.73),
    "TAPIR": (95.34, 77.94, 86.09, 82.45, 60.43, 71.72),
    "TAPIR, delay 1": (94.81, 75.39, 85.20, 84.32, 62.69, 72.07),
    "TAPIR, delay 2": (94.89, 76.16, 88.05, 82.39, 62.42, 70.84),
}
_SPEEDS = {
    "Restart": (3.05, 2.18, 3.32, 5.32, 3.51, 3.11),
    "TAPIR": (11.87, 8.76, 13.58, 19.43, 12.84, 11.97),
}
# Each row's run and policy.
_ROWS = {
    "Restart": ("tapir-delay0", "restart"),
    "TAPIR": ("tapir-delay0", "tapir"),
    "TAPIR, delay 1": ("tapir-delay1", "tapir"),
    "TAPIR, delay 2": ("tapir-delay2", "tapir"),
    "midword's `default`": ("noisy", "tapir"),
}


def _figures(title: str, key: str) -> Iterator[Any]:
    name, policy = _ROWS[title]
    run = recorded(f"streaming-{name}")
    return (run and run["sets"][each][policy].get(key) for each in NOISY_SETS)


def _shares(title: str, key: str) -> list[str]:
    return [NOT_RUN if each is None else percent(each) for each in _figures(title, key)]


def accuracy() -> Table:
    yield "Slot F1 (published)", *NOISY_SETS
    for title in _ROWS:
        published = [f" ({x:.1f})" for x in _PUBLISHED.get(title, ())] or [""] * len(NOISY_SETS)
        yield title, *map(str.__add__, _shares(title, "slot_f1"), published)


def increments() -> Table:
    yield "Measure", "Model", *NOISY_SETS
    for key in ("edit_overhead", "correction_time", "relative_correctness", "call_rate"):
        measure = key.replace("_", " ").capitalize()
        for title in _ROWS:
            if (title, key) != ("Restart", "call_rate"):
                yield measure, title, *_shares(title, key)
            if title == "Restart" and key in ("edit_overhead", "relative_correctness"):
                for delay in (1, 2):
                    yield measure, f"Restart, delay {delay}", *_shares(title, f"{key}_d{delay}")


def speeds() -> Table:
    yield "Sequences a second", *NOISY_SETS
    for title in _ROWS:
        times = _figures(title, "ms_per_utterance")
        yield title, *(f"{1000 / ms:.0f}" if ms else NOT_RUN for ms in times)
    for title, (name, policy) in _ROWS.items():
        if padded := (recorded(f"streaming-{name}") or {}).get("padded_ms"):
            yield f"{title}, padded", *(f"{1000 / padded[each][policy]:.1f}" for each in NOISY_SETS)
    for title, published in _SPEEDS.items():
        yield f"{title}, padded, as published", *(f"{each:.1f}" for each in published)


def demonsf() -> Table:
    yield "F1", *NOISY_SETS
    for name, title in (("demonsf", "DemoNSF, t5-small"), ("noisy", "midword's `default`")):
        for key, way in (("slot_f1", "spans"), ("pairs_f1", "sets of pairs")):
            yield f"{title}, over {way}", *(cell(name, "sets", each, key) for each in NOISY_SETS)
    yield "DemoNSF as published, over sets of pairs", *(f"{score:.1f}" for score in DEMONSF)
