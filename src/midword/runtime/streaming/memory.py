"""TAPIR's memory: what the first pass made of each word, and the revisions that stand."""

from collections.abc import Sequence

import numpy as np

from midword.runtime.backends.onnx import FirstPassSession, StepState
from midword.runtime.labels import LogProbs
from midword.runtime.subwords import Pieces

# The padding word that a first pass with a delay reads after the last word: its table's last row.
NULL: Pieces = (-1,)


class Memory:
    """Keeps each step's state, so that rolling back to any word is only forgetting.

    The cache of LSTM outputs is part of the states. The paper's other two caches are functions of
    that and of the rows that stand, and the step computes them for the window that it reads.
    """

    def __init__(self, step: FirstPassSession, window: int) -> None:
        self._session = step
        self._window = window
        self._states: list[StepState] = []
        self._rows: list[LogProbs] = []
        self._blank = np.zeros(step.state_width, np.float16)

    def roll_back(self, steps: int) -> None:
        """Forget all but the first `steps` words."""
        del self._states[steps:], self._rows[steps:]

    def advance(self, pieces: Pieces, revision: LogProbs, delay: int) -> float:
        """Read one more word's `pieces`, and return the probability that revising would help.

        `revision` is the reviser's latest output, and `delay` the one the first pass was trained
        with.
        """
        now = len(self._rows)
        states = np.array([self._blank] * (self._window - now) + self._states[-self._window :])
        standing = standing_window(self._rows, revision, self._window, delay)
        state, row, probability = self._session(pieces, states, standing)
        # Copies, because ONNX Runtime's own arrays each hold a larger block.
        self._states.append(state.copy())
        self._rows.append(row.copy())
        return probability

    def standing(self, revision: LogProbs, delay: int) -> LogProbs:
        """A row a word: the reviser's as far as it has read, and the first pass's after that."""
        written = self._rows[len(revision) + delay :]
        return np.concatenate([revision, written]) if written else revision


def standing_window(
    written: Sequence[LogProbs] | LogProbs, revision: LogProbs, size: int, delay: int
) -> LogProbs:
    """The current output for the last `size` steps, as (size, Labels.width + 1).

    A step's row comes from `revision` if the reviser has read its word, and else from `written`,
    the first pass's rows, which lag by `delay` steps. The last column is 1 for the reviser's rows.
    """
    now = len(written)
    window = np.zeros((size, revision.shape[1] + 1), np.float32)
    for step in range(max(0, now - size), now):
        revised = 0 <= step - delay < len(revision)
        window[step - now, :-1] = revision[step - delay] if revised else written[step]
        window[step - now, -1] = revised
    return window
