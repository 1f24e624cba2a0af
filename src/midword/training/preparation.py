"""From rows and a config to what the stages of a run work with."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example, collect_labels, forms, one_span, to_example
from midword.augment.resources import Resources
from midword.errors import MidwordError
from midword.schema import Schema
from midword.text.words import MAX_CHARACTERS
from midword.training.calibration.thresholds import augment_dev
from midword.training.config.schema import Config
from midword.training.context import Context
from midword.training.data.augment_policy import AugmentPolicy
from midword.training.data.batches import Batcher
from midword.training.data.boundaries import infer_boundaries
from midword.training.data.budget import token_budget
from midword.training.data.sampler import Sampler
from midword.training.data.similarity import SimilarityIndex
from midword.training.data.splits import subsample
from midword.training.engine.checkpoint import Checkpoint
from midword.training.engine.device import Machine
from midword.training.models.backbones import Backbone, load_backbone
from midword.training.models.languages import check_readable, default_backbone
from midword.training.models.student import student_of
from midword.utterance import Utterance

log = logging.getLogger("midword")


class PreparedRun(NamedTuple):
    """What the stages of a run start from."""

    context: Context
    backbone: Backbone
    augmented_dev: list[Example]  # what decoding and streaming are tuned on


def prepare(
    rows: Sequence[Utterance],
    dev_rows: Sequence[Utterance],
    schema: Schema,
    config: Config,
    machine: Machine,
    checkpoint: Checkpoint,
) -> PreparedRun:
    """Load the backbone that `config` names, and turn `rows` and `dev_rows` into examples.

    `schema` gives the language and the slots' lists. With no `dev_rows`, some training examples
    stand in for them.
    """
    slots_only = all(frame.intent is None for row in rows for frame in row.frames)
    everything = to_examples([*rows, *dev_rows], config.pooled, slots_only)
    words = [word for example in everything[: len(rows)] for word in forms(example)]
    name = config.backbone or default_backbone(schema.base_language, config.larger)
    config = replace(config, backbone=name)
    backbone = load_backbone(config, words, machine)
    check_readable(name, backbone.encoder, subsample(words))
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
        similarity = SimilarityIndex(backbone.network, backbone.vectors, batcher, machine, examples)
        resources = _resources(examples, schema, backbone, similarity)
    augmenter = Augmenter(examples, schema, resources)
    budget = token_budget(labels, augmenter.variety)
    policy = AugmentPolicy(config.augment, budget, config.pooled or slots_only, slots_only)
    sampler = Sampler(augmenter, policy, batcher, backbone.max_tokens)
    dev = subsample(everything[len(rows) :] or examples)
    rng = Random(config.seed)
    context = Context(config, machine, sampler, dev, bool(dev_rows), rng, checkpoint)
    augmented_dev = augment_dev(context)
    if config.student:  # only now, since augmentation needs the whole backbone's similarities
        backbone = student_of(backbone, config.student)
    return PreparedRun(context, backbone, augmented_dev or dev)


def _resources(
    examples: Sequence[Example], schema: Schema, backbone: Backbone, similarity: SimilarityIndex
) -> Resources:
    vocabulary = backbone.whole_words()
    similar = similarity.similar_words(vocabulary)
    return Resources(schema.base_language, examples, vocabulary, similarity.unrelated, similar)


def to_examples(rows: Sequence[Utterance], pooled: bool, slots_only: bool) -> list[Example]:
    """`rows` as examples, each one span if the model is `pooled` or the data is `slots_only`."""
    examples = []
    for row in rows:
        if len(row.text) > MAX_CHARACTERS:
            raise MidwordError(
                f"{row.origin}: the example has over {MAX_CHARACTERS:,} characters. Split it."
            )
        example = to_example(row)
        if not example:
            raise MidwordError(f"{row.origin}: the example {row.text!r} has no words. Remove it.")
        examples.append(one_span(example, slots_only) if pooled or slots_only else example)
    return examples
