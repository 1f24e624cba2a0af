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
from midword.runtime.labels import LogProbs
from midword.runtime.streaming.memory import standing_window
from midword.training.calibration.word_metrics import WordLabel, gold_labels, word_labels
from midword.training.context import Context
from midword.training.data.batches import IGNORE, Encoded, bucketed
from midword.training.engine.loop import Plan, fit
from midword.training.models.first_pass import FirstPassModel, action_loss, windows
from midword.training.stages.prefix_targets import PrefixTargets

# How often a played turn revises when it should, and when it need not.
_CAUGHT, _WASTED = 0.65, 0.06
_EPOCHS = 6
_BATCH = 32


class _Turn(NamedTuple):
    item: Encoded
    standing: NDArray[np.float16]  # the window before each step
    actions: list[int]


def train_policy(
    model: FirstPassModel,
    plan: Plan,
    context: Context,
    lessons: list[PrefixTargets],
    decoder: Decoder,
) -> None:
    batcher, controller, rng = context.batcher, model.controller, context.rng
    written = model.read([lesson.item for lesson in lessons], batcher)
    turns = [_play(*pair, model, decoder, rng) for pair in zip(lessons, written, strict=True)]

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
    plan = replace(plan, steps=steps, rate=3e-3)
    fit("policy", controller, plan, batches, loss_of, context.checkpoint)


def _play(
    lesson: PrefixTargets, written: LogProbs, model: FirstPassModel, decoder: Decoder, rng: Random
) -> _Turn:
    """Stream one lesson under an imperfect policy, noting what the right action was."""
    delay, slots = model.settings.delay, len(model.labels.slots)

    def shown(rows: LogProbs) -> list[WordLabel]:
        return word_labels(decoder.decode(rows), len(rows), slots)

    revision = written[:0]
    seen, actions = [], []
    for step in range(len(written)):
        seen.append(standing_window(written[:step], revision, model.settings.window, delay))
        words = max(0, step + 1 - delay)
        revised = lesson.chart[min(step, len(lesson.chart) - 1)].astype(np.float32)
        kept = np.concatenate([revision, written[len(revision) + delay :]])[:words]
        helps = _helps(shown(kept), shown(revised[:words]), lesson.item)
        actions.append(int(helps))
        if rng.random() < (_CAUGHT if helps else _WASTED):
            revision = revised
    return _Turn(lesson.item, np.array(seen, np.float16), actions)


def _helps(kept: list[WordLabel], revised: list[WordLabel], item: Encoded) -> bool:
    """Whether revising mends more than it breaks. A change between two wrong guesses is churn."""
    if kept == revised:
        return False
    slots = intents = 0
    for old, new, gold in zip(kept, revised, gold_labels(item), strict=False):
        slots += (new[0] == gold[0]) - (old[0] == gold[0])
        if gold[0]:  # which command owns a slot matters; where exactly a joiner ends does not
            intents += (new[1] == gold[1]) - (old[1] == gold[1])
    return (slots, intents) > (0, 0)
