"""Fit the scope check's weights: python -m benchmarks.accuracy.few_examples.fit_scope

It reads the tuning split with the suite's models, and prints the weights for
`midword/runtime/interpretation/scope_check.py`. It also prints how they do on sets left out.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import StandardScaler

import midword
from benchmarks.accuracy.few_examples import suite
from benchmarks.accuracy.few_examples.sets import CLOCK, ScoredSet, all_sets
from benchmarks.common import MODELS
from midword import Parser, Utterance
from midword.augment.robustness import noisy_copies
from midword.labelled import LabelledUtterance, labelled
from midword.runtime.interpretation import scope_check
from midword.runtime.interpretation.scope_features import Features, scope_features
from midword.text.words import plain

_GROUPS = {
    "COMMANDS": (
        *("office", "home", "restaurant", "snips"),
        *("banking", "kitchen", "television", "warehouse"),
    ),
    "HELP_DESK": ("sofmattress", "powerplay11", "clinc150"),
}
_NOISES, _NOISY = ("typos", "sound-alike words"), 0.15  # and the share of rows that gets each
_UNLISTED = 0.15  # the share of each list that is left out
_INVERSE_PENALTY = 0.5


def candidates(parser: Parser, scored: ScoredSet) -> Iterator[tuple[Features, bool]]:
    """The set's commands, noisy copies, and those whose values a shorter list would lack.

    Our sentences are cleaner than users' speech, and keep to their lists more.
    """
    rows = list(map(labelled, scored.rows("tuning")))
    yield from _checked(parser, rows)
    rng, slots = Random(0), parser.manifest.schema.slots
    for kind in _NOISES:
        some = rng.sample(rows, int(_NOISY * len(rows)))
        noisy = noisy_copies([Utterance(row.text) for row in some], parser.language)
        pairs = zip(some, noisy.get(kind, some), strict=True)
        yield from _checked(parser, [replace(row, text=copy.text) for row, copy in pairs])
    shorter = {
        name: {entry: said for entry, said in spec.values.items() if rng.random() >= _UNLISTED}
        for name, spec in slots.items()
        if spec.values
    }
    if shorter:
        found = _checked(parser.with_values(**shorter), rows)
        yield from (pair for pair in found if pair[0].has_unlisted_value and pair[1])


def _checked(parser: Parser, rows: Sequence[LabelledUtterance]) -> Iterator[tuple[Features, bool]]:
    """Each command that reaches the scope check, and whether it should get past."""
    for row in rows:
        seen: list[tuple[Features, str, list[str]]] = []

        def recorded(scope: Any, edge: Any, turn: Any, command: Any, skipped: Any) -> Features:
            features = scope_features(scope, edge, turn, command, skipped)
            unlisted = [
                turn.words[span.end - 1]
                for span in command.slots
                if features.has_unlisted_value and not turn.fits(*span.span)
            ]
            seen.append((features, parser.intents[command.intents[0]], unlisted))  # noqa: B023
            return features

        with patch.object(scope_check, "scope_features", recorded):
            parser.parse(row.text, now=row.now or CLOCK)
        wanted = [each.intent for each in (row.frames if row.calls is None else row.calls)]
        given = [str(value) for call in row.calls or () for value in call.arguments.values()]
        specs = parser.manifest.schema.slots.values()
        given += [said for spec in specs for entry in given for said in spec.values.get(entry, ())]
        values = plain(" ".join(given)).split()
        for features, intent, unlisted in sorted(seen, reverse=True):
            yield features, intent in wanted and set(unlisted) <= set(values)
            if intent in wanted:
                wanted.remove(intent)


def fit(features: np.ndarray, right: np.ndarray, weights: np.ndarray) -> Features:
    """Logistic regression on standardised `features`, given back in their own units."""
    scaler = StandardScaler().fit(features[:, :-1])
    model = LogisticRegression(C=_INVERSE_PENALTY)
    model.fit(scaler.transform(features[:, :-1]), right, weights)
    slopes = model.coef_[0] / scaler.scale_
    return Features(*np.round([*slopes, model.intercept_[0] - slopes @ scaler.mean_], 2).tolist())


def report(name: str, data: dict[str, list[tuple[Features, bool]]]) -> Features:
    """Print and return the weights that the `data` of each set gives."""
    features = np.array([each for rows in data.values() for each, _ in rows], float)
    right = np.array([each for rows in data.values() for _, each in rows])
    owners = np.array([own for own, rows in data.items() for _ in rows])
    # A set counts for more as it grows, but CLINC150 must not drown the others.
    weights = np.array([len(data[own]) ** -0.5 for own in owners])
    weights /= weights.mean()
    fitted = fit(features, right, weights)
    print(f"{name}: {fitted}")
    for own in data if len(data) > 1 else ():
        others = owners != own
        if len(set(right[~others])) > 1:
            scores = features[~others] @ fit(features[others], right[others], weights[others])
            print(f"  {own}, left out: AUC {roc_auc_score(right[~others], scores):.3f}")
    return fitted


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--models", type=Path, default=MODELS / "few-examples", metavar="DIR")
    models, sets = options.parse_args().models, all_sets()
    for group, names in _GROUPS.items():
        folders = {n: suite.train_once(sets[n], 0, models, {"first_pass": False}) for n in names}
        report(group, {n: list(candidates(midword.load(folders[n]), sets[n])) for n in names})


if __name__ == "__main__":
    main()
