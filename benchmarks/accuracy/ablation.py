"""The default recipe without one of its parts, on dev data.

python -m benchmarks.accuracy.ablation PART
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.common import DATA, config_file, record
from benchmarks.draws import training_data
from benchmarks.measures import measures, on_noisy_dev
from benchmarks.runs import REVISER, RUNS
from midword import corpus
from midword.augment.robustness import noisy_copies

# Parts that show in different columns share a run.
_SHARES = (("noise", "digits"), ("chatter", "repair", "other"), ("swap",), ("novel",))
PARTS: dict[str, dict[str, Any]] = {
    "nothing": {},
    **{"-".join(names): {"augment": dict.fromkeys(names, 0)} for names in _SHARES},
    "contrast": {"contrast": 0},
    "names": {"names": False},
}
KINDS = ("typos", "digits and number words", "chatter", "self-repair")
NOISY_ROWS = 300


def measure(parser: midword.Parser) -> dict[str, Any]:
    dev = corpus.read_training([DATA / "snips"])[1].utterances
    others = corpus.read_training([DATA / "clinc150"])[1].utterances
    copies = noisy_copies(Random(0).sample(dev, NOISY_ROWS), "en")
    negated = [f"do not {row.text}" for row in dev if row.text.startswith(("play", "add", "book"))]
    sets = {
        "clean": dev,
        **{kind: copies[kind] for kind in KINDS},
        "out of scope": [row for row in others if not row.frames],
        "negated": list(map(midword.Utterance, negated)),
    }
    found = {name: measures(parser, rows) for name, rows in sets.items()}
    keys = ("slot_f1", "intent_accuracy", "in_scope_rejected", "out_of_scope_rejected")
    return {
        name: {key: figures[key] for key in keys}
        for name, figures in (found | on_noisy_dev(parser, "snips")).items()
    }


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("part", choices=PARTS)
    part = options.parse_args().part
    with tempfile.TemporaryDirectory() as scratch:
        config, model = config_file(REVISER | PARTS[part], Path(scratch)), Path(scratch, "model")
        draw = replace(RUNS["snips70"], per_intent=10)
        midword.train(training_data(draw, Path(scratch)), model, config=config)
        record(f"ablation-{part}", model, {"sets": measure(midword.load(model))})
        if part == "nothing":
            unguarded = midword.load(model, threshold=0)
            record("ablation-threshold", model, {"sets": measure(unguarded)})


if __name__ == "__main__":
    main()
