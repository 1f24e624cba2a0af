"""How sure a frame is: that it is in scope, that its intent is right, and all its slots too."""

from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.manifest import Calibration, Curve

HiddenStates = NDArray[np.float16]  # the reviser's last layer, a row a word

_NEVER = 1e-6
_UNCALIBRATED = Calibration()


class Evidence(NamedTuple):
    intent: float | None  # its chance by the network; None where the caller gave it
    slots: float  # the chance of the least certain word's tag
    distance: float | None = None


class IntentCentroids:
    """Where each intent's examples lie among the reviser's states.

    A softmax must choose some intent, however strange the text. Distance can say "none of them".
    """

    def __init__(self, table: HiddenStates) -> None:
        """The table holds a square matrix that whitens a state, then each intent's centre."""
        self.table = table
        self._whitening, self._centroids = np.split(table.astype(np.float32), [table.shape[1]])

    @classmethod
    def read(cls, path: Path) -> "IntentCentroids":
        return cls(np.load(path, allow_pickle=False))

    def distance(self, states: HiddenStates, intents: tuple[int, ...]) -> float:
        """From the words' mean to the nearest centre: the log of Mahalanobis's, squared."""
        # einsum stays on the caller's thread, where a matrix product would wake BLAS's own.
        point = np.einsum("i,ij->j", states.astype(np.float32).mean(0), self._whitening)
        return log(_NEVER + float(np.square(self._centroids[list(intents)] - point).mean(1).min()))

    def spacing(self) -> float:
        """The usual distance from a centre to the next, in the same measure."""
        gaps = (np.sort(np.square(self._centroids - each).mean(1))[:2] for each in self._centroids)
        return float(np.mean([log(_NEVER + nearest[-1]) for nearest in gaps]))


class ConfidenceModel:
    def __init__(
        self, calibration: Calibration = _UNCALIBRATED, centroids: IntentCentroids | None = None
    ) -> None:
        self.threshold = calibration.threshold
        self._curves = calibration
        self._centroids = centroids

    def distance(
        self, states: HiddenStates | None, start: int, end: int, intents: tuple[int, ...]
    ) -> float | None:
        if self._centroids is None or states is None or end > len(states):
            return None
        return self._centroids.distance(states[start:end], intents)

    def frame(self, evidence: Evidence) -> float:
        curves = self._curves
        probability = logistic(curves.all_slots, log_odds(evidence.slots))
        if evidence.intent is not None:
            probability *= logistic(curves.intent, log_odds(evidence.intent))
        if curves.scope and evidence.distance is not None:
            probability *= logistic(curves.scope, evidence.distance)
        return probability

    def slot(self, probability: float) -> float:
        return logistic(self._curves.slot, log_odds(probability))


def log_odds(probability: float) -> float:
    return log(max(probability, _NEVER) / max(1 - probability, _NEVER))


def logistic(curve: Curve, value: float) -> float:
    return 1 / (1 + exp(min(-curve[0] * value - curve[1], 100)))
