"""The library's entry points."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from midword.errors import MidwordError, TooLongError
from midword.evaluation import Scores, StreamScores, score, score_stream
from midword.extras import need_extra
from midword.runtime.manifest import CONFIG
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.utterance import Utterance

# A program that only parses does not wait for the readers and configs to be imported.
if TYPE_CHECKING:
    from midword.corpus import Corpus
    from midword.training.config.schema import Config

Location = str | os.PathLike[str]
Data = Location | Sequence[Location]


def load(model: Location, threads: int = 1, threshold: float | None = None) -> Parser:
    """Open a model folder.

    `threads` is how many one parse may use. Frames whose confidence is below `threshold` are left
    out; it defaults to the one that training chose.
    """
    if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
        raise MidwordError(f"`threshold` must be between 0 and 1, not {threshold!r}.")
    if not isinstance(threads, int) or threads < 1:
        raise MidwordError(f"`threads` must be a whole number from 1 up, not {threads!r}.")
    return Parser(Model.open(Path(model), threads, threshold))


def train(
    data: Data,
    out: Location,
    *,
    backbone: Location | None = None,
    config: Location = "default",
    seed: int | None = None,
    language: str | None = None,
    teacher: Location | None = None,
) -> Scores:
    """Train on files or folders, write the model to `out`, and return its dev scores.

    Data that has no dev split and is too small to spare one is scored on its own examples.
    A run that was interrupted goes on from where it got to.
    """
    inputs = _training_inputs(data, backbone, config, seed, language, teacher)

    # Only now, so that a slip in the data is reported without waiting for torch.
    from midword.training.pipeline import train_model

    return train_model(*inputs, Path(out), shared=True)


def tune(data: Data, out: Location, trials: int, **options: Any) -> list[float]:
    """Write the best config of some trials to `out`, and return their scores."""
    from midword.training.config.io import check_replaceable

    if trials < 1:
        raise MidwordError(f"`--trials` must be 1 or more, not {trials}.")
    check_replaceable(Path(out))
    inputs = _training_inputs(data, **options)

    from midword.training.search import search

    return search(*inputs, trials, Path(out))


def _training_inputs(
    data: Data,
    backbone: Location | None = None,
    config: Location = "default",
    seed: int | None = None,
    language: str | None = None,
    teacher: Location | None = None,
) -> "tuple[Corpus, Corpus | None, Config]":
    from midword import corpus
    from midword.training.config.io import load_config

    need_extra("train")
    backbone, teacher = (each and os.fspath(each) for each in (backbone, teacher))
    settings = load_config(config, backbone=backbone, seed=seed, teacher=teacher)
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
    noise: bool = False,
    folds: int | None = None,
    report: Location | None = None,
    chart: Sequence[str] = (),
    **policy: Any,
) -> Scores | StreamScores:
    """Score a parser, a model folder or a `.jsonl` file of predictions against labelled data.

    With `stream`, each row is heard word by word; `policy` holds the options of `Parser.stream`.
    With `noise`, the data is also scored under each kind of noise, in `by_noise`.
    With `folds`, the data is cross-validated under the config that `model` names or keeps.
    `report` is an HTML file to write, and `chart` the texts that it shows word by word.
    """
    # Here, so that a program that only parses does not wait for augmentation's libraries.
    from midword.reporting import check_report_path, under_noise, write_report

    if not stream and (given := [key for key, value in policy.items() if value is not None]):
        raise MidwordError(
            f"`{given[0]}` is an option of streams. Add `--stream`, or leave it out."
        )
    if report is not None:
        check_report_path(Path(report))
    elif chart:
        raise MidwordError("Charts are drawn in the report. Add `--report FILE.html`.")
    if not isinstance(model, Parser) and folds is None and not Path(model).is_file():
        model = load(model)
    parser = model if isinstance(model, Parser) else None
    if (stream or chart or noise) and parser is None:
        raise MidwordError("Streams and noise need a model folder, not predictions or `--folds`.")
    if stream and noise:
        raise MidwordError("Noise is scored on finished results. Leave out `--stream`.")

    gold, predicted = _predictions(model, _listed(data), folds)
    opener = partial(parser.stream, **policy) if parser else None
    scores = score(gold, predicted)
    if parser and (noise or report is not None):
        scores = replace(scores, by_noise=under_noise(parser, gold))
    if report is not None:
        write_report(Path(report), gold, predicted, scores, opener, chart)
    return score_stream(gold, opener) if stream and opener else scores


def _predictions(
    model: Parser | Location, paths: list[Location], folds: int | None
) -> tuple[Sequence[Utterance], Sequence[Utterance]]:
    from midword import corpus
    from midword.training.config.io import load_config

    if folds is None:
        gold = corpus.read_test(paths).utterances
        if isinstance(model, Parser):
            return gold, [_parse_row(model, row) for row in gold]
        return gold, corpus.read_predictions(model)
    if isinstance(model, Parser):
        raise MidwordError("Cross-validation trains anew. Give a model folder or a config.")
    need_extra("train")
    config = load_config(Path(model, CONFIG) if Path(model).is_dir() else model)
    examples, _ = corpus.read_training(paths)
    if Path(model).is_dir():  # the language may have been given only when it was trained
        language = examples.schema.language or load(model).language
        examples = replace(examples, schema=replace(examples.schema, language=language))

    from midword.training.cross_validation import predict_held_out

    return examples.utterances, predict_held_out(examples, config, folds)


def _parse_row(parser: Parser, row: Utterance) -> Utterance:
    try:
        return parser.parse(row.text)
    except TooLongError as error:
        raise TooLongError(f"{row.origin}: {error}") from None


def _listed(data: Data) -> list[Location]:
    return [data] if isinstance(data, str | os.PathLike) else list(data)
