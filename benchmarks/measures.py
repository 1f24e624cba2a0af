"""Figures of a trained model that `midword eval` does not print."""

from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.common import NOISY_DEV, NOISY_SETS
from benchmarks.runs import Run
from midword import Parser, Utterance, corpus
from midword.evaluation import score
from midword.evaluation.analysis import calibration_error, reliability
from midword.evaluation.counts import Matches
from midword.text.words import plain


def on_tests(run: Run, parse_many: Callable[[list[str]], list[Utterance]]) -> dict[str, Any]:
    """A run's test scores, by any method: in all, row by row, and for each set of `noisy`."""
    sets = test_sets(run.test or run.data)
    found = {name: parse_many([row.text for row in rows]) for name, rows in sets.items()}
    gold, given = (list(chain.from_iterable(each.values())) for each in (sets, found))
    figures: dict[str, Any] = {"test": scored(gold, given)}
    if len(sets) > 1:
        return figures | {"sets": {name: scored(sets[name], found[name]) for name in sets}}
    pairs = list(zip(gold, given, strict=True))
    known = {f.intent for row in corpus.read_training(run.data)[0].utterances for f in row.frames}
    reachable = [pair for pair in pairs if all(f.intent in known for f in pair[0].frames)]
    figures["reachable"] = score(*zip(*reachable, strict=True)).totals().to_dict()
    # For paired tests: a bit for each row, the first row's lowest.
    right = sum(score([a], [b]).both_right << place for place, (a, b) in enumerate(pairs))
    return figures | {"right_rows": f"{right:x}"}


def test_sets(data: list[Path]) -> dict[str, Sequence[Utterance]]:
    if (data[0] / "test" / NOISY_SETS[0]).is_dir():
        return {name: corpus.read_test([data[0] / "test" / name]).utterances for name in NOISY_SETS}
    return {data[0].name: corpus.read_test(data).utterances}


def measures(parser: Parser, gold: Sequence[Utterance]) -> dict[str, Any]:
    return scored(gold, parser.parse_many(row.text for row in gold))


def scored(gold: Sequence[Utterance], found: Sequence[Utterance]) -> dict[str, Any]:
    pairs, scores = list(zip(gold, found, strict=True)), score(gold, found)
    inside = [pair for pair in pairs if pair[0].frames]
    outside = [not given.frames for wanted, given in pairs if not wanted.frames]
    bins = reliability(pairs)
    return {key: value for key, value in scores.to_dict().items() if "by_" not in key} | {
        "intent_f1": sum(scores.by_intent.values(), Matches()).f1,
        "pairs_f1": sum((_pairs(*pair) for pair in pairs), Matches()).f1,
        "in_scope_accuracy": score(*zip(*inside, strict=True)).intent_accuracy if inside else None,
        "in_scope_rejected": mean(not given.frames for _, given in inside) if inside else None,
        "out_of_scope_rejected": mean(outside) if outside else None,
        "calibration_error": calibration_error(bins) if bins else None,
        "overall_by_intent_count": {
            n: t.overall_accuracy for n, t in scores.by_intent_count.items()
        },
    }


def on_noisy_dev(parser: Parser, name: str) -> dict[str, Any]:
    """By recogniser; empty until `benchmarks.accuracy.noisy_dev` has made the sets."""
    paths = {path.stem.partition("-")[2]: path for path in sorted(NOISY_DEV.glob(f"{name}-*"))}
    return {key: measures(parser, corpus.read([path]).utterances) for key, path in paths.items()}


def _pairs(gold: Utterance, found: Utterance) -> Matches:
    """DemoNSF's measure: sets of (value, type), wherever in the text they stand."""
    wanted, given = (
        {(plain(slot.text), slot.name) for frame in row.frames for slot in frame.slots if slot.text}
        for row in (gold, found)
    )
    return Matches(len(wanted), len(given), len(wanted & given))
