import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from midword.runtime.backends import threads
from midword.runtime.backends.threads import TurnLock, out_of_turn


def meet(turns, waiting):
    """Two threads, each of which waits in its turn for the other."""
    barrier = threading.Barrier(2, timeout=30)
    with ThreadPoolExecutor(2) as pool:
        return sorted(pool.map(lambda _: turns.call(waiting, barrier.wait), range(2)))


def test_slow_work_does_not_stop_the_other_threads():
    assert meet(TurnLock(), lambda wait: wait()) == [0, 1]


def test_networks_run_side_by_side_even_after_an_error(monkeypatch):
    monkeypatch.setattr(threads, "_LONGEST_TURN", 60)
    turns = TurnLock()
    for work in (lambda: 1 / 0, lambda: out_of_turn(lambda: 1 / 0)):
        with pytest.raises(ZeroDivisionError):
            turns.call(work)
    assert meet(turns, out_of_turn) == [0, 1]
