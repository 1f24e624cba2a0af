"""Cross-validation, for data with no test set."""

import logging
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

from midword.corpus import Corpus
from midword.errors import MidwordError
from midword.labelled import labelled
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.text.words import plain
from midword.training.config.schema import Config
from midword.training.pipeline import train_model
from midword.utterance import Utterance

log = logging.getLogger("midword")


def assign_folds(rows: Sequence[Utterance], count: int, seed: int) -> list[int]:
    """Each row's fold. Intents are spread evenly, and copies of a text stay together."""
    intents = {plain(row.text): sorted(frame.intent or "" for frame in row.frames) for row in rows}
    if not isinstance(count, int) or not 2 <= count <= len(intents):
        raise MidwordError(f"The folds must number from 2 to {len(intents)}, not {count!r}.")
    texts = sorted(Random(seed).sample(list(intents), len(intents)), key=intents.__getitem__)
    folds = {text: place % count for place, text in enumerate(texts)}
    return [folds[plain(row.text)] for row in rows]


def predict_held_out(
    corpus: Corpus, config: Config, count: int, now: datetime | None = None
) -> list[Utterance]:
    """Each row as parsed by a model that was trained without it."""
    rows = corpus.utterances
    folds = assign_folds(rows, count, config.seed)
    found: dict[int, Utterance] = {}
    for fold in range(count):
        log.info("Fold %d of %d.", fold + 1, count)
        others = tuple(row for row, own in zip(rows, folds, strict=True) if own != fold)
        with tempfile.TemporaryDirectory() as scratch:
            out = Path(scratch, "model")
            train_model(Corpus(others, corpus.schema), None, replace(config, first_pass=None), out)
            parser = Parser(Model.open(out, threads=1))
        found |= {
            at: parser.parse(row.text, now=labelled(row).now or now)
            for at, row in enumerate(rows)
            if folds[at] == fold
        }
    return [found[at] for at in range(len(rows))]
