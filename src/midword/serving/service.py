"""What every protocol shares: the current model, and the threads that run it."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from midword.api import load
from midword.errors import MidwordError
from midword.runtime.parser import Parser
from midword.serving.limits import Limits
from midword.serving.metrics import Metrics
from midword.serving.workers import Workers

log = logging.getLogger("midword")

T = TypeVar("T")
_POLL_SECONDS = 0.5  # between looks at the model's folder; a look only lists its files
_KEPT_LISTS = 8  # parsers with a client's own value lists; few, because a list can be large


class Service:
    """The model that is being served, its worker threads, and the count of waiting requests.

    `folder` holds the model, `threshold` replaces its own unless None, and `limits` bounds what
    clients may ask for.
    """

    def __init__(self, folder: Path, threshold: float | None, limits: Limits) -> None:
        self._load = partial(load, folder, threads=1, threshold=threshold)
        self.folder = folder
        self.limits = limits
        self.metrics = Metrics()
        self._workers = Workers(limits)
        self.threads = self._workers.threads
        self._seen = self._signature()
        self._use(self._load())
        self.metrics.waiting.set_function(lambda: self._workers.waiting)

    def _use(self, parser: Parser) -> None:
        self.parser = parser
        # A client sends the same lists with every request, and a long one is slow to index.
        self._listed = lru_cache(_KEPT_LISTS)(lambda lists: parser.with_values(**json.loads(lists)))

    def with_values(self, lists: Mapping[str, object]) -> Parser:
        """The parser with a request's `lists` of values, by slot, in place of the model's.

        Indexing a new list can take seconds, so call this through `run`, off the event loop.
        """
        return self._listed(json.dumps(lists)) if lists else self.parser

    @contextmanager
    def admit(self, kind: str) -> Iterator[None]:
        """Count a request as waiting while the block runs, or raise `OverloadError`.

        `kind`, such as "parse", is the label under which the metrics time it.
        """
        with self._workers.admit(), self.metrics.seconds.labels(kind).time():
            yield

    async def run(self, work: Callable[[], T]) -> T:
        """Call `work` on a worker thread, so that the event loop stays free."""
        return await self._workers.run(work)

    async def watch(self) -> None:
        """Reload the model whenever its folder changes, until cancelled."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            await asyncio.to_thread(self.reload)

    def reload(self) -> None:
        """Take up the folder's model if it has changed and is whole."""
        signature = self._signature()
        if signature == self._seen:
            return
        self._seen = signature
        try:
            parser = self._load()
            parser.parse("a")  # a model can load and still fail when it runs
        except Exception as error:  # whatever is wrong with it, the old model serves on
            cause = error if isinstance(error, MidwordError) else type(error).__name__
            log.warning("Keeping the old model. The new one does not load: %s", cause)
            self.metrics.reloads.labels("refused").inc()
            return
        # Files that changed while they were read may be of two models; the next look tries again.
        if self._signature() == signature:
            self._use(parser)
            log.info("Loaded the new model.")
            self.metrics.reloads.labels("loaded").inc()

    def _signature(self) -> list[tuple[str, int, int, int]]:
        """Each file's name, inode, size and time of change; empty if the folder cannot be read."""
        with suppress(OSError):
            stats = ((path.name, path.stat()) for path in self.folder.iterdir())
            return sorted((name, s.st_ino, s.st_size, s.st_mtime_ns) for name, s in stats)
        return []
