"""BMLM beside its generative baseline, in time and on single rows.

python -m benchmarks.papers.generation CORPUS SHARE, on an idle machine, after the runs
bmlm-CORPUS-SHARE and generative-CORPUS-SHARE
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.common import DATA, MODELS, RESULTS, record, recorded
from benchmarks.papers.generative import Writer, written
from midword import Utterance, corpus
from midword.training.engine.device import find_machine

METHODS = ("bmlm", "generative")
ROWS = 16
CASES = 2  # for each method


def compare(
    run: str, test: Sequence[Utterance], models: Path = MODELS, results: Path = RESULTS
) -> dict[str, Any]:
    bmlm, generative = (models / f"{name}-{run}" for name in METHODS)
    methods = dict(zip(METHODS, (midword.load(bmlm), Writer(generative)), strict=True))
    sample = Random(0).sample(test, min(ROWS, len(test)))
    figures = {"machine": str(find_machine()), "rows": len(sample)}
    runs = (recorded(f"accuracy-{name}-{run}", results) for name in METHODS)
    right = [int(each["right_rows"], 16) for each in runs]
    return figures | {"seconds": _times(methods, sample), "cases": _cases(methods, test, right)}


def _times(methods: dict[str, Any], rows: Sequence[Utterance]) -> dict[str, float]:
    """Both in torch, in one precision, a row at a time and in turns."""
    seconds = dict.fromkeys(methods, 0.0)
    for method in methods.values():
        method.parse_many(["warm up"])
    for row in rows:
        for name, method in methods.items():
            began = time.perf_counter()
            method.parse_many([row.text])
            seconds[name] += (time.perf_counter() - began) / len(rows)
    return seconds


def _cases(methods: dict[str, Any], test: Sequence[Utterance], right: list[int]) -> list[Any]:
    """The shortest rows that one method alone has right, with both answers."""
    cases = []
    for winner, own, other in zip(methods, right, reversed(right), strict=True):
        texts = {row.text: None for at, row in enumerate(test) if (own & ~other) >> at & 1}
        for text in sorted(texts, key=len)[:CASES]:
            answers = {name: written(*each.parse_many([text])) for name, each in methods.items()}
            cases.append({"right": winner, "text": text, **answers})
    return cases


if __name__ == "__main__":
    name, share = sys.argv[1:]
    figures = compare(f"{name}-{share}", corpus.read_test([DATA / name]).utterances)
    record(f"generation-{name}", MODELS / f"bmlm-{name}-{share}", {"share": int(share), **figures})
