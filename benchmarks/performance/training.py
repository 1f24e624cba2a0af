"""The edit loop: training the demo afresh against an older commit, and again after an edit.

Each training is the `midword train` command in a process of its own, on all cores.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import midword
from benchmarks.common import RESULTS, ROOT, record
from midword import corpus

DEMO = ROOT / "src" / "midword" / "examples" / "home"
TEN_MORE = Path(__file__).with_name("ten_more.yml")
NON_REQUESTS = ROOT / "benchmarks" / "domains" / "home.jsonl"


def checkout(commit: str, folder: Path) -> Path:
    """Unpack the package as it was at `commit` into `folder`, and return its import path."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder / "src"


def train(source: Path, cache: Path, out: Path, *arguments: Any) -> dict[str, Any]:
    """Time the package in `source` as it trains `out`, and score that model with today's code."""
    command = [sys.executable, "-m", "midword", "train", *arguments, "--out", out]
    environment = os.environ | {"PYTHONPATH": str(source), "MIDWORD_CACHE": str(cache)}
    began, spent = time.perf_counter(), _children_seconds()
    subprocess.run(command, env=environment, stdout=sys.stderr, check=True)
    times = {"seconds": time.perf_counter() - began, "cpu_seconds": _children_seconds() - spent}
    scores = midword.evaluate(out, DEMO)
    return times | {"right": scores.right, "wrong": scores.wrong}


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def answers(model: Path, texts: list[str]) -> list[Any]:
    """The intents and the slots' words that `model` gives each of the `texts`."""
    return [
        [(frame.intent, [(slot.name, slot.text) for slot in frame.slots]) for frame in each.frames]
        for each in midword.load(model).parse_many(texts)
    ]


def measure(baseline: str, afresh: Path, scratch: Path, options: list[str]) -> dict[str, Any]:
    """`afresh` keeps this commit's model of the demo. `options` go to every training."""
    today, cache, data = ROOT / "src", scratch / "cache", DEMO / "train.yml"
    runs = {}
    if baseline:
        runs["baseline"] = train(
            checkout(baseline, scratch), cache, scratch / "old", data, *options
        )
    runs["cold"] = train(today, cache, afresh, data, *options)
    texts = [
        row.text for path in (DEMO, NON_REQUESTS) for row in corpus.read_test([path]).utterances
    ]
    before = answers(afresh, texts)
    for name, start in (("warm", []), ("again", ["--from", afresh])):
        runs[name] = train(today, cache, scratch / name, data, TEN_MORE, *options, *start)
        pairs = zip(before, answers(scratch / name, texts), strict=True)
        runs[name]["changed"] = sum(old != new for old, new in pairs) / len(texts)
    return {"baseline_commit": baseline, "other_sentences": len(texts), "runs": runs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--baseline", default="badffaa", help="a commit, or '' for none; default: %(default)s")
    add("--keep", type=Path, metavar="MODEL", help="a folder for this commit's model of the demo")
    add("--config", metavar="FILE", help="for a quick trial, such as one with few steps")
    add("--results", type=Path, default=RESULTS, metavar="FOLDER", help="where to record it")
    arguments = parser.parse_args()
    options = ["--config", arguments.config] if arguments.config else []
    with tempfile.TemporaryDirectory() as scratch:
        afresh = arguments.keep or Path(scratch, "afresh")
        figures = measure(arguments.baseline, afresh, Path(scratch), options)
        record("edits", afresh, figures, arguments.results)


if __name__ == "__main__":
    main()
