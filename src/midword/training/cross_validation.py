"""Cross-validation, for data with no test set."""

import logging
import tempfile
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from midword.corpus import Corpus
from midword.errors import MidwordError
from midword.labelled import labelled
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.training.config.schema import Config
from midword.training.data.splits import assign_folds
from midword.training.pipeline import train_model
from midword.utterance import Utterance

log = logging.getLogger("midword")


def predict_held_out(
    corpus: Corpus, config: Config, count: int, now: datetime | None = None
) -> list[Utterance]:
    """Each row of `corpus` as parsed by a model that was trained without it.

    One model is trained by `config` for each of `count` folds. `now` is the clock for rows that
    have none of their own.
    """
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
        places = [at for at, own in enumerate(folds) if own == fold]
        results = parser.parse_each((rows[at].text, labelled(rows[at]).now or now) for at in places)
        for at, result in zip(places, results, strict=True):
            if isinstance(result, MidwordError):
                raise result
            found[at] = result
    return [found[at] for at in range(len(rows))]
