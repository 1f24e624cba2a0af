"""Train one set's model, or reuse it, and score it."""

import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import Any

from filelock import FileLock

import midword
from benchmarks.accuracy.few_examples.sets import CLOCK, ScoredSet
from benchmarks.common import Stopwatch, config_file, record, recorded
from benchmarks.draws import write_splits
from midword.corpus import Corpus
from midword.evaluation.outcomes.verdicts import Verdict, judge
from midword.evaluation.scores import score_verdicts
from midword.reporting import Evaluation


def model_folder(scored: ScoredSet, seed: int, models: Path) -> Path:
    return models / f"{scored.model or scored.name}-seed{seed}"


def result_name(name: str, seed: int) -> str:
    return f"few_examples-{name}-seed{seed}"


def train_once(scored: ScoredSet, seed: int, models: Path, settings: dict[str, Any]) -> Path:
    """The set's model of this `seed` in `models`. If it is not there, train it with `settings`."""
    model = model_folder(scored, seed, models)
    models.mkdir(parents=True, exist_ok=True)
    with FileLock(models / f".{model.name}.lock"), tempfile.TemporaryDirectory() as scratch:
        if model.exists():
            return model
        watch = Stopwatch(model)
        import torch

        torch.set_num_threads(1)
        data = list(scored.train)
        if scored.draw:
            drawn = scored.training_data(seed)
            data = write_splits({"train": list(drawn.utterances)}, drawn.schema, Path(scratch))
        midword.train(data, model, seed=seed, config=config_file(settings, Path(scratch)))
        record_quietly(f"training-{model.name}", model, {"seconds": watch.seconds()}, models)
    return model


def verdicts_on(scored: ScoredSet, splits: Sequence[str], model: Path) -> list[Verdict]:
    """The verdicts on the `model` for the set's rows in `splits`."""
    rows = tuple(row for split in splits for row in scored.rows(split))
    verdicts = Evaluation.of(Corpus(rows), CLOCK).judge(midword.load(model))
    return list(map(_on_value_alone, verdicts)) if scored.values_only else verdicts


def figures_of(
    scored: ScoredSet, seed: int, verdicts: Sequence[Verdict], models: Path
) -> dict[str, Any]:
    """The scores of the `verdicts`, with the baseline's and the cost of training, where known."""
    scores = score_verdicts(verdicts)
    figures = scores.totals().to_dict() | {"by_kind": scores.to_dict()["by_kind"]}
    if training := recorded(f"training-{model_folder(scored, seed, models).name}", models):
        figures |= {"trained_at": training["commit"], "training_seconds": training["seconds"]}
    if scored.has_baseline:
        from benchmarks.accuracy.few_examples.baseline import cached_embedder, frozen_baseline

        figures["baseline"] = frozen_baseline(
            scored.training_data(seed).utterances,
            scored.rows("tuning"),
            [each.gold for each in verdicts],
            1 - (scores.non_requests.wrong or 0),
            cached_embedder(models / "embeddings"),
        )
    return figures


def record_quietly(name: str, model: Path, figures: dict[str, Any], folder: Path) -> None:
    """`record`, without the line of JSON that would bury the suite's table."""
    with redirect_stdout(StringIO()):
        record(name, model, figures, folder)


def _on_value_alone(verdict: Verdict) -> Verdict:
    """Without the other slots, so that "passed on" means that no value was given."""
    (wanted,) = verdict.wanted
    frames = (
        replace(frame, slots=slots, missing=())
        for frame in verdict.predicted.frames
        if (slots := tuple(slot for slot in frame.slots if slot.name in wanted.arguments))
    )
    return judge(verdict.gold, replace(verdict.predicted, frames=tuple(frames)))
