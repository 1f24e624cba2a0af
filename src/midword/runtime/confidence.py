"""How sure a frame is: that it is in scope, that its intent is right, and all its slots too."""

from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.manifest import Calibration, Curve

States = NDArray[np.float16]  # the reviser's last layer, a row a word

_NEVER = 1e-6
_UNCALIBRATED = Calibration()


class Evidence(NamedTuple):
    intent: float | None  # its chance by the network; None where the caller gave it
    slots: float  # the chance of the least certain word's tag
    distance: float | None = None


class Centres:
    """Where each intent's examples lie among the reviser's states.

    A softmax must choose some intent, however strange the text. Distance can say "none of them".
    """

    def __init__(self, table: States) -> None:
        """The table holds a square matrix that whitens a state, then each intent's centre."""
        self.table = table
        self._whitening, self._centres = np.split(table.astype(np.float32), [table.shape[1]])

    @classmethod
    def read(cls, path: Path) -> "Centres":
        return cls(np.load(path, allow_pickle=False))

    def distance(self, states: States, intents: tuple[int, ...]) -> float:
        """From the words' mean to the nearest centre: the log of Mahalanobis's, squared."""
        # einsum stays on the caller's thread, where a matrix product would wake BLAS's own.
        point = np.einsum("i,ij->j", states.astype(np.float32).mean(0), self._whitening)
        return log(_NEVER + float(np.square(self._centres[list(intents)] - point).mean(1).min()))

    def spacing(self) -> float:
        """The usual distance from a centre to the next, in the same measure."""
        gaps = (np.sort(np.square(self._centres - each).mean(1))[:2] for each in self._centres)
        return float(np.mean([log(_NEVER + nearest[-1]) for nearest in gaps]))


class Judge:
    def __init__(
        self, calibration: Calibration = _UNCALIBRATED, centres: Centres | None = None
    ) -> None:
        self.threshold = calibration.threshold
        self._curves = calibration
        self._centres = centres

    def distance(
        self, states: States | None, start: int, end: int, intents: tuple[int, ...]
    ) -> float | None:
        if self._centres is None or states is None or end > len(states):
            return None
        return self._centres.distance(states[start:end], intents)

    def frame(self, evidence: Evidence) -> float:
        curves = self._curves
        chance = follow(curves.all_slots, log_odds(evidence.slots))
        if evidence.intent is not None:
            chance *= follow(curves.intent, log_odds(evidence.intent))
        if curves.scope and evidence.distance is not None:
            chance *= follow(curves.scope, evidence.distance)
        return chance

    def slot(self, chance: float) -> float:
        return follow(self._curves.slot, log_odds(chance))


def log_odds(chance: float) -> float:
    return log(max(chance, _NEVER) / max(1 - chance, _NEVER))


def follow(curve: Curve, value: float) -> float:
    return 1 / (1 + exp(min(-curve[0] * value - curve[1], 100)))
