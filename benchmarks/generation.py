"""BMLM beside its generative baseline, in time and on single rows.

python -m benchmarks.generation CORPUS SHARE, on an idle machine, after the runs
bmlm-CORPUS-SHARE and generative-CORPUS-SHARE
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.baselines.generative import Writer, written
from benchmarks.common import DATA, MODELS, record
from midword import corpus
from midword.evaluation import score
from midword.training.machine import find_machine

ROWS = 16


def compare(bmlm: Path, generative: Path, rows: Sequence[midword.Utterance]) -> dict[str, Any]:
    """Both in torch, in one precision, a row at a time and in turns."""
    methods = {"bmlm": midword.load(bmlm), "generative": Writer(generative)}
    seconds, cases = dict.fromkeys(methods, 0.0), {}
    for method in methods.values():
        method.parse_many(["warm up"])
    for row in rows:
        found = {}
        for name, method in methods.items():
            began = time.perf_counter()
            (found[name],) = method.parse_many([row.text])
            seconds[name] += (time.perf_counter() - began) / len(rows)
        right = [name for name, each in found.items() if score([row], [each]).both_right]
        if len(right) == 1:
            answers = {name: written(each) for name, each in found.items()}
            cases.setdefault(right[0], {"text": row.text, **answers})
    return {"machine": str(find_machine()), "rows": len(rows), "seconds": seconds, "cases": cases}


if __name__ == "__main__":
    name, share = sys.argv[1:]
    sample = Random(0).sample(corpus.read_test([DATA / name]).utterances, ROWS)
    folders = [MODELS / f"{method}-{name}-{share}" for method in ("bmlm", "generative")]
    record(f"generation-{name}", folders[0], {"share": int(share), **compare(*folders, sample)})
