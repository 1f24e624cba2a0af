"""An intent service in the Wyoming protocol, which is what Home Assistant talks to."""

import asyncio
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, async_write_event
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized, Recognize
from wyoming.ping import Ping, Pong

from midword.calls import calls, is_complete, may_be_qualified
from midword.errors import MidwordError
from midword.runtime.parser import Parser
from midword.serving.service import OverloadError, Service


class _Bounded:
    """A reader that refuses the huge payloads that an event's header can announce."""

    def __init__(self, reader: asyncio.StreamReader, limit: int) -> None:
        self.readline = reader.readline
        self._reader, self._limit = reader, limit

    async def readexactly(self, size: int) -> bytes:
        if size > self._limit:
            raise ValueError("too large")
        return await self._reader.readexactly(size)


class IntentService:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._connections: set[asyncio.StreamWriter] = set()
        self._answering = 0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        limits = self._service.limits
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

    async def close(self) -> None:
        """Finish the answers in flight, and hang up."""
        while self._answering:
            await asyncio.sleep(0.01)
        for writer in self._connections:
            writer.close()

    async def _reply(self, event: Event, writer: asyncio.StreamWriter) -> None:
        self._answering += 1
        try:
            for answer in await self._answers(event):
                await async_write_event(answer.event(), writer)
        finally:
            self._answering -= 1

    async def _answers(self, event: Event) -> list[Eventable]:
        service = self._service
        if Describe.is_type(event.type):
            return [_describe(service.parser)]
        if Ping.is_type(event.type):
            return [Pong()]
        if not (Transcript.is_type(event.type) or Recognize.is_type(event.type)):
            return []
        try:
            with service.admit("wyoming"):
                return await service.run(
                    partial(_recognise, service.parser, event.data.get("text"))
                )
        except OverloadError as error:
            return [Error(str(error), "overloaded")]
        except MidwordError:
            # No text: Home Assistant would speak it, and the message may quote the user.
            return [NotRecognized()]


def _recognise(parser: Parser, text: Any) -> list[Eventable]:
    result = parser.parse(text)
    frames = [frame for frame in result.frames if frame.intent]
    # Without its target, "turn off the lights in the …" could reach every light in the house.
    if not frames or not all(map(is_complete, frames)) or may_be_qualified(result):
        return [NotRecognized()]
    intents: list[Eventable] = [
        Intent(call.intent.partition("/")[0], [Entity(*pair) for pair in call.arguments.items()])
        for call in calls(frames)
    ]
    return intents if len(intents) == 1 else [IntentsStart(), *intents, IntentsStop()]


def _describe(parser: Parser) -> Info:
    about: dict[str, Any] = {
        "name": "midword",
        "attribution": Attribution("midword", ""),
        "installed": True,
        "description": "Local intent recognition",
        "version": version("midword"),
    }
    return Info(
        intent=[IntentProgram(**about, models=[IntentModel(**about, languages=[parser.language])])]
    )
