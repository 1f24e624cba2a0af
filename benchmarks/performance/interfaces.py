"""Each interface on small and on ten times larger inputs.

python -m benchmarks.performance.interfaces, after the run home. It needs Linux and an idle machine.
Starting and loading are not timed, and each measure gets a new process or parser, with cold caches.
"""

import asyncio
import json
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

from wyoming.client import AsyncTcpClient
from wyoming.intent import IntentsStart, IntentsStop, Recognize

import midword
from benchmarks.common import model_options, record
from benchmarks.performance.clients import midword_command, serving
from benchmarks.runs import RUNS
from midword import corpus

# The small size of each kind of work: texts, a turn's words, and a list's entries.
SIZES = {"texts": 25, "turn": 20, "stream": 20, "values": 2000}
GROWTH = 10
TURNS = 3  # of each length, since one is over in milliseconds
WARM_UP = "wake me at seven and dim the hall"


class Library:
    """Each interface has `texts`, and `stream` and `values` if it can do those."""

    def __init__(self, parser: midword.Parser) -> None:
        self.parser = parser

    async def texts(self, texts: list[str]) -> None:
        self.parser.parse_many(texts)

    async def stream(self, prefixes: list[str]) -> None:
        stream = self.parser.stream()
        for text in prefixes:
            stream.update(text)
        stream.finish()

    async def values(self, lists: dict[str, list[str]]) -> None:
        self.parser.with_values(**lists).parse(WARM_UP)


class Command:
    """`midword parse` or `midword stream`, at the other end of two pipes."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    async def texts(self, texts: list[str]) -> None:
        self.process.stdin.write("".join(f"{text}\n" for text in texts).encode())
        for _ in texts:
            assert b'"frames"' in await self.process.stdout.readline()

    async def stream(self, prefixes: list[str]) -> None:
        for line in (*prefixes, ""):
            await self.texts([line])


class Http:
    """`/parse/batch`, and `/parse` for a list."""

    def __init__(self, request: Any) -> None:
        self.request = request

    async def texts(self, texts: list[str]) -> None:
        assert b'"error"' not in await self.request("/parse/batch", [{"texts": texts}])

    async def values(self, lists: dict[str, list[str]]) -> None:
        await self.request("/parse", [{"text": WARM_UP, "values": lists}])


class WebSocket:
    """A finished text is one `update` and a `finish`."""

    def __init__(self, socket: Any) -> None:
        self.socket = socket

    async def send(self, **message: Any) -> None:
        await self.socket.send(json.dumps(message))
        assert "error" not in json.loads(await self.socket.recv())

    async def texts(self, texts: list[str]) -> None:
        for text in texts:
            await self.stream([text])

    async def stream(self, prefixes: list[str]) -> None:
        for text in prefixes:
            await self.send(type="update", text=text)
        await self.send(type="finish")

    async def values(self, lists: dict[str, list[str]]) -> None:
        await self.send(type="options", values=lists)
        await self.stream([WARM_UP])


class Wyoming:
    """The protocol's own client."""

    def __init__(self, client: AsyncTcpClient) -> None:
        self.client = client

    async def texts(self, texts: list[str]) -> None:
        for text in texts:
            await self.client.write_event(Recognize(text).event())
            if IntentsStart.is_type((await self.client.read_event()).type):
                while not IntentsStop.is_type((await self.client.read_event()).type):
                    pass


@asynccontextmanager
async def opened(interface: type, model: Path, work: str) -> AsyncIterator[Any]:
    """The `interface` to a `model`, ready for this kind of `work`."""
    if interface is Library:
        yield Library(midword.load(model))
    elif interface is Command:
        command = midword_command("stream" if work == "stream" else "parse", model, "--json")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = await asyncio.create_subprocess_exec(*command, limit=2**20, **pipes)
        yield Command(process)
        await process.communicate(b"")
    else:
        with serving(model) as server:
            if interface is Http:
                yield Http(server.request)
            elif interface is WebSocket:
                async with server.stream() as socket:
                    yield WebSocket(socket)
            else:
                async with AsyncTcpClient("127.0.0.1", server.wyoming) as client:
                    yield Wyoming(client)


def inputs(work: str, size: int, sentences: list[str], slot: str) -> list[Any]:
    """The argument of each call, for a kind of `work` at this `size`. `slot` takes the lists."""
    rng = Random(size)

    def turn(words: int) -> list[str]:
        said = (f"{each} and".split() for each in iter(lambda: rng.choice(sentences), None))
        return list(islice(chain.from_iterable(said), words))

    if work == "texts":  # in pairs, so that no text comes twice
        return [[" and ".join(rng.sample(sentences, 2)) for _ in range(size)]]
    if work == "values":
        words = " ".join(sentences).split()
        return [{slot: [f"{rng.choice(words)} {number}" for number in range(size)]}]
    turns = [turn(size) for _ in range(TURNS)]
    if work == "turn":
        return [[" ".join(words)] for words in turns]
    return [[" ".join(words[: count + 1]) for count in range(size)] for words in turns]


async def measure(model: Path, sentences: list[str]) -> dict[str, Any]:
    """For each kind of work and interface, a call's milliseconds at both sizes."""
    slot = next(iter(midword.load(model).lists))
    figures: dict[str, Any] = {work: {"size": size} for work, size in SIZES.items()}
    for work, small in SIZES.items():
        method = "texts" if work == "turn" else work
        for interface in (Library, Command, Http, WebSocket, Wyoming):
            if not hasattr(interface, method):
                continue
            times = figures[work][interface.__name__.lower()] = []
            async with opened(interface, model, work) as client:
                await client.texts([WARM_UP])
                for size in (small, GROWTH * small):
                    arguments = inputs(work, size, sentences, slot)
                    began = time.perf_counter()
                    for argument in arguments:
                        await getattr(client, method)(argument)
                    times.append(1000 * (time.perf_counter() - began) / len(arguments))
    return figures


def main() -> None:
    model = model_options(__doc__, model="home").parse_args().model
    sentences = [row.text for row in corpus.read_test(RUNS["home"].data).utterances]
    record("interfaces", model, {"ms": asyncio.run(measure(model, sentences))})


if __name__ == "__main__":
    main()
