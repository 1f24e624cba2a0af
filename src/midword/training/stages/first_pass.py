"""Training the two-pass model: the second of TAPIR's two steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from midword.runtime.backends.torch import normalise
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.training.config.schema import SCRATCH, FirstPass
from midword.training.context import Context
from midword.training.data.batches import IGNORE, Encoded, bucketed
from midword.training.engine.loop import Plan, fit
from midword.training.models.backbones import Backbone
from midword.training.models.first_pass import FirstPassModel, action_loss, windows
from midword.training.models.losses import distillation_loss, label_loss
from midword.training.models.tagger import Tagger
from midword.training.stages.policy import train_policy
from midword.training.stages.prefix_targets import PrefixTargets, collect_prefix_targets
from midword.training.stages.reviser import sentence_accuracy
from midword.training.stages.tapir_actions import ActionGenerator

_LESSON_EVERY = 8  # one batch in this many is the reviser's answers rather than gold
_FREQUENCY_ROWS = 1000
_INPUT_GAIN = 5.0  # about what a layer's gates take away
_WIDE = 512  # a narrower network loses more to bf16's casts than it gains

Batch = tuple[list[Encoded], list[LogProbs] | None]


def train_first_pass(
    context: Context, settings: FirstPass, backbone: Backbone, reviser: Tagger, decoder: Decoder
) -> FirstPassModel:
    vectors = backbone.narrow_vectors(settings.embedding)
    forgets = context.config.scratch.unknown_rate if backbone.kind == SCRATCH else 0
    model = FirstPassModel(vectors, context.labels, settings, forgets).to(context.machine.device)
    if settings.layers > 1:
        _start_deep(model, context)
    batch = 32 if context.rows < 2000 else 64
    plan = Plan.of(settings.schedule, context.rows, context.draws(), batch, rate=5e-3)
    if settings.supervision == "generator":
        _fit(model, plan, context, [], ActionGenerator(context, vectors, settings.generator))
    else:
        lessons = collect_prefix_targets(context, reviser, plan.steps * plan.batch)
        _fit(model, plan, context, lessons, None)
        train_policy(model, plan, context, lessons, decoder)
    return model


@torch.no_grad()
def _start_deep(model: FirstPassModel, context: Context) -> None:
    """With torch's own start, a word fades through the layers and the top one saturates."""
    for inputs, *_ in model.lstm.all_weights:
        inputs.mul_(_INPUT_GAIN)
    # It would saturate to learn how common each label is, so the heads know that already.
    sample = list(islice(context.supply(context.augment(), Random(0)), _FREQUENCY_ROWS))
    targets = context.batcher.targets(sample)
    real = targets.slots != IGNORE
    intents = targets.intents[real]
    given = targets.edges[real], intents.sum(1).long(), intents.nonzero()[:, 1], targets.slots[real]
    for group, labels in zip(context.labels.groups, given, strict=True):
        counts = 1 + labels.bincount(minlength=group.stop - group.start)
        model.heads.bias[group] = (counts / counts.sum()).log()


def _fit(
    model: FirstPassModel,
    plan: Plan,
    context: Context,
    lessons: list[PrefixTargets],
    generator: ActionGenerator | None,
) -> None:
    """Labels from gold and from any lessons; with a generator, the policy at the same time."""
    config, batcher, labels = context.config, context.batcher, context.labels
    delay = model.settings.delay
    machine = (
        context.machine if model.settings.width >= _WIDE else replace(context.machine, bf16=False)
    )

    def loss_of(batch: Batch) -> Tensor:
        with machine.autocast():
            return batch_loss(*batch)

    def batch_loss(items: list[Encoded], teacher: list[LogProbs] | None) -> Tensor:
        words, outputs, logits = model(*batcher.bags(items, delay))
        targets = batcher.targets(items)
        if teacher:
            real = targets.slots != IGNORE
            return distillation_loss(logits[:, delay:], batcher.stack(teacher), real, labels)
        loss = label_loss(logits[:, delay:], targets, labels, config.alpha, config.pooled)
        if generator is None:
            return loss
        # As in the paper, the memory holds the LSTM's own rows, as if every step had been WRITE.
        rows, size = normalise(logits, labels), model.settings.window
        own = functional.pad(rows, (0, 1))
        memory = windows(model.controller.remember(outputs, own), size)
        inputs = model.controller.inputs(words, outputs, rows, windows(own, size))
        actions = batcher.pad([[0] * delay + [*row] for row in generator(items)], IGNORE)
        return loss + action_loss(model.controller.from_start(inputs, outputs, memory), actions)

    def validate() -> float:
        items = [batcher.encode(example) for example in context.dev]
        return sentence_accuracy(
            context, items, [rows[delay:] for rows in model.read(items, batcher)]
        )

    batches = _batches(context, plan, lessons, delay)
    fit("first pass", model, plan, batches, loss_of, context.checkpoint, validate)


def _batches(
    context: Context, plan: Plan, lessons: Sequence[PrefixTargets], delay: int
) -> Iterator[Batch]:
    rng = context.rng
    # Left to right, every sentence is already its own prefixes.
    supply = context.supply(context.augment(prefixes=0), rng)
    gold = bucketed(supply, plan.batch, lambda item: len(item.pieces), rng)
    drawn = (rng.choice(lessons) for _ in count())
    taught = bucketed(drawn, plan.batch, lambda lesson: len(lesson.chart), rng)
    for step in count(1):
        if lessons and step % _LESSON_EVERY == 0:
            batch = next(taught)
            yield [lesson.item for lesson in batch], [lesson.newest(delay) for lesson in batch]
        else:
            yield next(gold), None
