"""The library's entry points."""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from midword.errors import MidwordError
from midword.evaluation import Scores, StreamScores
from midword.evaluation.outcomes.comparison import compare
from midword.evaluation.outcomes.thresholds import sweep
from midword.evaluation.outcomes.verdicts import Verdict
from midword.evaluation.scores import score_verdicts
from midword.extras import need_extra
from midword.runtime.frames import clock
from midword.runtime.manifest import CONFIG
from midword.runtime.model import Model
from midword.runtime.parser import Parser

# A program that only parses does not wait for the readers and configs to be imported.
if TYPE_CHECKING:
    from midword.corpus import Corpus
    from midword.generation.writer import Written
    from midword.reporting import Evaluation
    from midword.training.config.schema import Config

Location = str | os.PathLike[str]
Data = Location | Sequence[Location]


def load(model: Location, threads: int | None = None, threshold: float | None = None) -> Parser:
    """Open a model folder.

    `threads` is how many a call may use: by default one for `parse`, and up to four for
    `parse_many`. Frames whose confidence is below `threshold` are left out; it defaults to the one
    that training chose.
    """
    if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
        raise MidwordError(f"`threshold` must be between 0 and 1, not {threshold!r}.")
    if threads is not None and (not isinstance(threads, int) or threads < 1):
        raise MidwordError(f"`threads` must be a whole number from 1 up, not {threads!r}.")
    return Parser(Model.open(Path(model), threads or 1, threshold), threads)


def train(
    data: Data,
    out: Location,
    *,
    backbone: Location | None = None,
    config: Location | None = None,
    seed: int | None = None,
    language: str | None = None,
    teacher: Location | None = None,
    from_model: Location | None = None,
) -> Scores:
    """Train on files or folders, write the model to `out`, and return its dev scores.

    Data that has no dev split and is too small to spare one is scored on its own examples.
    A run that was interrupted goes on from where it got to.

    `from_model` is an earlier model to go on from, which is quicker after a few edits to the data.
    It may be `out`. Without a `config`, that model's is used, or else the default one.
    """
    if from_model is not None and config is None and Path(from_model, CONFIG).is_file():
        config = Path(from_model, CONFIG)
    corpus, dev, settings = _training_inputs(data, backbone, config, seed, language, teacher)

    from midword.training.warm_start.earlier import EarlierModel

    earlier = None if from_model is None else EarlierModel.read(Path(from_model), corpus.schema)

    # Only now, so that a mistake in the data is reported without waiting for torch.
    from midword.training.pipeline import train_model

    return train_model(corpus, dev, settings, Path(out), distributed=True, earlier=earlier)


def write(
    data: Data, out: Location, *, llm: str, model: str, examples: int = 50, seed: int = 0
) -> "Written":
    """Have an LLM write training examples for the intents of `data`, into the new YAML file `out`.

    `llm` is the base URL of an OpenAI-compatible API, and `model` the LLM's name there. It is
    sent the declarations and a few examples, with the key in `OPENAI_API_KEY` if that is set.
    `examples` is how many requests to ask for, for each intent; `seed` varies the prompts.
    A run that was interrupted goes on from where it got to.
    """
    need_extra("write")

    from midword.generation.writer import write_examples

    return write_examples(_listed(data), Path(out), llm, model, examples, seed)


def tune(data: Data, out: Location, trials: int, **options: Any) -> list[float]:
    """Write the best config of some trials to `out`, and return their scores."""
    need_extra("train")

    from midword.training.config.io import check_replaceable

    if trials < 1:
        raise MidwordError(f"`trials` must be 1 or more, not {trials}.")
    check_replaceable(Path(out))
    inputs = _training_inputs(data, **options)

    from midword.training.search import search

    return search(*inputs, trials, Path(out))


def _training_inputs(
    data: Data,
    backbone: Location | None = None,
    config: Location | None = None,
    seed: int | None = None,
    language: str | None = None,
    teacher: Location | None = None,
) -> "tuple[Corpus, Corpus | None, Config]":
    need_extra("train")

    from midword import corpus
    from midword.training.config.io import load_config

    backbone, teacher = (each and os.fspath(each) for each in (backbone, teacher))
    source = "default" if config is None else config
    settings = load_config(source, backbone=backbone, seed=seed, teacher=teacher)
    examples, dev = corpus.read_training(_listed(data))
    if language:
        examples = replace(examples, schema=replace(examples.schema, language=language))
    return examples, dev, settings


@overload
def evaluate(
    model: Parser | Location, data: Data, stream: Literal[False] = False, **options: Any
) -> Scores: ...
@overload
def evaluate(
    model: Parser | Location, data: Data, stream: Literal[True], **options: Any
) -> StreamScores: ...
def evaluate(
    model: Parser | Location,
    data: Data,
    stream: bool = False,
    *,
    now: datetime | None = None,
    against: Parser | Location | None = None,
    noise: bool = False,
    folds: int | None = None,
    report: Location | None = None,
    chart: Sequence[str] = (),
    **policy: Any,
) -> Scores | StreamScores:
    """Score a parser, a model folder or a `.jsonl` file of predictions against labelled data.

    `now` is the clock for the rows that have none of their own.
    `against` is another such model: the sentences that `model` mends and breaks are in `against`.
    With `stream`, each row is heard word by word; `policy` holds the options of `Parser.stream`.
    With `noise`, the data is also scored under each kind of noise, in `by_noise`.
    With `folds`, the data is cross-validated under the config that `model` names or keeps.
    `report` is an HTML file to write, and `chart` the texts that it shows word by word.
    """
    # Here, so that a program that only parses does not wait for augmentation's libraries.
    from midword import reporting

    if not stream and (given := [key for key, value in policy.items() if value is not None]):
        raise MidwordError(
            f"`{given[0]}` is an option of streams. Add `stream=True`, or leave it out."
        )
    if report is not None:
        reporting.check_report_path(Path(report))
    elif chart:
        raise MidwordError('Charts are drawn in the report. Add `report="FILE.html"`.')
    source = model if folds is not None else _opened(model)
    other = None if against is None else _opened(against)
    parser = source if isinstance(source, Parser) else None
    if (stream or chart or noise) and parser is None:
        raise MidwordError("Streams and noise need a model folder, not predictions or `folds=N`.")
    if stream and (noise or other):
        raise MidwordError("`noise` and `against` score finished results. Leave out `stream`.")

    now = clock(now)
    if folds is None:
        test = reporting.Evaluation.read(_listed(data), now)
        verdicts = test.judge(source)
    else:
        test, verdicts = _cross_validate(model, _listed(data), folds, now)
    # A folder can be opened again without its threshold, to show what a lower one would do.
    widest = load(model, threshold=0) if parser and not isinstance(model, Parser) else parser
    scores = replace(
        score_verdicts(verdicts),
        by_threshold=sweep(
            test.judge(widest) if widest and widest is not parser else verdicts,
            widest.threshold if widest else 0,
        ),
        against=None if other is None else compare(test.judge(other), verdicts),
    )
    if parser and (noise or report is not None):
        scores = replace(scores, by_noise=test.under_noise(parser))
    if report is not None:
        turns = (
            reporting.charts(verdicts, partial(parser.stream, **policy), chart, now)
            if parser
            else []
        )
        reporting.write_report(Path(report), verdicts, scores, turns)
    return test.score_streams(parser, policy) if stream and parser else scores


def _opened(model: Parser | Location) -> Parser | Path:
    """A parser, or the path of a file of predictions."""
    if isinstance(model, Parser):
        return model
    return Path(model) if Path(model).is_file() else load(model)


def _cross_validate(
    model: Parser | Location, paths: list[Location], folds: int, now: datetime
) -> "tuple[Evaluation, list[Verdict]]":
    from midword import corpus
    from midword.reporting import Evaluation

    if isinstance(model, Parser):
        raise MidwordError("Cross-validation trains anew. Give a model folder or a config.")
    need_extra("train")

    from midword.training.config.io import load_config

    config = load_config(Path(model, CONFIG) if Path(model).is_dir() else model)
    examples, _ = corpus.read_training(paths)
    if Path(model).is_dir():  # the language may have been given only when it was trained
        language = examples.schema.language or load(model).language
        examples = replace(examples, schema=replace(examples.schema, language=language))

    from midword.training.cross_validation import predict_held_out

    test = Evaluation.of(examples, now)
    return test, test.judge_predictions(predict_held_out(examples, config, folds, now))


def _listed(data: Data) -> list[Location]:
    return [data] if isinstance(data, str | os.PathLike) else list(data)
