"""Train and score runs, or groups of them: python -m benchmarks.run NAME... [--again]

A run that has a result file is skipped, and one that was interrupted goes on.
"""

import argparse
import logging
import multiprocessing
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.common import DATA, MODELS, RESULTS, record, result_file
from benchmarks.download import fetch
from benchmarks.runs import GROUPS, RUNS, Run

_MODULES = {
    "midword": "benchmarks.accuracy.corpora",
    "generative": "benchmarks.papers.generative",
    "demonsf": "benchmarks.papers.demonsf",
}


def perform(name: str, run: Run, models: Path = MODELS, results: Path = RESULTS) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        figures = import_module(_MODULES[run.method]).measure(run, models / name, Path(scratch))
    if run.streams:
        from benchmarks.accuracy.streaming import measure

        record(f"streaming-{name}", models / name, measure(models / name, run.data[0]), results)
    record(f"accuracy-{name}", models / name, figures, results)  # last: it marks the run finished


def _perform_alone(name: str) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("midword").setLevel(logging.INFO)
    if corpora := {p.relative_to(DATA).parts[0] for p in RUNS[name].data if p.is_relative_to(DATA)}:
        fetch(corpora)
    perform(name, RUNS[name])


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("names", nargs="+", choices=[*GROUPS, *RUNS], metavar="NAME")
    options.add_argument("--again", action="store_true", help="first delete their result files")
    arguments = options.parse_args()
    names = [name for given in arguments.names for name in GROUPS.get(given, [given])]
    files = {name: result_file(f"accuracy-{name}") for name in names}
    if arguments.again:
        for file in files.values():
            file.unlink(missing_ok=True)
    for name, file in files.items():
        if file.exists():
            print(f"{name} has a result, and is skipped.")
            continue
        # A process for each, so that its time and memory are its own.
        process = multiprocessing.get_context("spawn").Process(target=_perform_alone, args=[name])
        process.start()
        process.join()
        if process.exitcode:
            raise SystemExit(f"{name} failed. The same command without --again goes on from it.")


if __name__ == "__main__":
    main()
