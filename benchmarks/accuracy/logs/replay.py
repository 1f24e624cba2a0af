"""Replay SNIPS as an LLM's log, retraining as it grows: python -m benchmarks.accuracy.logs.replay

At each size, every fifth turn of the log is held out to choose the threshold for the wanted error
rate. The test split then stands for the turns to come. Models that exist are reused.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.accuracy.logs import training
from benchmarks.accuracy.logs.turns import write_log
from benchmarks.common import record
from midword import corpus
from midword.evaluation.outcomes.thresholds import lowest_threshold

_HELD_OUT = 5  # one turn in this many


def take_over(model: Path, held_out: Path, future: Path, error_rate: float) -> dict[str, Any]:
    """What the `model` does with the `future` turns, at the threshold that `held_out` gives."""
    threshold = lowest_threshold(midword.evaluate(model, held_out).by_threshold, error_rate)
    if threshold is None:  # no threshold is safe enough, so the LLM keeps every turn
        return {"threshold": None, "taken_over": 0.0, "error_rate": None}
    outcomes = midword.evaluate(model, future).by_threshold[threshold]
    return {
        "threshold": threshold,
        "taken_over": outcomes.coverage,
        "error_rate": outcomes.error_rate,
    }


def main(argv: Sequence[str] | None = None) -> None:
    options = training.options(__doc__)
    options.add_argument("--turns", type=int, nargs="+", default=[100, 300, 1000])
    options.add_argument("--error-rate", type=float, default=0.05)
    arguments = training.parsed(options, argv)
    rows = list(corpus.read_training([arguments.data])[0].utterances)
    Random(arguments.seed).shuffle(rows)
    if max(arguments.turns) > len(rows):
        options.error(f"the corpus has only {len(rows)} turns")
    points = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        future = write_log(corpus.read_test([arguments.data]).utterances, scratch / "future.jsonl")
        for size in sorted(arguments.turns):
            log = rows[:size]
            held_out = write_log(log[::_HELD_OUT], scratch / "held-out.jsonl")
            del log[::_HELD_OUT]
            data = write_log(log, scratch / "log.jsonl")
            model = training.train_once(data, f"replay{size}", arguments, scratch)
            points.append(
                {"turns": size, **take_over(model, held_out, future, arguments.error_rate)}
            )
            figures = {"wanted_error_rate": arguments.error_rate, "points": points}
            record(
                training.result_name("replay", arguments.seed), model, figures, arguments.results
            )


if __name__ == "__main__":
    main()
