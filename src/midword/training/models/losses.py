"""The losses on the scores that every network here gives for each word."""

import torch
from torch import Tensor
from torch.nn import functional

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import NO_SLOT, Labels
from midword.training.data.batches import IGNORE, Targets
from midword.training.models.constants import MASKED

_TEMPERATURE = 0.1  # of the contrastive loss, as in its paper


def label_loss(
    logits: Tensor, targets: Targets, labels: Labels, alpha: float, pooled: bool
) -> Tensor:
    """α·intent + (1 − α)·slot, each summed as in BMLM, and then divided by the words.

    `logits` is [batch, words, Labels.width]. With `pooled`, intents are scored once for the whole
    text. The result is doubled, so that an `alpha` of 0.5 gives the plain sum.
    """
    edges, counts, intents, slots = (logits[..., group].float() for group in labels.groups)
    real = targets.slots != IGNORE
    if pooled:
        weights = (real / real.sum(1, keepdim=True))[..., None]
        wanted = targets.intents.amax(1)
        intent = functional.binary_cross_entropy_with_logits(
            (intents * weights).sum(1), wanted, reduction="sum"
        ) + _summed((counts * weights).sum(1), wanted.sum(-1).long())
    else:
        count = targets.intents.sum(-1)
        shares = targets.intents / count.clamp(min=1)[..., None]
        intent = (
            _summed(edges, targets.edges)
            + _summed(counts, count.long().masked_fill(count == 0, IGNORE))
            - (shares * intents.log_softmax(-1)).sum()
        )
    return 2 * (alpha * intent + (1 - alpha) * _summed(slots, targets.slots)) / real.sum()


def contrast_loss(states: Tensor, targets: Targets, labels: Labels) -> Tensor:
    """Supervised contrast (Khosla et al. 2020) among the words of a batch that fill slots.

    It draws together the `states` [batch, words, width] of words that fill the same slot.
    """
    filled = (targets.slots != NO_SLOT) & (targets.slots != IGNORE)
    vectors = functional.normalize(states[filled])
    tags = targets.slots[filled]
    slots = tags.new_tensor([labels.slot_of(tag) for tag in tags.tolist()])
    own = torch.eye(len(slots), dtype=torch.bool, device=states.device)
    log_probs = (vectors @ vectors.T / _TEMPERATURE).masked_fill(own, MASKED).log_softmax(1)
    same = (slots[:, None] == slots) & ~own
    return -((log_probs * same).sum(1) / same.sum(1).clamp(min=1)).sum() / max(1, len(slots))


def distillation_loss(logits: Tensor, teacher: Tensor, real: Tensor, labels: Labels) -> Tensor:
    """The KL divergence from the `teacher`'s log-probabilities, averaged over words.

    `logits` and `teacher` are [batch, words, Labels.width]; `real` is False at padding.
    """
    gaps = teacher.exp() * (teacher - normalise(logits, labels))
    return gaps[real].sum() / real.sum()


def _summed(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(
        logits.flatten(0, -2), targets.flatten(), ignore_index=IGNORE, reduction="sum"
    )
