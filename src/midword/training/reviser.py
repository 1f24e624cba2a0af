"""Training a tagger: the first of TAPIR's two steps, and all of BMLM."""

from collections.abc import Sequence

from torch import Tensor

from midword.runtime.decoder import Decoder
from midword.runtime.labels import Rows
from midword.training.backbones import Backbone, Pretrained
from midword.training.batches import Encoded, bucketed
from midword.training.checks import is_right
from midword.training.context import Context
from midword.training.heads import label_loss
from midword.training.loop import Plan, fit
from midword.training.tagger import Tagger

# For each kind of backbone: the learning rate, and the share of the usual number of examples.
_PACE = {"encoder": (3e-4, 1.0), "decoder": (1e-3, 0.5), "scratch": (5e-4, 2.0)}
_TUNED_WIDTH = 384  # wider encoders need a lower rate
_HEAD_PACE = 30.0  # new heads have far to go beside a pretrained encoder
_FEWEST_STEPS = 2500  # a short run gains more from small batches than it loses in speed


def train_reviser(context: Context, backbone: Backbone) -> Tagger:
    config = context.config
    rate, share = _PACE[backbone.kind]
    reviser = Tagger(backbone.network, backbone.width, context.labels)
    head_pace = 1.0
    if backbone.kind == "encoder":
        rate *= min(1.0, _TUNED_WIDTH / backbone.width) ** 1.5
        head_pace = _HEAD_PACE
    draws = share * context.draws()
    # A decoder's step is cheap beside its tokens, so it can afford more and smaller ones.
    batch = 8 if backbone.kind == "decoder" else 16 if draws < 32 * _FEWEST_STEPS else 32
    plan = Plan.of(config.reviser, context.rows, draws, batch, rate)
    # A decoder has no dropout of its own, only LoRA's.
    dropout = config.dropout or backbone.kind == "decoder"
    fit_tagger("reviser", reviser, plan, context, dropout, head_pace)
    if isinstance(reviser.network, Pretrained):
        reviser.network.merge()
    return reviser


def fit_tagger(
    name: str,
    tagger: Tagger,
    plan: Plan,
    context: Context,
    dropout: bool,
    head_pace: float = 1.0,
) -> None:
    config, batcher, machine = context.config, context.batcher, context.machine
    tagger.to(machine.device)

    def loss_of(items: list[Encoded]) -> Tensor:
        with machine.autocast():
            logits = tagger.word_logits(*batcher.sequences(items))
        targets = batcher.targets(items)
        return label_loss(logits, targets, context.labels, config.alpha, config.pooled)

    def validate() -> float:
        items = [batcher.encode(example) for example in context.dev]
        return share_right(context, items, tagger.read(items, batcher, machine))

    supply = context.supply(context.augment(), context.rng)
    batches = bucketed(supply, plan.batch, lambda item: item.tokens, context.rng)
    paces: dict[Tensor, float] = dict.fromkeys(tagger.heads.parameters(), head_pace)
    fit(name, tagger, plan, batches, loss_of, validate, dropout, paces)


def share_right(context: Context, items: Sequence[Encoded], rows: Sequence[Rows]) -> float:
    decoder = Decoder(context.labels, context.decoding)
    pairs = zip(items, rows, strict=True)
    return sum(is_right(decoder.decode(r), item, context.labels) for item, r in pairs) / len(items)
