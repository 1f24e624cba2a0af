"""Training a tagger: the first of TAPIR's two steps, and all of BMLM."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from midword.text.words import name_words
from midword.training.calibration.confidence import HeldOutPredictions
from midword.training.calibration.holdout import CalibrationHoldout
from midword.training.calibration.word_metrics import sentence_accuracy
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.data.similarity import SimilarityIndex
from midword.training.engine.loop import Plan, fit
from midword.training.models.backbones import Backbone, Pretrained
from midword.training.models.losses import contrast_loss, label_loss
from midword.training.models.tagger import Tagger
from midword.training.stages.distillation import Teacher


class BackboneDefaults(NamedTuple):
    """How a kind of backbone is trained, where the config does not say."""

    rate: float
    budget_share: float  # of `Context.example_budget`


class TrainedReviser(NamedTuple):
    """The reviser and, where there is no dev split, its predictions for the calibration holdout."""

    tagger: Tagger
    holdout: HeldOutPredictions | None


# Networks that start from nothing need more examples than pretrained ones.
_DEFAULTS = {
    "encoder": BackboneDefaults(3e-4, 1.0),
    "decoder": BackboneDefaults(1e-3, 0.5),
    "scratch": BackboneDefaults(5e-4, 2.0),
    "student": BackboneDefaults(3e-3, 3.0),
}
_MIN_STUDENT_EXAMPLES = 50_000  # it starts from nothing, however small the data
_MIN_WIDE_EXAMPLES = 8_000  # past this a wide encoder, whose steps are slow, gets half as many
# The encoder's rate is for this width. Wider ones need a lower rate, by this power of the ratio.
_TUNED_WIDTH, _WIDTH_POWER = 384, 1.5
_HEAD_LR_MULTIPLIER = 30.0  # new heads have far to go beside a pretrained encoder

_BATCH = 32
# A run of fewer steps than this gains more from small batches than it loses in speed.
_SHORT_RUN_STEPS, _SHORT_RUN_BATCH = 2500, 16
_DECODER_BATCH = 8  # its time goes by tokens and hardly by steps, so it can afford more steps

_DISTILLED_SHARE = 0.25  # of the batches; running the teacher costs more than learning from it
_TEACHER_WEIGHT = 2.0  # makes up in part for the batches without it

_NAME_WEIGHT = 2.0  # the norm of a head's weights when they start from its label's name


def default_rate(kind: str, width: int) -> float:
    """The learning rate for a backbone of this `kind` and `width`."""
    slower: float = min(1.0, _TUNED_WIDTH / width) ** _WIDTH_POWER if kind == "encoder" else 1.0
    return _DEFAULTS[kind].rate * slower


def train_reviser(context: Context, backbone: Backbone, teacher: Teacher | None) -> TrainedReviser:
    """Put heads on `backbone` and train it, on gold labels and on any `teacher`'s scores."""
    config, is_encoder = context.config, backbone.kind == "encoder"
    reviser = new_reviser(context, backbone)
    plan = plan_reviser(context, backbone)
    holdout = CalibrationHoldout(context, reviser, plan)
    fit_tagger(
        "reviser",
        reviser,
        plan,
        context,
        holdout.batches(),
        # A decoder has no dropout of its own, only LoRA's.
        dropout=config.dropout or backbone.kind == "decoder",
        head_lr_multiplier=_HEAD_LR_MULTIPLIER if is_encoder else 1.0,
        teacher=teacher,
        before_step=holdout.before_step,
    )
    predictions = holdout.predict()  # before merging, since the kept weights may be LoRA's
    if isinstance(reviser.network, Pretrained):
        reviser.network.merge()
    return TrainedReviser(reviser, predictions)


def new_reviser(context: Context, backbone: Backbone) -> Tagger:
    """`backbone` with untrained heads for the `context`'s labels."""
    reviser = Tagger(backbone.network, backbone.width, context.labels)
    if backbone.kind == "encoder" and context.config.names:
        similarity = SimilarityIndex(
            backbone.network, backbone.vectors, context.batcher, context.machine, ()
        )
        _start_from_names(reviser, similarity)
    return reviser


def plan_reviser(context: Context, backbone: Backbone) -> Plan:
    """How long and how fast a reviser on `backbone` is trained, on the `context`'s data."""
    schedule = context.config.reviser
    examples = _DEFAULTS[backbone.kind].budget_share * context.example_budget()
    if backbone.kind == "encoder" and backbone.width > _TUNED_WIDTH:
        examples = min(examples, max(examples / 2, _MIN_WIDE_EXAMPLES))
    if backbone.kind == "student":
        examples = max(examples, _MIN_STUDENT_EXAMPLES)
    short = schedule.length * examples < _BATCH * _SHORT_RUN_STEPS
    batch = _DECODER_BATCH if backbone.kind == "decoder" else _SHORT_RUN_BATCH if short else _BATCH
    # Each process needs an example of every batch.
    schedule = replace(schedule, batch=max(schedule.batch or batch, context.machine.processes))
    rate = default_rate(backbone.kind, backbone.width)
    return Plan.of(schedule, context.rows, examples, batch, rate)


@torch.no_grad()
def _start_from_names(reviser: Tagger, similarity: SimilarityIndex) -> None:
    """Point each label's weights at what its name means to the backbone."""
    labels = reviser.labels
    intents = [intent or "" for intent in labels.intents]
    slots = [f"{slot.role or ''} {slot.name}" for slot in labels.slots]
    tags = [""] * labels.inside_tags.stop
    tags[labels.begin_tags] = tags[labels.inside_tags] = slots
    for columns, names in ((labels.groups.intent, intents), (labels.groups.slot, tags)):
        vectors = similarity.embed([name_words(name) or ("the",) for name in names])
        reviser.heads.weight[columns] = _NAME_WEIGHT * functional.normalize(
            vectors - vectors.mean(0)
        )


def fit_tagger(
    name: str,
    tagger: Tagger,
    plan: Plan,
    context: Context,
    batches: Iterator[list[Encoded]],
    *,
    dropout: bool,
    head_lr_multiplier: float = 1.0,
    teacher: Teacher | None = None,
    before_step: Callable[[int], None] | None = None,
) -> None:
    """Train `tagger` on `batches` with the config's losses, and `teacher`'s if there is one.

    `head_lr_multiplier` scales the learning rate of its heads. The other arguments are `fit`'s.
    """
    config, batcher, machine = context.config, context.batcher, context.machine
    tagger.to(machine.device)

    def loss_of(items: list[Encoded]) -> Tensor:
        with machine.autocast():
            states = tagger.word_states(*batcher.sequences(items))
            logits = tagger.heads(states)
        targets = batcher.targets(items)
        loss = label_loss(logits, targets, context.labels, config.alpha, config.pooled)
        if config.contrast:
            loss = loss + config.contrast * contrast_loss(states, targets, context.labels)
        if teacher and torch.rand(()) < _DISTILLED_SHARE:
            loss = loss + _TEACHER_WEIGHT * teacher.loss(items, logits, targets, batcher)
        return loss

    def validate() -> float:
        items = [batcher.encode(example) for example in context.dev]
        rows = tagger.predictor(batcher, machine).predict(items)
        return machine.broadcast(sentence_accuracy(items, rows, context.labels, context.decoding))

    fit(
        name,
        tagger,
        plan,
        batches,
        machine.distribute(tagger, loss_of),
        context.checkpoint,
        validate=validate,
        before_step=before_step,
        dropout=dropout,
        lr_multipliers=dict.fromkeys(tagger.heads.parameters(), head_lr_multiplier),
    )
