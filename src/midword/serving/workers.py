"""The threads that answer requests, and the limit on how many may wait for them."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from midword.runtime.backends.threads import TurnLock, useful_threads
from midword.serving.limits import Limits

T = TypeVar("T")


class OverloadError(Exception):
    """Too many requests are waiting. It becomes a 503."""

    def __str__(self) -> str:
        return "The server is overloaded. Try again in a moment."


class Workers:
    """A pool of threads, for as many requests at a time as `limits` lets wait."""

    def __init__(self, limits: Limits) -> None:
        self.waiting = 0
        self._most_waiting = limits.waiting
        self.threads = useful_threads()
        self._pool = ThreadPoolExecutor(self.threads)
        self._turns = TurnLock()

    @contextmanager
    def admit(self) -> Iterator[None]:
        """Count a request as waiting while the block runs, or raise `OverloadError`."""
        if self.waiting >= self._most_waiting:
            raise OverloadError
        self.waiting += 1
        try:
            yield
        finally:
            self.waiting -= 1

    async def run(self, work: Callable[[], T]) -> T:
        """Call `work` on a worker thread, so that the event loop stays free."""
        return await asyncio.get_running_loop().run_in_executor(self._pool, self._turns.call, work)
