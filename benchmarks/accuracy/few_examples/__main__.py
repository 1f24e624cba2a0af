"""Run the few-example suite: python -m benchmarks.accuracy.few_examples [NAME...]

Models that exist are reused, so delete them, or name another folder, after a change to training.
Two processes with different names can run at once. The reporting split writes the result files.
"""

import argparse
import logging
import os
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from benchmarks.accuracy.few_examples import suite
from benchmarks.accuracy.few_examples.sets import SPLITS, ScoredSet, all_sets
from benchmarks.common import DATA, MODELS, RESULTS
from benchmarks.download import fetch
from midword.evaluation.analysis import errors
from midword.evaluation.outcomes.tallies import outcome_table
from midword.evaluation.outcomes.verdicts import Verdict
from midword.evaluation.scores import score_verdicts
from midword.evaluation.tables import percent, table

_COLUMNS = {
    "right": ("requests", "right"),
    "wrong": ("requests", "wrong"),
    "passed on": ("requests", "passed_on"),
    "non-requests acted on": ("non_requests", "wrong"),
    "baseline right": ("baseline", "right"),
    "slot F1": ("slot_f1",),
    "intent accuracy": ("intent_accuracy",),
}


def main(argv: Sequence[str] | None = None, sets: dict[str, ScoredSet] | None = None) -> None:
    sets = sets or all_sets()
    arguments = _arguments(argv, list(sets))
    settings = yaml.safe_load(arguments.config.read_text("utf-8")) if arguments.config else {}
    settings = (settings or {}) | ({} if arguments.first_pass else {"first_pass": False})
    rows = []
    for scored in (sets[name] for name in arguments.names or sets):
        splits = [split for split in scored.splits if arguments.split in (split, "both")]
        if splits and _has_data(scored):
            runs = [_run(scored, splits, seed, settings, arguments) for seed in arguments.seeds]
            rows.append([scored.name, *(_mean(runs, path) for path in _COLUMNS.values())])
        elif not splits and arguments.names:
            print(f"{scored.name} has no {arguments.split} part, and is skipped.")
    print(f"\nSplit: {arguments.split}. Means of seeds {', '.join(map(str, arguments.seeds))}.")
    print(table([["", *_COLUMNS], *rows]))


def _arguments(argv: Sequence[str] | None, names: list[str]) -> argparse.Namespace:
    options = argparse.ArgumentParser(description=__doc__)
    add = options.add_argument
    add("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(names)}")
    add("--split", choices=(*SPLITS, "both"), default="tuning", help="default: %(default)s")
    add("--seeds", type=int, nargs="+", default=[0], metavar="N", help="default: 0")
    add("--models", type=Path, default=MODELS / "few-examples", metavar="DIR")
    add("--results", type=Path, default=RESULTS, metavar="DIR")
    add("--config", type=Path, metavar="FILE.yml", help="settings for the models that are trained")
    add("--first-pass", action="store_true", help="train the first pass too, which streams use")
    add("--kinds", action="store_true", help="print the outcomes of each kind")
    add("--errors", action="store_true", help="print the misses of the tuning split")
    arguments = options.parse_args(argv)
    if unknown := sorted(set(arguments.names) - set(names)):
        options.error(f"there is no set {unknown[0]}. Use some of: {', '.join(names)}")
    if arguments.errors and arguments.split != "tuning":
        options.error("--errors is for the tuning split: the other's sentences must stay unseen")
    return arguments


def _has_data(scored: ScoredSet) -> bool:
    if scored.source and not scored.train[0].exists():
        fetch([scored.source])
        if not scored.train[0].exists():
            print(f"{scored.name} cannot be downloaded, and is skipped. Put it in {DATA}.")
    return scored.train[0].exists()


def _run(
    scored: ScoredSet,
    splits: list[str],
    seed: int,
    settings: dict[str, Any],
    arguments: argparse.Namespace,
) -> dict[str, Any]:
    model = suite.train_once(scored, seed, arguments.models, settings)
    verdicts = suite.verdicts_on(scored, splits, model)
    figures = suite.figures_of(scored, seed, verdicts, arguments.models)
    if arguments.split == "reporting":
        suite.record_quietly(
            suite.result_name(scored.name, seed), model, figures, arguments.results
        )
    cells = ((title, _mean([figures], path)) for title, path in _COLUMNS.items())
    line = ", ".join(f"{title} {cell}" for title, cell in cells if cell != percent(None))
    print(f"{scored.name}, seed {seed}: {line}", flush=True)
    if arguments.kinds:
        scores = score_verdicts(verdicts)
        print(table(outcome_table(scores, scores.by_kind)), flush=True)
    if arguments.errors:
        print(*map(_miss, errors(verdicts)), sep="\n", flush=True)
    return figures


def _miss(verdict: Verdict) -> str:
    about = ", ".join(filter(None, (verdict.outcome, verdict.gold.kind)))
    gold = f"\n      gold  {verdict.describe_wanted()}" if verdict.wanted else ""
    return f"  [{about}] {verdict.gold.text}{gold}\n      got   {verdict.describe_given()}"


def _mean(runs: list[dict[str, Any]], path: Sequence[str]) -> str:
    values: list[Any] = runs
    for key in path:
        values = [each and each.get(key) for each in values]
    return percent(None if None in values else mean(values))


if __name__ == "__main__":
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    logging.basicConfig(format="%(message)s")
    main()
