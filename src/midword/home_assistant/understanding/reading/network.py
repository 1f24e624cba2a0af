"""Runs the trained network, a bidirectional LSTM, in numpy. `training/network.py` is its twin."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.home_assistant.understanding.knowledge import EDGE, NAME, UNKNOWN, Knowledge, general
from midword.home_assistant.understanding.reading.tokens import Token

Rows = NDArray[np.float32]
LAYERS = 2


class Scores(NamedTuple):
    """Log-probabilities, with a row for each word."""

    parts: Rows  # outside any command, a command's first word, a later one
    actions: Rows
    tags: Rows


def word_ids(forms: Sequence[str], ids: dict[str, int]) -> list[int]:
    """What the network reads for words of these `forms`. `ids` numbers the words it knows."""
    return [
        ids.get(form, ids[NAME if general(form) == NAME else UNKNOWN])
        for form in (EDGE, *forms, EDGE)
    ]


class Network:
    """The weights in the file at `path`, for the words and labels of `knowledge`."""

    def __init__(self, path: Path, knowledge: Knowledge) -> None:
        with np.load(path) as file:
            self._weights: dict[str, Rows] = dict(file)
        self._ids = {word: place for place, word in enumerate(knowledge.words)}

    def __call__(self, tokens: Sequence[Token]) -> Scores:
        forms = [token.form for token in tokens]
        states = self._weights["words.weight"][word_ids(forms, self._ids)]
        for layer in range(LAYERS):
            forward = self._lstm(states, f"l{layer}")
            backward = self._lstm(states[::-1], f"l{layer}_reverse")[::-1]
            states = np.hstack([forward, backward])
        return Scores(*(self._head(states[1:-1], name) for name in Scores._fields))

    def _lstm(self, inputs: Rows, name: str) -> Rows:
        weights = self._weights
        recurrent = weights[f"lstm.weight_hh_{name}"]
        gates = inputs @ weights[f"lstm.weight_ih_{name}"].T
        gates += weights[f"lstm.bias_ih_{name}"] + weights[f"lstm.bias_hh_{name}"]
        state = cell = np.zeros(recurrent.shape[1], np.float32)
        states = []
        for row in gates:
            summed = (row + recurrent @ state).reshape(4, -1)
            enter, keep, _, show = 0.5 + 0.5 * np.tanh(0.5 * summed)  # the logistic function
            cell = keep * cell + enter * np.tanh(summed[2])
            state = show * np.tanh(cell)
            states.append(state)
        return np.stack(states)

    def _head(self, states: Rows, name: str) -> Rows:
        logits = states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return normalised(logits)


def normalised(logits: Rows) -> Rows:
    """`logits` as log-probabilities over their last axis."""
    shifted = logits - logits.max(-1, keepdims=True)
    rows: Rows = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return rows
