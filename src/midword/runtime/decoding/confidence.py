"""How sure a frame is: that it is in scope, that its intent is right, and all its slots too."""

from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.manifest import Calibration, Logistic

HiddenStates = NDArray[np.float16]  # (words, hidden): the reviser's last layer

_EPSILON = 1e-6  # keeps logarithms finite
_MAX_EXPONENT = 100  # keeps `exp` from overflowing
_UNCALIBRATED = Calibration()


class Evidence(NamedTuple):
    """The uncalibrated scores that a frame's confidence is made from."""

    intent: float | None  # the network's probability; None where the caller gave it
    slots: float  # the probability of the least certain word's tag
    distance: float | None = None  # from `IntentCentroids.distance`


class IntentCentroids:
    """Where each intent's examples lie among the reviser's states.

    A softmax must choose some intent, however strange the text. Distance can say "none of them".
    """

    def __init__(self, table: HiddenStates) -> None:
        """`table` is (hidden + intents, hidden): a whitening matrix, then whitened centroids."""
        self.table = table
        self._whitening, self._centroids = np.split(table.astype(np.float32), [table.shape[1]])

    @classmethod
    def read(cls, path: Path) -> "IntentCentroids":
        """Load the table that training saved at `path`."""
        return cls(np.load(path, allow_pickle=False))

    def distance(self, states: HiddenStates, intents: tuple[int, ...]) -> float:
        """The log squared Mahalanobis distance from the mean of `states` to the nearest intent.

        Only the centroids of `intents` are compared.
        """
        # einsum stays on the caller's thread, where a matrix product would wake BLAS's own.
        point = np.einsum("i,ij->j", states.astype(np.float32).mean(0), self._whitening)
        return log(
            _EPSILON + float(np.square(self._centroids[list(intents)] - point).mean(1).min())
        )

    def spacing(self) -> float:
        """The usual distance from a centroid to the next, in the same measure."""
        gaps = (np.sort(np.square(self._centroids - each).mean(1))[:2] for each in self._centroids)
        return float(np.mean([log(_EPSILON + nearest[-1]) for nearest in gaps]))


class ConfidenceModel:
    """Turns the network's scores into calibrated probabilities of being right."""

    def __init__(
        self, calibration: Calibration = _UNCALIBRATED, centroids: IntentCentroids | None = None
    ) -> None:
        self.threshold = calibration.threshold
        self._curves = calibration
        self._centroids = centroids

    def distance(
        self, states: HiddenStates | None, start: int, end: int, intents: tuple[int, ...]
    ) -> float | None:
        """How far the words from `start` to `end` lie from the examples of `intents`.

        None if the model has no centroids, or `states` does not cover those words.
        """
        if self._centroids is None or states is None or end > len(states):
            return None
        return self._centroids.distance(states[start:end], intents)

    def frame(self, evidence: Evidence) -> float:
        """The probability that a frame with this `evidence` is wholly right."""
        curves = self._curves
        probability = logistic(curves.all_slots, log_odds(evidence.slots))
        if evidence.intent is not None:
            probability *= logistic(curves.intent, log_odds(evidence.intent))
        if curves.scope and evidence.distance is not None:
            probability *= logistic(curves.scope, evidence.distance)
        return probability

    def slot(self, probability: float) -> float:
        """A slot's confidence, from the `probability` of its least certain word's tag."""
        return logistic(self._curves.slot, log_odds(probability))


def log_odds(probability: float) -> float:
    """The logit of `probability`, kept finite at 0 and 1."""
    return log(max(probability, _EPSILON) / max(1 - probability, _EPSILON))


def logistic(curve: Logistic, value: float) -> float:
    """The probability that `curve` gives at `value`."""
    return 1 / (1 + exp(min(-curve.slope * value - curve.offset, _MAX_EXPONENT)))
