"""Binding, running and stopping."""

import asyncio
import gc
import logging
import socket
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import uvicorn

from midword.errors import MidwordError
from midword.serving.app import make_app
from midword.serving.guard import is_loopback
from midword.serving.limits import Limits
from midword.serving.playground.data_file import DataFile
from midword.serving.service import Service
from midword.serving.sockets import Address, allow_open_files, bind, named

log = logging.getLogger("midword")

_STOP_SECONDS = 30  # for requests in flight to finish
_LIMITS = Limits()


def serve(
    model: Path,
    address: Address,
    token: str | None,
    wyoming: Address | None = None,
    threshold: float | None = None,
    limits: Limits = _LIMITS,
    data: Path | None = None,
) -> None:
    """Serve until SIGTERM or Ctrl-C, and then finish the requests in flight.

    `model` is the model's folder, which is reloaded when it changes. HTTP and WebSocket listen on
    `address`, and Home Assistant's protocol on `wyoming`, if given. `token` is the secret that HTTP
    and WebSocket clients must send; only a loopback address may go without. `threshold` replaces
    the model's own, and `limits` bounds what clients may send. The playground writes its
    corrections to `data`, a JSON Lines file, if given.
    """
    if token is None and not is_loopback(address[0]):
        raise MidwordError(
            f"Serving on {address[0] or 'every address'} needs a token. Set MIDWORD_TOKEN to a "
            "long secret, or leave out --host."
        )
    if data and data.resolve().is_relative_to(model.resolve()):
        raise MidwordError(
            f"{data} is in the model's folder, which training replaces. Name a file outside it."
        )
    service = Service(model, threshold, limits)
    corrections = DataFile(data, limits.corrections) if data else None
    # WebSockets and Wyoming may each reach the limit; as much again is left for HTTP and files.
    allow_open_files(4 * limits.streams)
    config = uvicorn.Config(
        make_app(service, token, corrections),
        log_level="warning",
        access_log=False,  # a query can hold the token
        server_header=False,
        ws_max_size=limits.body,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
    # Hide what is loaded so far from the garbage collector. A full collection would otherwise
    # walk every imported module, and stall all streams meanwhile.
    gc.collect()
    gc.freeze()
    # uvicorn raises the signal again once it has stopped.
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(_Server(config), service, address, wyoming))


class _Server(uvicorn.Server):
    """uvicorn's server, which also drops silent connections and stops the work beside it."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.besides = AsyncExitStack()  # what stops with it: Wyoming and background tasks

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(super().shutdown(sockets), self.besides.aclose())

    async def hang_up_on_silence(self, seconds: float) -> None:
        """Close HTTP connections that send no whole request headers within `seconds`.

        uvicorn itself would wait for ever. A connection is closed when two checks in a row, half of
        `seconds` apart, find it waiting for the same request.
        """
        silent: dict[object, object] = {}
        while True:
            await asyncio.sleep(seconds / 2)
            before, silent = silent, {}
            for connection in list(self.server_state.connections):
                # uvicorn's latest request on this connection: None before the first.
                cycle: Any = getattr(connection, "cycle", False)  # False for a WebSocket
                if cycle is None or (cycle and cycle.response_complete):
                    silent[connection] = cycle
                    if before.get(connection, False) is cycle:
                        connection.shutdown()


async def _run(
    server: _Server, service: Service, address: Address, wyoming: Address | None
) -> None:
    listener = bind(address, "--port")
    if wyoming:
        from midword.home_assistant.service import intent_service

        await server.besides.enter_async_context(intent_service(service).listening(wyoming))
    for chore in (service.watch(), server.hang_up_on_silence(service.limits.sending)):
        server.besides.callback(asyncio.create_task(chore).cancel)
    log.info("Serving %s on http://%s", service.folder, named(listener))
    await server.serve([listener])
