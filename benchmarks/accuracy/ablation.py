"""The default recipe without one of its parts, on dev data.

python -m benchmarks.accuracy.ablation [PART...] [--seeds N...]
"""

import argparse
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import midword
from benchmarks.common import DATA, config_file, record
from benchmarks.draws import training_data
from benchmarks.measures import measures, on_noisy_dev
from benchmarks.runs import REVISER, RUNS, SEED_ENDINGS
from midword import corpus
from midword.augment.robustness import noisy_copies
from midword.runtime.manifest import Manifest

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


def run(part: str, seed: int, scratch: Path) -> None:
    def save(name: str, **options: Any) -> None:
        sets = measure(midword.load(model, **options))
        record(f"ablation-{name}{SEED_ENDINGS[seed]}", model, {"sets": sets})

    config, model = config_file(REVISER | PARTS[part], scratch), scratch / "model"
    draw = replace(RUNS["snips70"], per_intent=10, seed=seed)
    midword.train(training_data(draw, scratch), model, config=config, seed=seed)
    save(part)
    if part == "nothing":  # these two act after training, so they need no model of their own
        save("threshold", threshold=0)
        replace(Manifest.read(model), vocabulary=()).write(model)
        save("respell")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parts", nargs="*", metavar="PART", help=f"default: {', '.join(PARTS)}")
    seeds = range(len(SEED_ENDINGS))
    options.add_argument("--seeds", type=int, nargs="+", choices=seeds, default=seeds)
    given = options.parse_args()
    if unknown := sorted(set(given.parts) - set(PARTS)):
        options.error(f"there is no part {unknown[0]}")
    for seed, part in product(given.seeds, given.parts or PARTS):
        with tempfile.TemporaryDirectory() as scratch:
            run(part, seed, Path(scratch))


if __name__ == "__main__":
    main()
