"""Threads that take turns in Python, and run the networks side by side.

numpy gives up the GIL at many of a parse's small calls. Threads that all parse would pass it to and
fro so often that two were slower than one. A lock of our own changes hands only around a network.
"""

import os
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_THREADS = 4  # more would only queue for their turn
_LONGEST_TURN = 0.03  # seconds; slow work, such as indexing a long list, must not stop the rest


def useful_threads() -> int:
    """How many threads can parse at once on the cores that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_THREADS, cores or 1)


class TurnLock:
    """Lets the threads of one pool take turns. It saves time, and guards no data."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._due = 0.0  # when the present turn should be over

    def call(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work(*arguments)`, in this thread's turn."""
        self.take()
        try:
            return work(*arguments)
        finally:
            _end_turn()

    def take(self) -> None:
        """Wait for a turn, but go on without one if the present one is overdue."""
        if self._lock.acquire(timeout=max(0.0, self._due - time.monotonic())):
            self._due = time.monotonic() + _LONGEST_TURN
            _own.turn = self

    def release(self) -> None:
        """End the turn that `take` began."""
        self._lock.release()


class _ThreadState(threading.local):
    turn: TurnLock | None = None


_own = _ThreadState()


def out_of_turn(work: Callable[[], T]) -> T:
    """Call `work`, which hardly needs the GIL, while another thread has the turn."""
    turn = _end_turn()
    result = work()
    if turn:
        turn.take()
    return result


def _end_turn() -> TurnLock | None:
    turn, _own.turn = _own.turn, None
    if turn:
        turn.release()
    return turn
