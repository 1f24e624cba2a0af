"""Binding, running and stopping."""

import asyncio
import gc
import logging
import socket
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import uvicorn

from midword.errors import MidwordError
from midword.serving.app import make_app
from midword.serving.guard import is_loopback
from midword.serving.limits import Limits
from midword.serving.service import Service

log = logging.getLogger("midword")

Address = tuple[str, int]
_STOP_SECONDS = 30
_BACKLOG = 2048
_LIMITS = Limits()


def serve(
    model: Path,
    address: Address,
    token: str | None,
    wyoming: Address | None = None,
    threshold: float | None = None,
    limits: Limits = _LIMITS,
) -> None:
    """Serve until SIGTERM or Ctrl-C, and then finish the requests in flight."""
    if token is None and not is_loopback(address[0]):
        raise MidwordError(
            f"Serving on {address[0] or 'every address'} needs a token. Set MIDWORD_TOKEN to a "
            "long secret, or leave out --host."
        )
    service = Service(model, threshold, limits)
    _allow_open_files(4 * limits.streams)
    config = uvicorn.Config(
        make_app(service, token),
        log_level="warning",
        access_log=False,  # a query can hold the token
        server_header=False,
        ws_max_size=limits.body,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
    # A full collection would walk every imported module, and stall all streams meanwhile.
    gc.collect()
    gc.freeze()
    # uvicorn raises the signal again once it has stopped.
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(_Server(config), service, address, wyoming))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.besides = AsyncExitStack()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(super().shutdown(sockets), self.besides.aclose())

    async def hang_up_on_silence(self, seconds: float) -> None:
        """uvicorn itself would wait for ever for a request's headers."""
        silent: dict[object, object] = {}
        while True:
            await asyncio.sleep(seconds / 2)
            before, silent = silent, {}
            for connection in list(self.server_state.connections):
                cycle: Any = getattr(connection, "cycle", False)  # False for a WebSocket
                if cycle is None or (cycle and cycle.response_complete):
                    silent[connection] = cycle
                    if before.get(connection, False) is cycle:
                        connection.shutdown()


async def _run(
    server: _Server, service: Service, address: Address, wyoming: Address | None
) -> None:
    listener = _bind(address, "--port")
    if wyoming:
        from midword.home_assistant.service import IntentService

        intents, port = IntentService(service), _bind(wyoming, "--wyoming")
        started = await asyncio.start_server(intents.serve, sock=port)
        server.besides.push_async_callback(intents.close)
        server.besides.callback(started.close)
        log.info("Serving Wyoming, which has no authentication, on tcp://%s", _named(port))
    for chore in (service.watch(), server.hang_up_on_silence(service.limits.sending)):
        server.besides.callback(asyncio.create_task(chore).cancel)
    log.info("Serving %s on http://%s", service.folder, _named(listener))
    await server.serve([listener])


def _allow_open_files(count: int) -> None:
    """The usual allowance, 256 or 1,024, would run out before the limit on streams does."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))


def _bind(address: Address, option: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
    try:
        listener = socket.create_server(address, family=family, backlog=_BACKLOG)
    except OSError as error:
        raise MidwordError(f"Cannot listen: {error.strerror}. Choose another {option}.") from None
    # Accepted connections inherit it. Without it, a reply's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _named(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
