"""Training a tagger: the first of TAPIR's two steps, and all of BMLM."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.text.words import plain
from midword.training.calibration.confidence import HeldOutPredictions
from midword.training.calibration.holdout import CalibrationHoldout
from midword.training.calibration.word_metrics import is_right
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.data.similarity import SimilarityIndex
from midword.training.engine.loop import Plan, fit
from midword.training.models.backbones import Backbone, Pretrained
from midword.training.models.losses import contrast_loss, label_loss
from midword.training.models.tagger import Tagger
from midword.training.stages.distillation import Teacher

# For each kind of backbone: the learning rate, and the share of the usual number of examples.
_PACE = {
    "encoder": (3e-4, 1.0),
    "decoder": (1e-3, 0.5),
    "scratch": (5e-4, 2.0),
    "student": (3e-3, 3.0),
}
_FEWEST_STUDENT_DRAWS = 50_000  # it starts from nothing, however few the examples
_FEWEST_WIDE_DRAWS = 8_000  # past this a wide encoder, whose steps are dear, gets half as many
_TAUGHT_SHARE = 0.25  # of the batches; asking the teacher costs more than learning from it
_TEACHER_WEIGHT = 2.0
_TUNED_WIDTH = 384  # wider encoders need a lower rate
_HEAD_PACE = 30.0  # new heads have far to go beside a pretrained encoder
_NAME_WEIGHT = 2.0
_LONGEST_NAME = 60  # characters of a name that are read
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[/#]")
_FEWEST_STEPS = 2500  # a short run gains more from small batches than it loses in speed


def usual_rate(kind: str, width: int) -> float:
    slower: float = min(1.0, _TUNED_WIDTH / width) ** 1.5 if kind == "encoder" else 1.0
    return _PACE[kind][0] * slower


def train_reviser(
    context: Context, backbone: Backbone, teacher: Teacher | None
) -> tuple[Tagger, HeldOutPredictions | None]:
    """The reviser and, where there is no dev data, what a trial during its training showed."""
    config = context.config
    reviser = Tagger(backbone.network, backbone.width, context.labels)
    head_pace = 1.0
    if backbone.kind == "encoder":
        head_pace = _HEAD_PACE
        if config.names:
            _start_from_names(
                reviser, SimilarityIndex(backbone, context.batcher, context.machine, ())
            )
    draws = _PACE[backbone.kind][1] * context.draws()
    if backbone.kind == "encoder" and backbone.width > _TUNED_WIDTH:
        draws = min(draws, max(draws / 2, _FEWEST_WIDE_DRAWS))
    if backbone.kind == "student":
        draws = max(draws, _FEWEST_STUDENT_DRAWS)
    short = config.reviser.length * draws < 32 * _FEWEST_STEPS
    # A decoder's step is cheap beside its tokens, so it can afford more and smaller ones.
    batch = 8 if backbone.kind == "decoder" else 16 if short else 32
    # Each process needs an example of every batch.
    schedule = replace(
        config.reviser, batch=max(config.reviser.batch or batch, context.machine.processes)
    )
    plan = Plan.of(schedule, context.rows, draws, batch, usual_rate(backbone.kind, backbone.width))
    # A decoder has no dropout of its own, only LoRA's.
    dropout = config.dropout or backbone.kind == "decoder"
    trial = CalibrationHoldout(context, reviser, plan)
    fit_tagger("reviser", reviser, plan, context, trial.batches(), dropout, head_pace, teacher)
    if isinstance(reviser.network, Pretrained):
        reviser.network.merge()
    return reviser, trial.holdout


@torch.no_grad()
def _start_from_names(reviser: Tagger, similarity: SimilarityIndex) -> None:
    """Point each label's weights at what its name means to the backbone."""
    labels = reviser.labels
    slots = [f"{slot.role or ''} {slot.name}" for slot in labels.slots]
    groups = [intent or "" for intent in labels.intents], ["", *slots, *slots]
    for columns, names in zip(labels.groups[2:], groups, strict=True):
        texts = (plain(_WORD_BREAK.sub(" ", name[:_LONGEST_NAME])) for name in names)
        vectors = similarity.embed([tuple(text.split()) or ("the",) for text in texts])
        reviser.heads.weight[columns] = _NAME_WEIGHT * functional.normalize(
            vectors - vectors.mean(0)
        )


def fit_tagger(
    name: str,
    tagger: Tagger,
    plan: Plan,
    context: Context,
    batches: Iterator[list[Encoded]],
    dropout: bool,
    head_pace: float = 1.0,
    teacher: Teacher | None = None,
) -> None:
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
        if teacher and torch.rand(()) < _TAUGHT_SHARE:
            loss = loss + _TEACHER_WEIGHT * teacher.loss(items, logits, targets, batcher)
        return loss

    def validate() -> float:
        items = [batcher.encode(example) for example in context.dev]
        return machine.agree(
            sentence_accuracy(context, items, tagger.read(items, batcher, machine))
        )

    paces: dict[Tensor, float] = dict.fromkeys(tagger.heads.parameters(), head_pace)
    shared = machine.shared(tagger, loss_of)
    fit(name, tagger, plan, batches, shared, context.checkpoint, validate, dropout, paces)


def sentence_accuracy(
    context: Context, items: Sequence[Encoded], rows: Sequence[LogProbs]
) -> float:
    decoder = Decoder(context.labels, context.decoding)
    pairs = zip(items, rows, strict=True)
    return sum(is_right(decoder.decode(r), item, context.labels) for item, r in pairs) / len(items)
