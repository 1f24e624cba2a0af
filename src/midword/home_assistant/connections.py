"""Wyoming, the protocol that Home Assistant speaks to an agent: connections and their limits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from typing import Any

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, async_write_event
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Intent, IntentsStart, IntentsStop, Recognize
from wyoming.ping import Ping, Pong

from midword.serving.limits import Limits
from midword.serving.sockets import Address, bind, named
from midword.serving.workers import OverloadError

log = logging.getLogger("midword")

Answer = Callable[[Mapping[str, Any]], Awaitable[list[Eventable]]]


def batch(intents: Sequence[Intent]) -> list[Eventable]:
    """The events that send `intents` as one answer."""
    return [*intents] if len(intents) == 1 else [IntentsStart(), *intents, IntentsStop()]


class _Bounded:
    """A reader that refuses the huge payloads that an event's header can announce."""

    def __init__(self, reader: asyncio.StreamReader, limit: int) -> None:
        self.readline = reader.readline
        self._reader, self._limit = reader, limit

    async def readexactly(self, size: int) -> bytes:
        if size > self._limit:
            raise ValueError("too large")
        return await self._reader.readexactly(size)


class WyomingServer:
    """An intent service's connections.

    `answer` gives the events for the data of a `transcript` or `recognize` event, `language`
    gives the language that it understands now, and `limits` bounds what clients may send.
    """

    def __init__(self, answer: Answer, language: Callable[[], str], limits: Limits) -> None:
        self._answer, self._language, self._limits = answer, language, limits
        self._connections: set[asyncio.StreamWriter] = set()
        self._answering = 0

    @asynccontextmanager
    async def listening(self, address: Address) -> AsyncIterator[None]:
        """Serve on `address` while the block runs. Then finish the answers in flight."""
        listener = bind(address, "--wyoming")
        server = await asyncio.start_server(self._serve, sock=listener)
        log.info("Serving Wyoming, which has no authentication, on tcp://%s", named(listener))
        try:
            yield
        finally:
            server.close()
            while self._answering:
                await asyncio.sleep(0.01)
            for writer in self._connections:
                writer.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        limits = self._limits
        bounded: Any = _Bounded(reader, limits.body)
        self._connections.add(writer)
        # The library raises these for JSON that is no event.
        broken = OSError, EOFError, LookupError, TypeError, AttributeError, RecursionError
        try:
            with suppress(*broken):
                while len(self._connections) <= limits.streams:
                    async with asyncio.timeout(limits.idle):
                        if (event := await async_read_event(bounded)) is None:
                            break
                        await self._reply(event, writer)
        finally:
            self._connections.discard(writer)
            writer.close()

    async def _reply(self, event: Event, writer: asyncio.StreamWriter) -> None:
        self._answering += 1
        try:
            for answer in await self._answers(event):
                await async_write_event(answer.event(), writer)
        finally:
            self._answering -= 1

    async def _answers(self, event: Event) -> list[Eventable]:
        if Describe.is_type(event.type):
            return [_describe(self._language())]
        if Ping.is_type(event.type):
            return [Pong()]
        if not (Transcript.is_type(event.type) or Recognize.is_type(event.type)):
            return []
        try:
            return await self._answer(event.data)
        except OverloadError as error:
            return [Error(str(error), "overloaded")]


def _describe(language: str) -> Info:
    about: dict[str, Any] = {
        "name": "midword",
        "attribution": Attribution("midword", ""),
        "installed": True,
        "description": "Local intent recognition",
        "version": version("midword"),
    }
    return Info(
        intent=[IntentProgram(**about, models=[IntentModel(**about, languages=[language])])]
    )
