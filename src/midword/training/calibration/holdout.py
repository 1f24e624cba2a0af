"""Honest scores to calibrate on, where the data is too small to spare a dev split.

Some examples are kept from the first part of training, read once, and then trained on as well.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from midword.augment.example import Example
from midword.training.calibration.confidence import HeldOutPredictions, predict_holdout
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.engine.loop import Plan
from midword.training.models.tagger import Tagger

_WHEN = 0.45  # of the steps; by then the rate's decay has left under a third of the learning
_SHARE, _MOST = 0.2, 200
_FEWEST = 8
_LEFT = 3  # examples that each intent and slot keeps


class CalibrationHoldout:
    def __init__(self, context: Context, reviser: Tagger, plan: Plan) -> None:
        self.holdout: HeldOutPredictions | None = None
        self._context, self._reviser, self._plan = context, reviser, plan

    def batches(self) -> Iterator[list[Encoded]]:
        """The whole run's batches. The trial is held as they are drawn."""
        context, plan = self._context, self._plan
        examples = context.augmenter.examples
        # The papers' recipes, which have no augmentation, keep their own order of examples.
        held = [] if context.held_out or not context.config.augment else _spare(examples)
        if len(held) >= _FEWEST:
            hidden = set(held)
            taught = context.augmenter.of([each for each in examples if each not in hidden])
            yield from islice(context.batches(plan.batch, taught), int(_WHEN * plan.steps))
            context.checkpoint.pin("trial", self._reviser)
            training = self._reviser.training
            self.holdout = predict_holdout(context, self._reviser.eval(), taught, held)
            self._reviser.train(training)
        yield from context.batches(plan.batch)


def _spare(examples: Sequence[Example]) -> list[Example]:
    distinct = list(dict.fromkeys(examples))
    left = Counter(label for example in distinct for label in _labels(example))
    wanted = min(_MOST, int(_SHARE * len(distinct)))
    held: list[Example] = []
    for example in Random(0).sample(distinct, len(distinct)):
        labels = _labels(example)
        if labels and len(held) < wanted and all(left[label] > _LEFT for label in labels):
            left.subtract(labels)
            held.append(example)
    return held


def _labels(example: Example) -> set[object]:
    slots = {run.slot for part in example for run in part.spans if run.slot}
    return {*slots, *(intent for part in example for intent in part.intents)}
