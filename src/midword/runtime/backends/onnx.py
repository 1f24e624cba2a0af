"""The networks, in ONNX Runtime."""

import ctypes
import os
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from midword.errors import MidwordError
from midword.runtime.backends.threads import out_of_turn
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import REVISER

# What the first pass keeps of each word: LSTM state, controller cells and summaries.
StepState = NDArray[np.float16]

# On a few tokens this fused kernel is slower than the two that it replaces.
_SLOWER = ["SkipLayerNormFusion"]


def weights_of(graph: Path) -> Path:
    """The file for the weights of a graph that is too large to hold them."""
    return graph.with_suffix(".weights")


class FileSnapshot(NamedTuple):
    """A file as it was when its model was opened."""

    path: Path
    stamp: tuple[int, int]

    @classmethod
    def at(cls, path: Path) -> "FileSnapshot":
        """The file at `path` as it is now."""
        status = path.stat()
        return cls(path.resolve(), (status.st_size, status.st_mtime_ns))

    def unchanged(self) -> Path:
        """The file's path, or an error if it is no longer what it was."""
        if not self.path.is_file() or self.at(self.path).stamp != self.stamp:
            raise MidwordError(
                f"{self.path} is gone or has changed since the model was loaded. Load it again "
                "before sending the parser to another process."
            )
        return self.path


Source = FileSnapshot | bytes


class _Graph:
    """A session that can be pickled. It travels as its file's bytes, which are read only then."""

    def __init__(self, source: Source, threads: int, lender: "_Graph | None" = None) -> None:
        """`lender` is the reviser, for a graph whose embedding table is in the reviser's file."""
        self._source, self._threads, self._lender = source, threads, lender
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.inter_op_num_threads = 1
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        graph = source if isinstance(source, bytes) else str(source.unchanged())
        if lender:
            lent = np.frombuffer(lender.contents(), np.uint8)
            options.add_external_initializers_from_files_in_memory([REVISER], [lent], [len(lent)])
        try:
            self.session = onnxruntime.InferenceSession(
                graph, options, ["CPUExecutionProvider"], disabled_optimizers=_SLOWER
            )
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise MidwordError(
                f"{graph if isinstance(graph, str) else 'The model'}: onnxruntime "
                f"{onnxruntime.__version__} cannot load it ({error}). "
                "Upgrade onnxruntime, or retrain the model on this machine."
            ) from error
        if threads > 1:
            _THREADED.add(self)
        # A graph whose results could depend on a text's neighbours has a first size of 1.
        self._reads_batches = isinstance(self.session.get_inputs()[0].shape[0], str)

    def read(self, texts: Sequence[Sequence[int]]) -> list[NDArray[np.float32]]:
        """The output for the token ids of each of the `texts`: (tokens, width).

        Neighbours of equal length share a run, so none needs padding or a mask.
        """
        if self._reads_batches:
            runs = [np.array(list(alike), np.int64) for _, alike in groupby(texts, len)]
        else:
            runs = [np.array([ids], np.int64) for ids in texts]
        outputs = out_of_turn(lambda: [self.session.run(None, {"ids": ids})[0] for ids in runs])
        return list(chain.from_iterable(outputs))

    def contents(self) -> bytes:
        """The graph's file."""
        source = self._source
        return source if isinstance(source, bytes) else source.unchanged().read_bytes()

    def __reduce__(self) -> tuple[Any, ...]:
        source = self._source
        if isinstance(source, FileSnapshot) and not weights_of(source.path).exists():
            source = self.contents()
        return _received, (source, self._threads, self._lender)


_THREADED: WeakSet[_Graph] = WeakSet()


def _keep_threaded_sessions() -> None:
    """A forked child has none of a session's threads, and freeing it would wait for them for ever.

    The session still answers there, on the caller's thread. A reference that Python never drops,
    even at exit, keeps it from being freed.
    """
    for graph in _THREADED:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(graph.session))


if hasattr(os, "register_at_fork"):  # Windows cannot fork
    os.register_at_fork(after_in_child=_keep_threaded_sessions)


@lru_cache(maxsize=3)  # a worker may be sent the same model's three graphs with every task
def _received(source: Source, threads: int, lender: _Graph | None) -> _Graph:
    return _Graph(source, threads, lender)


class ReviserSession:
    """The reviser. A text gets the same rows alone and in any batch."""

    def __init__(self, path: Path, threads: int) -> None:
        self.graph = _Graph(FileSnapshot.at(path), threads)

    def __call__(self, ids: Sequence[int], starts: Sequence[int]) -> LogProbs:
        return self.read([(ids, starts)])[0]

    def read(self, texts: Sequence[tuple[Sequence[int], Sequence[int]]]) -> list[LogProbs]:
        """What a call gives for each of the `texts`."""
        outputs = self.graph.read([ids for ids, _ in texts])
        return [rows.take(starts, 0) for rows, (_, starts) in zip(outputs, texts, strict=True)]


class SentenceEncoderSession:
    """The backbone as it was before training. It shares the `reviser`'s embedding table."""

    def __init__(self, path: Path, threads: int, reviser: ReviserSession) -> None:
        self._graph = _Graph(FileSnapshot.at(path), threads, reviser.graph)

    def __call__(self, texts: Sequence[Sequence[int]]) -> list[NDArray[np.float32]]:
        """The last layer's states for the ids of each of the `texts`: (tokens, hidden)."""
        return self._graph.read(texts)


class FirstPassSession:
    """The small network that reads one word at a time."""

    def __init__(self, path: Path) -> None:
        self._graph = _Graph(FileSnapshot.at(path), threads=1)  # a step is too small to share
        self.state_width: int = self._graph.session.get_inputs()[1].shape[1]

    def __call__(
        self, pieces: Sequence[int], states: StepState, standing: LogProbs
    ) -> tuple[StepState, LogProbs, float]:
        """One step: the new word's state, its row of scores, and the chance of REVISE."""
        inputs = {"pieces": np.array(pieces, np.int64), "states": states, "standing": standing}
        state, row, probability = self._graph.session.run(["state", "row", "revise"], inputs)
        return state, row, probability.item()
