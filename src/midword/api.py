"""The library's three entry points."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, overload

from midword import corpus
from midword.errors import MidwordError, TooLongError
from midword.evaluation import Scores, StreamScores, score, score_stream
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.utterance import Utterance

Location = str | os.PathLike[str]
Data = Location | Sequence[Location]

_TRAINING_NEEDS = ("torch", "transformers", "peft", "accelerate", "onnx", "onnxscript", "tqdm")


def load(model: Location, threads: int = 1) -> Parser:
    """Open a model folder. `threads` is how many one parse may use."""
    if not isinstance(threads, int) or threads < 1:
        raise MidwordError(f"`threads` must be a whole number from 1 up, not {threads!r}.")
    return Parser(Model.open(Path(model), threads))


def train(
    data: Data,
    out: Location,
    *,
    backbone: Location | None = None,
    config: Location = "default",
    seed: int | None = None,
    language: str | None = None,
) -> Scores:
    """Train on files or folders, write the model to `out`, and return its dev scores.

    Data that has no dev split and is too small to spare one is scored on its own examples.
    """
    if missing := [name for name in _TRAINING_NEEDS if find_spec(name) is None]:
        raise MidwordError(
            f"Training needs the `train` extra ({missing[0]} is not installed). Run "
            '`pip install "midword[train]"`, or `pip install ".[train]"` in a clone.'
        )
    from midword.training.config_file import load_config

    settings = load_config(config, backbone=backbone and os.fspath(backbone), seed=seed)
    examples, dev = corpus.read_training(_listed(data))
    if language:
        examples = replace(examples, schema=replace(examples.schema, language=language))

    # Only now, so that a slip in the data is reported without waiting for torch.
    from midword.training.pipeline import train_model

    return train_model(examples, dev, settings, Path(out))


@overload
def evaluate(model: Parser | Location, data: Data, stream: Literal[False] = False) -> Scores: ...
@overload
def evaluate(
    model: Parser | Location, data: Data, stream: Literal[True], **policy: Any
) -> StreamScores: ...
def evaluate(
    model: Parser | Location, data: Data, stream: bool = False, **policy: Any
) -> Scores | StreamScores:
    """Score a parser, a model folder or a `.jsonl` file of predictions against labelled data.

    With `stream`, each row is heard word by word; `policy` holds the options of `Parser.stream`.
    """
    if not stream and (given := [key for key, value in policy.items() if value is not None]):
        raise MidwordError(
            f"`{given[0]}` is an option of streams. Add `--stream`, or leave it out."
        )
    gold = corpus.read_test(_listed(data)).utterances
    if not gold:
        raise MidwordError("The data has no labelled rows to score against. Add `frames` to them.")
    if not isinstance(model, Parser) and Path(model).is_file():
        if stream:
            raise MidwordError(
                f"{model} holds finished predictions. Give a model to score streams."
            )
        return score(gold, corpus.read_predictions(model))
    parser = model if isinstance(model, Parser) else load(model)
    if stream:
        return score_stream(gold, partial(parser.stream, **policy))
    return score(gold, [_parse_row(parser, row) for row in gold])


def _parse_row(parser: Parser, row: Utterance) -> Utterance:
    try:
        return parser.parse(row.text)
    except TooLongError as error:
        raise TooLongError(f"{row.origin}: {error}") from None


def _listed(data: Data) -> list[Location]:
    return [data] if isinstance(data, str | os.PathLike) else list(data)
