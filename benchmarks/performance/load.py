"""The server under load, on loopback: python -m benchmarks.performance.load, after the run home

It takes about five minutes, and needs Linux and an idle machine. The client shares the cores.
"""

import asyncio
import gc
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from websockets.asyncio.client import connect

import midword
from benchmarks.common import MODELS, record
from benchmarks.runs import RUNS
from midword import corpus
from midword.runtime.manifest import MANIFEST

CONNECTIONS, REQUESTS, ROUNDS = 8, 1200, 3
STREAMS, WORDS_A_SECOND, SECONDS = 200, 3, 15
PARSES, BATCH, RELOADS, ABANDONED = 100_000, 100, 50, 10_000


class Load:
    def __init__(self, model: Path, port: int, pid: int, texts: list[str]) -> None:
        self.model, self.port, self.pid, self.texts = model, port, pid, texts

    async def request(self, path: str, bodies: list[Any]) -> bytes:
        """On one connection, and by hand, since an HTTP library would cost more than the server."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        for body in bodies:
            data = json.dumps(body).encode() if body else b""
            writer.write(
                f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n".encode()
                + data
            )
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            answer = await reader.readexactly(int(re.search(rb"length: (\d+)", head)[1]))
        writer.close()
        return answer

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

    def stream(self) -> Any:
        return connect(f"ws://127.0.0.1:{self.port}/stream", proxy=None)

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

        await asyncio.gather(*(speaker(Random(seed)) for seed in range(STREAMS)))
        return {"updates": len(times), "p50": np.median(times), "p99": np.percentile(times, 99)}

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
            status = Path(f"/proc/{self.pid}/status").read_text()
            sizes.append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024)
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
    texts = [row.text for row in corpus.read_test(RUNS["home"].data).utterances]
    gc.freeze()  # or the client's own pauses would count against the server
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(shutil.copytree(MODELS / "home", Path(scratch, "model")))
        command = [sys.executable, "-m", "midword", "serve", str(model), "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                port = int(server.stderr.readline().rpartition(":")[2])
                figures = asyncio.run(Load(model, port, server.pid, texts).measure())
            finally:
                server.terminate()
    record("load", MODELS / "home", figures)


if __name__ == "__main__":
    main()
