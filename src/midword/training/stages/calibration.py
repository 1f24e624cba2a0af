"""Fitting a trained reviser's decoding costs, confidence and threshold."""

from collections.abc import Sequence
from typing import NamedTuple

from midword.augment.example import Example
from midword.runtime.decoding.confidence import ConfidenceModel, IntentCentroids
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import Labels
from midword.runtime.manifest import Calibration, Decoding
from midword.training.calibration.confidence import (
    HeldOutPredictions,
    find_centroids,
    fit_confidence,
    predict_holdout,
)
from midword.training.calibration.thresholds import tune_decoding
from midword.training.context import Context
from midword.training.models.predictor import Predictor


class Calibrated(NamedTuple):
    """All that turns a reviser's scores into frames with a confidence."""

    decoding: Decoding
    calibration: Calibration
    centroids: IntentCentroids | None

    def decoder(self, labels: Labels) -> Decoder:
        """A decoder for scores alone: without hidden states, it makes no out-of-scope check."""
        return Decoder(labels, self.decoding, ConfidenceModel(self.calibration))


def calibrate(
    context: Context,
    reviser: Predictor,
    holdout: HeldOutPredictions | None,
    augmented_dev: Sequence[Example],
) -> Calibrated:
    """Tune decoding on dev and `augmented_dev`, then fit confidence on held-out predictions.

    Those are the `reviser`'s for the dev split if there is one, and else the `holdout`. With
    neither, confidence stays the network's own probability.
    """
    items = [context.batcher.encode(example) for example in (*context.dev, *augmented_dev)]
    decoding = tune_decoding(context, items, reviser.predict(items))
    if context.has_dev_split:
        holdout = predict_holdout(context, reviser, context.sampler, context.dev)
        centroids = holdout.centroids
    elif holdout:
        centroids = find_centroids(context, reviser, context.sampler)
    else:
        return Calibrated(decoding, Calibration(), None)
    return Calibrated(decoding, fit_confidence(context, holdout, decoding, centroids), centroids)
