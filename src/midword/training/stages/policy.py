"""Teaching the controller when a call to the reviser would change the output for the better.

The paper trains it on a memory that the reviser never wrote to, and towards another model's
changes of mind. Here it meets the memory that a stream has, with earlier revisions made or missed.
"""

from dataclasses import replace
from itertools import count
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from midword.runtime.backends.torch import normalise
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import NO_SLOT, LogProbs
from midword.runtime.streaming.memory import standing_window
from midword.training.calibration.word_metrics import WordLabel, gold_labels, word_labels
from midword.training.context import Context
from midword.training.data.batches import IGNORE, Encoded, bucketed
from midword.training.engine.loop import Plan, fit
from midword.training.models.first_pass import FirstPassModel, action_loss, windows
from midword.training.stages.prefix_targets import PrefixTargets

# How often a simulated turn revises when it should, and when it need not. The controller will
# make both mistakes, so it must learn from the memory that they leave.
_REVISES_IF_NEEDED, _REVISES_ANYWAY = 0.65, 0.06
_EPOCHS, _BATCH, _RATE = 6, 32, 3e-3  # the controller is small, and trained alone


class _Turn(NamedTuple):
    """A simulated stream of one example."""

    item: Encoded
    standing: NDArray[np.float16]  # [steps, window, Labels.width + 1]: the output before each
    actions: list[int]  # 1 at each step where revising helps


def train_policy(
    model: FirstPassModel,
    plan: Plan,
    context: Context,
    prefix_targets: list[PrefixTargets],
    decoder: Decoder,
) -> None:
    """Train the controller of `model` alone, on streams simulated from `prefix_targets`.

    `plan` is the first pass's, whose schedule is reused. `decoder` shows what a revision changes.
    """
    batcher, controller, rng = context.batcher, model.controller, context.rng
    written = model.predict([target.item for target in prefix_targets], batcher)
    turns = [
        _simulate(*pair, model, decoder, rng) for pair in zip(prefix_targets, written, strict=True)
    ]

    def loss_of(batch: list[_Turn]) -> Tensor:
        with torch.no_grad():
            items = [turn.item for turn in batch]
            words, outputs, logits = model(*batcher.bags(items, model.settings.delay))
        standing = batcher.stack([turn.standing for turn in batch])
        inputs = controller.inputs(words, outputs, normalise(logits, model.labels), standing)
        memory = controller.remember(windows(outputs, model.settings.window), standing)
        actions = batcher.pad([turn.actions for turn in batch], IGNORE)
        return action_loss(controller.from_start(inputs, outputs, memory), actions)

    steps = ceil(_EPOCHS * len(turns) / _BATCH)
    drawn = (turn for _ in count() for turn in rng.sample(turns, len(turns)))
    batches = bucketed(drawn, _BATCH, lambda turn: len(turn.actions), rng)
    plan = replace(plan, steps=steps, rate=_RATE)
    fit("policy", controller, plan, batches, loss_of, context.checkpoint)


def _simulate(
    target: PrefixTargets, written: LogProbs, model: FirstPassModel, decoder: Decoder, rng: Random
) -> _Turn:
    """Stream one example under an imperfect policy, noting what the right action was."""
    delay = model.settings.delay

    def shown(rows: LogProbs) -> list[WordLabel]:
        return word_labels(decoder.decode(rows), len(rows), model.labels)

    revision = written[:0]
    seen, actions = [], []
    for step in range(len(written)):
        seen.append(standing_window(written[:step], revision, model.settings.window, delay))
        words = max(0, step + 1 - delay)
        revised = target.chart[min(step, len(target.chart) - 1)].astype(np.float32)
        kept = np.concatenate([revision, written[len(revision) + delay :]])[:words]
        helps = _helps(shown(kept), shown(revised[:words]), target.item)
        actions.append(int(helps))
        if rng.random() < (_REVISES_IF_NEEDED if helps else _REVISES_ANYWAY):
            revision = revised
    return _Turn(target.item, np.array(seen, np.float16), actions)


def _helps(kept: list[WordLabel], revised: list[WordLabel], item: Encoded) -> bool:
    """Whether revising mends more than it breaks. A change between two wrong guesses is churn."""
    if kept == revised:
        return False
    slots = intents = 0
    for old, new, gold in zip(kept, revised, gold_labels(item), strict=False):
        slots += (new.tag == gold.tag) - (old.tag == gold.tag)
        # Which command owns a slot matters; where exactly a joiner ends does not.
        if gold.tag != NO_SLOT:
            intents += (new.intents == gold.intents) - (old.intents == gold.intents)
    return (slots, intents) > (0, 0)
