"""Train one run and score it on its test data: python -m benchmarks.accuracy RUN [--seed N]"""

import argparse
import logging
import resource
import shutil
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import midword
from benchmarks.common import DATA, MODELS, NOISY_SETS, ROOT, record
from benchmarks.measures import measures, on_noisy_dev
from midword import corpus
from midword.evaluation import Scores
from midword.runtime.manifest import REVISER, Manifest

CONFIGS = ROOT / "benchmarks" / "configs"
REVISER_ONLY = CONFIGS / "reviser.yml"
_HOME = [ROOT / "src" / "midword" / "examples" / "home"]
_BANKING = [DATA / "nlupp" / "banking" / f"fold{number}.json" for number in range(20)]


@dataclass(frozen=True)
class Run:
    data: list[Path]
    config: str | Path = REVISER_ONLY
    per_intent: int | None = None  # train on a seeded draw of this many, with no dev split
    language: str | None = None
    test: list[Path] | None = None  # where it is not a split of the data


RUNS = {
    "home": Run(_HOME, "default"),
    "home-no-noise": Run(_HOME, CONFIGS / "no-noise.yml"),
    **{name: Run([DATA / name], "default") for name in ("mixsnips", "noisy")},
    **{name: Run([DATA / name]) for name in ("atis", "snips", "mixatis")},
    **{f"snips{count}": Run([DATA / "snips"], per_intent=count) for count in (10, 70)},
    "clinc": Run([DATA / "clinc150"], per_intent=100),
    "clinc10": Run([DATA / "clinc150"], per_intent=10),
    "nlupp": Run(_BANKING[2:], test=_BANKING[:2]),
    "snips70-smollm2": Run([DATA / "snips"], CONFIGS / "smollm2.yml", per_intent=70),
    **{
        f"xsid-{code}": Run(
            [DATA / "xsid" / f"{code}.valid.conll"],
            language=code,
            test=[DATA / "xsid" / f"{code}.test.conll"],
        )
        for code in ("de", "zh", "ja", "ar")
    },
    "noisy-tapir": Run([DATA / "noisy"], CONFIGS / "tapir-short.yml"),
}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("run", choices=RUNS)
    options.add_argument("--seed", type=int, default=0)
    arguments = options.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("midword").setLevel(logging.INFO)
    name = arguments.run + (f"-seed{arguments.seed}" if arguments.seed else "")
    run = RUNS[arguments.run]
    if arguments.seed and run.config == "default":  # only seed 0 is streamed
        run = replace(run, config=REVISER_ONLY)
    with tempfile.TemporaryDirectory() as scratch:
        figures = measure(run, arguments.seed, MODELS / name, Path(scratch))
    record(f"accuracy-{name}", MODELS / name, figures)


def measure(run: Run, seed: int, model: Path, scratch: Path) -> dict[str, Any]:
    data = draw(run, seed, scratch / "draw.jsonl") if run.per_intent else run.data
    started = time.perf_counter()  # before torch is imported, as a user would wait for it
    import torch

    from midword.training import export

    # Keep the fp32 graph on its way to int8, to compare the two with the same weights.
    with patch.object(export, "save", wraps=export.save) as save:
        dev = midword.train(data, model, config=run.config, seed=seed, language=run.language)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    graph, _, precision = save.call_args.args
    exact = Path(shutil.copytree(model, scratch / "fp32"))
    manifest = Manifest.read(exact)
    export.save(graph, exact / REVISER, "fp32")
    manifest.write(exact)

    parser, test = midword.load(model), corpus.read_test(run.test or run.data).utterances
    figures = {
        "threads": torch.get_num_threads(),
        "training_seconds": seconds,
        "training_peak_mb": peak,
        "folder_mb": sum(path.stat().st_size for path in model.iterdir()) / 1e6,
        "precision": precision,
        "dev": _headlines(dev),
        "threshold": parser.threshold,
        "test": measures(parser, test),
        "test_fp32": _headlines(midword.evaluate(exact, run.test or run.data)),
        "noisy_dev": on_noisy_dev(parser, run.data[0].name),
    }
    if run.data[0].name == "noisy":
        sets = {name: corpus.read_test([run.data[0] / "test" / name]) for name in NOISY_SETS}
        figures["sets"] = {name: measures(parser, each.utterances) for name, each in sets.items()}
    return figures


def _headlines(scores: Scores) -> dict[str, Any]:
    return {key: value for key, value in scores.to_dict().items() if not key.startswith("by_")}


def draw(run: Run, seed: int, path: Path) -> Path:
    """It takes no out-of-scope row."""
    train, _ = corpus.read_training(run.data)
    groups = defaultdict(list)
    for row in train.utterances:
        if row.frames:
            groups[row.frames[0].intent].append(row)
    rng = Random(seed)
    rows = tuple(row for group in groups.values() for row in rng.sample(group, run.per_intent))
    lines = corpus.to_jsonl(corpus.Corpus(rows, train.schema, ()))
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


if __name__ == "__main__":
    main()
