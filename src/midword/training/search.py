"""Searching for a better config with Optuna."""

import logging
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from statistics import mean
from typing import Any

import optuna

from midword.corpus import Corpus
from midword.evaluation import score, score_stream
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.training.config.io import changed, save_config
from midword.training.config.schema import Config
from midword.training.data.splits import split_for_search
from midword.training.engine.device import find_machine
from midword.training.engine.loop import DivergedError
from midword.training.models.backbones import load_backbone
from midword.training.models.languages import default_backbone
from midword.training.pipeline import train_model
from midword.training.stages.reviser import default_rate
from midword.utterance import Utterance

log = logging.getLogger("midword")

_RANDOM_TRIALS = 4  # before TPE steers; Optuna's own 10 would use up a short search
_RATE_RANGE = 4.0  # the learning rate is searched up to this factor each way

Choices = dict[str, list[Any]]

# Noise and other speech are left alone: clean dev data would always vote them out.
_ANY: Choices = {"reviser.batch": [8, 16, 32, 64], "alpha": [0.1, 0.3, 0.5, 0.7, 0.9]}
_AUGMENTED: Choices = {
    "augment.swap": [0.25, 0.5, 0.75],
    "augment.novel": [0.4, 0.7, 1.0],
    "contrast": [0, 0.1, 0.3, 1],
}
_BY_KIND: dict[str, Choices] = {
    "encoder": {"dropout": [False, True]},
    "decoder": {"lora.rank": [8, 16, 32]},
    "student": {},
    "scratch": {
        "scratch.layers": [1, 2, 3, 4],
        "scratch.width": [256, 512],
        "scratch.feed_forward": [1024, 2048],
        "reviser.clip": [None, 0.5, 1.0],
    },
}
_FIRST_PASS: Choices = {
    "first_pass.layers": [1, 2, 3, 4],
    "first_pass.width": [256, 512],
    "first_pass.controller_layers": [1, 2, 3, 4],
    "first_pass.controller_width": [256, 512],
    "first_pass.window": [3, 5, 7],
    "first_pass.schedule.rate": [7e-5, 1e-4, 1e-3],
}


def search(corpus: Corpus, dev: Corpus | None, base: Config, trials: int, out: Path) -> list[float]:
    """Train `trials` configs near `base`, and return each one's score on `dev`.

    The first is `base` itself. The file `out` always holds the best so far. Without `dev`, some of
    `corpus` is held out to score on.
    """
    scored = list(dev.utterances) if dev else None
    if scored is None:
        rows, scored = split_for_search(corpus.utterances, base.seed)
        corpus = replace(corpus, utterances=tuple(rows))
    rate, choices = _space(base, corpus.schema.base_language)
    sampler = optuna.samplers.TPESampler(n_startup_trials=_RANDOM_TRIALS, seed=base.seed % 2**32)
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=sampler)
    scores = [_score(corpus, dev, base, scored)]
    log.info("Trial 1 of %d, the config as it is, scores %.1f.", trials, 100 * scores[0])
    save_config(base, out)
    while len(scores) < trials:
        trial = study.ask()
        trial.suggest_float("reviser.rate", rate / _RATE_RANGE, rate * _RATE_RANGE, log=True)
        for name, values in choices.items():
            trial.suggest_categorical(name, values)
        settings = trial.params | {"reviser.rate": float(f"{trial.params['reviser.rate']:.2g}")}
        config = changed(base, settings)
        try:
            found = _score(corpus, dev, config, scored)
        except DivergedError:
            found = 0.0
        study.tell(trial, found)
        if found > max(scores):
            save_config(config, out)
        scores.append(found)
        log.info("Trial %d of %d scores %.1f: %s", len(scores), trials, 100 * found, settings)
    return scores


def _space(base: Config, language: str) -> tuple[float, Choices]:
    """The rate to search around, and the other settings' values."""
    named = replace(base, backbone=base.backbone or default_backbone(language, base.larger))
    backbone = load_backbone(named, (), find_machine())
    kind = "student" if base.student else backbone.kind
    choices = _ANY | _BY_KIND[kind] | (_FIRST_PASS if _streams(base) else {})
    if base.augment:  # what the config has switched off stays off
        shares = {f"augment.{name}": share for name, share in asdict(base.augment).items()}
        choices |= {key: each for key, each in _AUGMENTED.items() if shares.get(key, base.contrast)}
    return base.reviser.rate or default_rate(kind, backbone.width), choices


def _streams(config: Config) -> bool:
    """Whether the first pass has a say in a finished turn."""
    return config.first_pass is not None and not config.first_pass.revise_at_end


def _score(corpus: Corpus, dev: Corpus | None, config: Config, rows: list[Utterance]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        out, streams = Path(scratch, "model"), _streams(config)
        train_model(corpus, dev, config if streams else replace(config, first_pass=None), out)
        parser = Parser(Model.open(out, threads=1))
    if streams:
        scores = score_stream(rows, parser.stream).final
    else:
        scores = score(rows, parser.parse_many(row.text for row in rows))
    headlines = scores.slot_f1, scores.intent_accuracy, scores.exact_frames
    return mean(each for each in headlines if each is not None)
