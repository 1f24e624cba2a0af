"""Honest scores to calibrate on, where the data is too small to spare a dev split.

Some examples are kept from the first part of training, and then trained on as well. The weights
from just before that are kept, and predict those examples when training is over.
"""

from collections.abc import Iterator
from itertools import chain, islice

from midword.training.calibration.confidence import HeldOutPredictions, predict_holdout
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.data.splits import split_calibration
from midword.training.engine.loop import Plan
from midword.training.models.tagger import Tagger

_HELD_OUT_STEPS = 0.45  # the share; by then the rate's decay has left under a third of the learning
_SNAPSHOT = "calibration holdout"


class CalibrationHoldout:
    """Train `reviser` on `batches` with `before_step` as the loop's callback, then `predict`."""

    def __init__(self, context: Context, reviser: Tagger, plan: Plan) -> None:
        self._context, self._reviser, self._batch = context, reviser, plan.batch
        self._steps = int(_HELD_OUT_STEPS * plan.steps)
        examples = context.sampler.augmenter.examples
        # The papers' recipes, which have no augmentation, keep their own order of examples.
        needed = context.config.augment and not context.has_dev_split
        self._held_out = split_calibration(examples) if needed else []
        self._rest = context.sampler
        if hidden := set(self._held_out):
            self._rest = context.sampler.of([each for each in examples if each not in hidden])

    def batches(self) -> Iterator[list[Encoded]]:
        """The whole run's batches: first without the held-out examples, then with them."""
        size, rng = self._batch, self._context.rng
        early = islice(self._rest.batches(size, rng), self._steps if self._held_out else 0)
        return chain(early, self._context.sampler.batches(size, rng))

    def before_step(self, step: int) -> None:
        """Keep the weights if `step` is the first that may train on a held-out example."""
        if self._held_out and step == self._steps:
            self._context.checkpoint.snapshot(_SNAPSHOT, self._reviser)

    def predict(self) -> HeldOutPredictions | None:
        """The kept weights' predictions; None with nothing held out, or after an early stop."""
        context, checkpoint = self._context, self._context.checkpoint
        if _SNAPSHOT not in checkpoint.stages:
            return None
        predictor = self._reviser.predictor(context.batcher, context.machine)
        with checkpoint.rewound(_SNAPSHOT, self._reviser):
            return predict_holdout(context, predictor, self._rest, self._held_out)
