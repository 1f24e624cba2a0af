"""Training the first pass: the second of TAPIR's two steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random

import torch
from torch import Tensor

from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.training.calibration.word_metrics import sentence_accuracy
from midword.training.config.schema import SCRATCH, FirstPass
from midword.training.context import Context
from midword.training.data.batches import IGNORE, Encoded, bucketed
from midword.training.engine.loop import Plan, fit
from midword.training.models.backbones import Backbone
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.losses import distillation_loss, label_loss
from midword.training.models.predictor import Predictor
from midword.training.stages.policy import train_policy
from midword.training.stages.prefix_targets import PrefixTargets, collect_prefix_targets

_RATE = 5e-3
_BATCH, _LARGE_BATCH, _LARGE_DATA_ROWS = 32, 64, 2000  # small data needs the extra steps
_DISTIL_EVERY = 8  # one batch in this many has the reviser's scores as targets, and not gold
_FREQUENCY_ROWS = 1000  # drawn to count how common each label is
_INPUT_GAIN = 5.0  # about what a layer's gates take away
_MIN_BF16_WIDTH = 512  # a narrower network loses more to bf16's casts than it gains

# Examples, and the reviser's rows for them if those are the targets.
Batch = tuple[list[Encoded], list[LogProbs] | None]
# The controller's loss, from the model, a batch, and the three results of its forward pass.
PolicyLoss = Callable[[FirstPassModel, list[Encoded], Tensor, Tensor, Tensor], Tensor]


def train_first_pass(
    context: Context, settings: FirstPass, backbone: Backbone, reviser: Predictor, decoder: Decoder
) -> FirstPassModel:
    """Train the LSTM and its controller as `settings` say.

    The embeddings start from `backbone`'s. `reviser` supplies the soft targets and, with `decoder`,
    shows where a revision helps.
    """
    model, plan = new_first_pass(context, settings, backbone), plan_first_pass(context, settings)
    if settings.supervision == "generator":
        from midword.training.stages.tapir_actions import ActionGenerator

        vectors = backbone.narrow_vectors(settings.embedding)
        generator = ActionGenerator(context, vectors, settings.generator)
        fit_labels(model, plan, context, policy_loss=generator.policy_loss)
    else:
        prefix_targets = collect_prefix_targets(context, reviser, plan.steps * plan.batch)
        fit_labels(model, plan, context, prefix_targets)
        train_policy(model, plan, context, prefix_targets, decoder)
    return model


def new_first_pass(context: Context, settings: FirstPass, backbone: Backbone) -> FirstPassModel:
    """An untrained network of these `settings`, whose embeddings start from `backbone`'s."""
    vectors = backbone.narrow_vectors(settings.embedding)
    unknown_rate = context.config.scratch.unknown_rate if backbone.kind == SCRATCH else 0
    model = FirstPassModel(vectors, context.labels, settings, unknown_rate).to(
        context.machine.device
    )
    if settings.layers > 1:
        _initialise_deep_lstm(model, context)
    return model


def plan_first_pass(context: Context, settings: FirstPass) -> Plan:
    """How long and how fast a first pass of these `settings` is trained."""
    batch = _BATCH if context.rows < _LARGE_DATA_ROWS else _LARGE_BATCH
    return Plan.of(settings.schedule, context.rows, context.example_budget(), batch, _RATE)


@torch.no_grad()
def _initialise_deep_lstm(model: FirstPassModel, context: Context) -> None:
    """With torch's initial weights, a word fades through the layers and the top one saturates."""
    for inputs, *_ in model.lstm.all_weights:
        inputs.mul_(_INPUT_GAIN)
    # It would saturate while learning how common each label is, so the heads' biases start there.
    sample = list(
        islice(context.sampler.sample(context.policy.settings(), Random(0)), _FREQUENCY_ROWS)
    )
    targets = context.batcher.targets(sample)
    real = targets.slots != IGNORE
    intents = targets.intents[real]
    given = targets.edges[real], intents.sum(1).long(), intents.nonzero()[:, 1], targets.slots[real]
    for group, labels in zip(context.labels.groups, given, strict=True):
        counts = 1 + labels.bincount(minlength=group.stop - group.start)
        model.heads.bias[group] = (counts / counts.sum()).log()


def fit_labels(
    model: FirstPassModel,
    plan: Plan,
    context: Context,
    prefix_targets: Sequence[PrefixTargets] = (),
    policy_loss: PolicyLoss | None = None,
) -> None:
    """Learn labels from gold and any `prefix_targets`; with `policy_loss`, the policy too."""
    config, batcher, labels = context.config, context.batcher, context.labels
    delay = model.settings.delay
    machine = context.machine
    if model.settings.width < _MIN_BF16_WIDTH:
        machine = replace(machine, bf16=False)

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
        return loss + policy_loss(model, items, words, outputs, logits) if policy_loss else loss

    def validate() -> float:
        items = [batcher.encode(example) for example in context.dev]
        rows = [steps[delay:] for steps in model.predict(items, batcher)]
        return sentence_accuracy(items, rows, labels, context.decoding)

    batches = _batches(context, plan, prefix_targets, delay)
    fit("first pass", model, plan, batches, loss_of, context.checkpoint, validate=validate)


def _batches(
    context: Context, plan: Plan, prefix_targets: Sequence[PrefixTargets], delay: int
) -> Iterator[Batch]:
    rng = context.rng
    # Left to right, every sentence is already its own prefixes.
    examples = context.sampler.sample(context.policy.settings(prefixes=0), rng)
    gold = bucketed(examples, plan.batch, lambda item: len(item.pieces), rng)
    drawn = (rng.choice(prefix_targets) for _ in count())
    distilled = bucketed(drawn, plan.batch, lambda each: len(each.chart), rng)
    for step in count(1):
        if prefix_targets and step % _DISTIL_EVERY == 0:
            batch = next(distilled)
            yield [each.item for each in batch], [each.newest(delay) for each in batch]
        else:
            yield next(gold), None
