"""The server under load, on loopback: python -m benchmarks.performance.load, after the run home

It takes about two minutes, and needs Linux and an idle machine. The client shares the cores.
"""

import asyncio
import gc
import json
import os
import re
import shutil
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import midword
from benchmarks.common import model_options, record
from benchmarks.performance.clients import Server, serving
from benchmarks.runs import RUNS
from midword import corpus
from midword.runtime.manifest import MANIFEST

CONNECTIONS, REQUESTS, ROUNDS = 8, 600, 3
STREAMS, WORDS_A_SECOND, SECONDS = 200, 3, 15
PARSES, BATCH, RELOADS, ABANDONED = 10_000, 100, 10, 2_000


class Load:
    """The kinds of load on a `server` of the folder `model`, made of these `texts`."""

    def __init__(self, model: Path, server: Server, texts: list[str]) -> None:
        self.model, self.server, self.texts = model, server, texts
        self.request, self.stream = server.request, server.stream

    async def throughput(self) -> dict[str, float]:
        """In turns, so that both meet the same changes in the machine's speed."""
        parser, texts = midword.load(self.model), list(islice(cycle(self.texts), REQUESTS))
        shares = [[{"text": t} for t in texts[at::CONNECTIONS]] for at in range(CONNECTIONS)]
        library = served = 0.0
        for _ in range(ROUNDS):
            began = time.perf_counter()
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(parser.parse, texts))
            library += (middle := time.perf_counter()) - began
            await asyncio.gather(*(self.request("/parse", share) for share in shares))
            served += time.perf_counter() - middle
        return {"library": ROUNDS * REQUESTS / library, "http": ROUNDS * REQUESTS / served}

    async def latency(self) -> dict[str, float]:
        """From when each message was due, so that a slow answer cannot hide the next one's wait."""
        times, start = [], time.perf_counter() + 2

        async def speaker(rng: Random) -> None:
            due = start + 2 * rng.random()
            async with self.stream() as socket:
                while due < start + SECONDS:
                    words = rng.choice(self.texts).split()
                    for count in (*range(1, len(words) + 1), None):
                        said = {"type": "update", "text": " ".join(words[:count])}
                        await asyncio.sleep(due - time.perf_counter())
                        await socket.send(json.dumps(said if count else {"type": "finish"}))
                        assert '"frames"' in await socket.recv()
                        times.append(1000 * (time.perf_counter() - due))
                        due += 1 / WORDS_A_SECOND

        spent = self.server.cpu_seconds()
        await asyncio.gather(*(speaker(Random(seed)) for seed in range(STREAMS)))
        cpu = 1000 * (self.server.cpu_seconds() - spent) / len(times)
        p50, p99 = np.percentile(times, (50, 99))
        return {"updates": len(times), "p50": p50, "p99": p99, "cpu": cpu}

    async def parses(self, count: int) -> None:
        # No two texts are the same, so that anything kept of them would show.
        numbers = np.random.default_rng().integers(10**6, size=(4, count // BATCH // 4, BATCH))
        shares = [[{"texts": [f"call {n}" for n in row]} for row in rows] for rows in numbers]
        await asyncio.gather(*(self.request("/parse/batch", share) for share in shares))

    async def reloads(self, count: int) -> None:
        async def loaded() -> list[bytes]:
            await self.request("/parse", [{"text": self.texts[0]}])
            return re.findall(rb'loaded"} (\S+)', await self.request("/metrics", [None]))

        for _ in range(count):
            before = await loaded()
            (self.model / MANIFEST).touch()
            while await loaded() == before:
                await asyncio.sleep(0.05)

    async def abandoned(self, count: int) -> None:
        async def vanish() -> None:
            for _ in range(count // CONNECTIONS):
                socket = await self.stream()
                await socket.send(json.dumps({"type": "update", "text": "dim the"}))
                await socket.recv()
                socket.transport.abort()

        await asyncio.gather(*(vanish() for _ in range(CONNECTIONS)))

    async def memory(self, work: Any, count: int) -> list[float]:
        """Resident megabytes after each fifth of the work."""
        sizes = []
        for _ in range(5):
            await work(count // 5)
            sizes.append(self.server.resident_mb())
        return sizes

    async def measure(self) -> dict[str, Any]:
        return {
            "parses_a_second": await self.throughput(),
            "stream_ms": await self.latency(),
            "memory_mb": {
                f"{PARSES:,} parses": await self.memory(self.parses, PARSES),
                f"{RELOADS} reloads": await self.memory(self.reloads, RELOADS),
                f"{ABANDONED:,} abandoned streams": await self.memory(self.abandoned, ABANDONED),
            },
        }


def main() -> None:
    folder = model_options(__doc__, model="home").parse_args().model
    texts = [row.text for row in corpus.read_test(RUNS["home"].data).utterances]
    gc.freeze()  # or the client's own pauses would count against the server
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(shutil.copytree(folder, Path(scratch, "model")))
        with serving(model) as server:
            figures = asyncio.run(Load(model, server, texts).measure())
    record("load", folder, figures)


if __name__ == "__main__":
    main()
