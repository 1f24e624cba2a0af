"""Parsing texts together, in parts that are small enough not to hold up other requests."""

import asyncio
from collections import deque
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from midword.errors import MidwordError
from midword.runtime.backends.batches import packed
from midword.runtime.parser import Parser
from midword.serving.service import Service
from midword.utterance import Utterance

_PART_CHARACTERS = 300  # about eight commands, after which a thread turns to whatever else waits
_LEAST_CHARACTERS = 20  # what even an empty text counts as


class _Waiting(NamedTuple):
    """A request's text and clock, and where its result goes."""

    text: str
    now: datetime | None
    result: asyncio.Future[Utterance]


class Batcher:
    """Parses together the texts that come while the `service`'s threads are busy."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._waiting: deque[_Waiting] = deque()
        self._tasks: set[asyncio.Task[None]] = set()

    async def parse(self, text: str, now: datetime | None) -> Utterance:
        """What `Parser.parse` gives for `text` and `now`. It never waits for more texts to come."""
        result: asyncio.Future[Utterance] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(text, now, result))
        self._tasks = {task for task in self._tasks if not task.done()}
        if len(self._tasks) < self._service.threads:
            self._tasks.add(asyncio.create_task(self._answer_all()))
        return await result

    async def _answer_all(self) -> None:
        while part := next(packed(self._waiting, lambda w: _size(w.text), _PART_CHARACTERS), None):
            texts = [self._waiting.popleft()[:2] for _ in part]
            for each, result in zip(part, await self._parse(texts), strict=True):
                if each.result.cancelled():
                    continue
                if isinstance(result, Exception):
                    each.result.set_exception(result)
                else:
                    each.result.set_result(result)

    async def _parse(self, texts: list[tuple[str, datetime | None]]) -> list[Utterance | Exception]:
        parser = self._service.parser
        try:
            return await self._service.run(lambda: [*parser.parse_each(texts)])
        except Exception as error:  # a fault of ours, which only the text that met it should suffer
            return [(await self._parse([each]))[0] for each in texts] if texts[1:] else [error]


async def parse_in_parts(
    service: Service, parser: Parser, texts: Sequence[str], now: datetime, **options: Any
) -> list[dict[str, Any]]:
    """The result of each of the `texts` as a dict, or its error if the `parser` refuses it.

    They are shared among the `service`'s threads. `now` and the `options` are those of `parse`.
    """
    results: dict[int, dict[str, Any]] = {}
    # Texts of as many words often have as many tokens, and then share a run of the network.
    order = sorted(range(len(texts)), key=lambda place: -texts[place].count(" "))
    parts = packed(order, lambda place: _size(texts[place]), _PART_CHARACTERS)

    def parse(places: list[int]) -> None:
        found = parser.parse_each(((texts[place], now) for place in places), **options)
        for place, result in zip(places, found, strict=True):
            if isinstance(result, MidwordError):
                results[place] = {"text": texts[place], "error": str(result)}
            else:
                results[place] = result.to_dict()

    async def take_parts() -> None:
        for places in parts:
            await service.run(partial(parse, places))

    await asyncio.gather(*(take_parts() for _ in range(service.threads)))
    return [results[place] for place in range(len(texts))]


def _size(text: str) -> int:
    return max(_LEAST_CHARACTERS, len(text))
