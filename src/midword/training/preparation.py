"""From rows and a config to what the stages of a run work with."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example, collect_labels, forms
from midword.augment.resources import Resources
from midword.errors import MidwordError
from midword.schema import Schema
from midword.training.calibration.thresholds import varied_dev
from midword.training.config.schema import Config
from midword.training.context import Context
from midword.training.data.batches import Batcher
from midword.training.data.boundaries import infer_boundaries
from midword.training.data.similarity import SimilarityIndex
from midword.training.data.splits import to_examples
from midword.training.engine.checkpoint import Checkpoint
from midword.training.engine.device import Machine
from midword.training.models.backbones import Backbone, load_backbone
from midword.training.models.languages import check_readable, default_backbone
from midword.training.models.student import student_of
from midword.utterance import Utterance

log = logging.getLogger("midword")

T = TypeVar("T")
_DEV_ROWS = 1000  # the most that are used to choose settings


def prepare(
    rows: Sequence[Utterance],
    dev_rows: Sequence[Utterance],
    schema: Schema,
    config: Config,
    machine: Machine,
    checkpoint: Checkpoint,
) -> tuple[Context, Backbone, list[Example]]:
    """The run's context, its backbone, and the varied dev examples that settings are chosen on."""
    slots_only = all(frame.intent is None for row in rows for frame in row.frames)
    everything = to_examples([*rows, *dev_rows], config.pooled, slots_only)
    words = [word for example in everything[: len(rows)] for word in forms(example)]
    name = config.backbone or default_backbone(schema.base_language, config.larger)
    config = replace(config, backbone=name)
    backbone = load_backbone(config, words, machine)
    check_readable(name, backbone.encoder, some_of(words))
    if not config.pooled:
        everything = infer_boundaries(everything, len(rows))
    examples = everything[: len(rows)]
    labels = collect_labels(examples)
    batcher = Batcher(labels, backbone.encoder, machine)
    for row, example in zip([*rows, *dev_rows], everything, strict=True):
        length = backbone.encoder.length(backbone.encoder.split(forms(example)))
        if length > backbone.max_tokens:
            raise MidwordError(
                f"{row.origin}: the example has {length} tokens, and the backbone reads at most "
                f"{backbone.max_tokens}. Split it into shorter ones."
            )
    log.info(
        "Training on %d examples, %d intents and %d slots with %s (%s).",
        *(len(rows), sum(map(bool, labels.intents)), len(labels.slots), config.backbone, machine),
    )
    resources = Resources(schema.base_language, examples, ())
    if config.augment:
        resources = _resources(
            examples, schema, backbone, SimilarityIndex(backbone, batcher, machine, examples)
        )
    augmenter = Augmenter(examples, schema, resources)
    dev = some_of(everything[len(rows) :] or examples)
    rng, limit = Random(config.seed), backbone.max_tokens
    context = Context(
        config, machine, batcher, augmenter, dev, bool(dev_rows), limit, rng, checkpoint
    )
    checks = varied_dev(context, augmenter.of(dev), len(dev))
    if config.student:  # only now: augmentation asks the whole backbone what words mean
        backbone = student_of(backbone, config.student)
    return context, backbone, checks or dev


def _resources(
    examples: Sequence[Example], schema: Schema, backbone: Backbone, similarity: SimilarityIndex
) -> Resources:
    vocabulary = backbone.whole_words()
    similar = similarity.similar_words(vocabulary)
    return Resources(schema.base_language, examples, vocabulary, similarity.unrelated, similar)


def some_of(items: Sequence[T]) -> list[T]:
    return Random(0).sample(items, min(len(items), _DEV_ROWS))
