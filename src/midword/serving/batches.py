"""A batch of texts, shared among the server's threads without holding up other requests."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from midword.errors import MidwordError
from midword.runtime.parser import Parser
from midword.serving.service import Service

_PART_CHARACTERS = 300  # about eight commands, after which a thread turns to whatever else waits
_LEAST_CHARACTERS = 20  # what even an empty text counts as


async def parse_in_parts(
    service: Service, parser: Parser, texts: Sequence[str], now: datetime, **options: Any
) -> list[dict[str, Any]]:
    """The result of each of the `texts` as a dict, or its error if the `parser` refuses it.

    `now` and the `options` are those of `Parser.parse`.
    """
    results: dict[int, dict[str, Any]] = {}
    parts = _parts(texts)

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


def _parts(texts: Sequence[str]) -> Iterator[list[int]]:
    """The places of the `texts`, with those together that are likely to have as many tokens."""
    part: list[int] = []
    size = 0
    for place in sorted(range(len(texts)), key=lambda place: -texts[place].count(" ")):
        part.append(place)
        size += max(_LEAST_CHARACTERS, len(texts[place]))
        if size >= _PART_CHARACTERS:
            yield part
            part, size = [], 0
    if part:
        yield part
