"""Recipes for `accurate`, judged on dev data.

python -m benchmarks.accuracy.candidates CORPUS NAME
"""

import argparse
import logging
import tempfile
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import midword
from benchmarks.common import DATA, RESULTS, config_file, record
from benchmarks.draws import keeping_labels, write_splits
from benchmarks.runs import REVISER
from midword import corpus
from midword.training.calibration import thresholds

# It does not extend `accurate`, so that the candidates stay as they are when that changes.
BASE = REVISER | {
    "backbone": "sentence-transformers/all-mpnet-base-v2",
    "reviser": {"length": 2},
    "augment": {"noise": 0.2, "novel": 0.35},
    "export": "torch",
}
_CHANGES = ("swap", "novel", "noise", "digits", "chatter", "repair", "other", "prefixes")
CANDIDATES: dict[str, dict[str, Any]] = {
    "base": {},
    "dropout": {"dropout": True},
    "slower": {"reviser": {"length": 2, "rate": 5e-5}},
    "plain": {"augment": dict.fromkeys(_CHANGES, 0)},
    "bert": {"backbone": "google-bert/bert-base-uncased", "dropout": True},
}
# Training rows that move to dev, whose own are too few to tell recipes apart. A Mix corpus can
# spare none: its rows share their sentences.
SPARED = {"snips": 2000, "mixatis": 0}


def judge(
    name: str, data: Path, spared: int, settings: dict[str, Any], results: Path = RESULTS
) -> None:

    train, dev = corpus.read_training([data])
    rows = keeping_labels(train.utterances, len(train.utterances), Random(0))
    kept = len(rows) - spared
    splits = {"train": rows[:kept], "dev": [*dev.utterances, *rows[kept:]]}
    # No stream is scored, so calibrating them is cut short.
    with tempfile.TemporaryDirectory() as folder, patch.object(thresholds, "_TURNS", 1):
        scratch = Path(folder)
        inputs = write_splits(splits, train.schema, scratch)
        scores = midword.train(inputs, scratch / "model", config=config_file(settings, scratch))
        record(name, scratch / "model", {"dev": scores.totals().to_dict()}, results)


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpus", choices=SPARED)
    options.add_argument("name", choices=CANDIDATES)
    given = options.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("midword").setLevel(logging.INFO)
    name, settings = f"candidate-{given.corpus}-{given.name}", BASE | CANDIDATES[given.name]
    judge(name, DATA / given.corpus, SPARED[given.corpus], settings)
