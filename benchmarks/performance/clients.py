"""A running server, and a client for each of its protocols."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.client import connect


def midword_command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "midword", *map(str, arguments)]


class Server(NamedTuple):
    """A `midword serve` on loopback."""

    pid: int
    wyoming: int
    port: int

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

    def stream(self) -> Any:
        return connect(f"ws://127.0.0.1:{self.port}/stream", proxy=None)

    def resident_mb(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def serving(model: Path) -> Iterator[Server]:
    command = midword_command("serve", model, "--port", 0, "--wyoming", "127.0.0.1:0")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            ports = [int(process.stderr.readline().rpartition(":")[2]) for _ in range(2)]
            yield Server(process.pid, *ports)
        finally:
            process.terminate()
