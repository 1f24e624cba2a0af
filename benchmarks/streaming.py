"""The learned policy against restarting at every word, with the same exported reviser.

python -m benchmarks.streaming RUN, on an idle machine, after python -m benchmarks.accuracy RUN
"""

import argparse
from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import mean
from typing import Any

import midword
from benchmarks.common import DATA, MODELS, NOISY_SETS, record
from midword import corpus
from midword.evaluation import score_stream
from midword.runtime.manifest import Manifest

_NOISY = {name: DATA / "noisy" / "test" / name for name in NOISY_SETS}
SETS = {
    "mixsnips": {"mixsnips": DATA / "mixsnips"},
    "noisy": _NOISY,
    "noisy-tapir": _NOISY,
}
TAUS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
SAMPLE = 300  # rows, for the curve over τ and for the times
BLOCK = 20


def measure(parser: midword.Parser, rows: Sequence[midword.Utterance], **policy: Any) -> Any:
    scores = score_stream(rows, partial(parser.stream, **policy))
    return {
        "slot_f1": scores.final.slot_f1,
        "call_rate": scores.call_rate,
        "edit_overhead": scores.slots.edit_overhead,
        "correction_time": scores.slots.correction_time,
        "relative_correctness": scores.slots.relative_correctness,
        "prefix_accuracy": scores.slots.prefix_accuracy,
        "frames_edit_overhead": scores.frames.edit_overhead,
        "frames_prefix_accuracy": scores.frames.prefix_accuracy,
        "stability": scores.stability.to_dict(),
    }


def timed(parser: midword.Parser, rows: Sequence[midword.Utterance]) -> dict[str, float]:
    """In turns, so that both policies meet the same changes in the machine's speed."""
    times: dict[str, list[Any]] = {"tapir": [], "restart": []}
    for start in range(0, len(rows), BLOCK):
        for policy, blocks in times.items():
            scores = score_stream(
                rows[start : start + BLOCK], partial(parser.stream, policy=policy)
            )
            blocks.append(scores.ms_per_utterance)
    return {policy: mean(blocks) for policy, blocks in times.items()}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("run", choices=SETS)
    run = options.parse_args().run
    parser = midword.load(MODELS / run)
    sets = {name: corpus.read_test([path]).utterances for name, path in SETS[run].items()}
    sample = Random(0).sample([row for rows in sets.values() for row in rows], SAMPLE)
    figures = {
        "tau": Manifest.read(MODELS / run).streaming.tau,
        "sets": {
            name: {policy: measure(parser, rows, policy=policy) for policy in ("tapir", "restart")}
            for name, rows in sets.items()
        },
        "ms_per_utterance": timed(parser, sample),
    }
    if run != "noisy-tapir":
        figures["curve"] = {str(tau): measure(parser, sample, tau=tau) for tau in TAUS}
        figures["curve_restart"] = measure(parser, sample, policy="restart")
    record(f"streaming-{run}", MODELS / run, figures)


if __name__ == "__main__":
    main()
