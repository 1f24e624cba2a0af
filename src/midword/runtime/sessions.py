"""The two networks, in ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from midword.errors import MidwordError
from midword.runtime.labels import Rows

# What the first pass keeps of each word: LSTM state, controller cells and summaries.
States = NDArray[np.float16]


class ReviserSession:
    """Reads one text at a time: in a batch, int8 would let texts change each other's results."""

    def __init__(self, path: Path, threads: int) -> None:
        self._session = _open(path, threads)

    def __call__(self, ids: Sequence[int], starts: Sequence[int]) -> Rows:
        rows: Rows = self._session.run(["rows"], {"ids": np.array([ids], np.int64)})[0]
        return rows[0, starts]


class FirstPassSession:
    def __init__(self, path: Path) -> None:
        self._session = _open(path, threads=1)  # a step is too small to share
        self.state_width: int = self._session.get_inputs()[1].shape[1]

    def __call__(
        self, pieces: Sequence[int], states: States, standing: Rows
    ) -> tuple[States, Rows, float]:
        """One step: the new word's state, its row of scores, and the chance of REVISE."""
        inputs = {"pieces": np.array(pieces, np.int64), "states": states, "standing": standing}
        state, row, chance = self._session.run(["state", "row", "revise"], inputs)
        return state, row, chance.item()


def _open(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise MidwordError(
            f"{path}: onnxruntime {onnxruntime.__version__} cannot load it ({error}). "
            "Upgrade onnxruntime, or retrain the model on this machine."
        ) from error
