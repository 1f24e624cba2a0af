"""A backbone for `accurate`, judged on dev data: python -m benchmarks.candidates NAME"""

import argparse
import tempfile
from pathlib import Path

import midword
from benchmarks.common import DATA, Stopwatch, config_file, record
from benchmarks.draws import training_data
from benchmarks.measures import measures
from benchmarks.runs import CANDIDATES, REVISER, RUNS
from midword import corpus

SCHEDULE = {"reviser": {"steps": 350, "batch": 16}}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("name", choices=CANDIDATES)
    name = options.parse_args().name
    with tempfile.TemporaryDirectory() as scratch:
        config, model = config_file(REVISER | SCHEDULE, Path(scratch)), Path(scratch, "model")
        data, watch = training_data(RUNS["snips70"], Path(scratch)), Stopwatch(model)
        midword.train(data, model, config=config, backbone=CANDIDATES[name])
        figures = {
            "training_seconds": watch.seconds(),
            "folder_mb": sum(path.stat().st_size for path in model.iterdir()) / 1e6,
        }
        dev = corpus.read_training([DATA / "snips"])[1].utterances
        record(f"candidate-{name}", model, figures | {"dev": measures(midword.load(model), dev)})


if __name__ == "__main__":
    main()
