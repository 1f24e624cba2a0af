"""One authenticated connection to Home Assistant's WebSocket API."""

import asyncio
import json
import logging
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from midword.errors import MidwordError

_OPEN_SECONDS = 10
_REPLY_SECONDS = 60  # a small computer takes a while to list a big home
_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_EXAMPLE = "such as http://homeassistant.local:8123"
NEW_TOKEN = (
    "Set HASS_TOKEN to an administrator's long-lived access token, from the Security tab of "
    "their profile in Home Assistant."
)
# The library's debug log quotes messages, and so the token. This logger is outside the hierarchy.
_NO_LOG = logging.Logger("midword.websocket", logging.CRITICAL)


class UnreachableError(MidwordError):
    """Home Assistant does not answer at the address, which may be only for now."""


def websocket_url(url: str) -> str:
    """The API's address, from `url`, which may be that of any of Home Assistant's pages."""
    url = url.strip()
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        valid = parts.scheme in _SCHEMES and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    # The address is not quoted, since it may hold a password.
    if not valid:
        raise MidwordError(f"That is no address of Home Assistant. Give one {_EXAMPLE}.")
    if "@" in parts.netloc:
        raise MidwordError(f"Leave the name and password out of the address. {NEW_TOKEN}")
    # An add-on reaches the API under another path.
    path = parts.path if parts.path.endswith("/websocket") else "/api/websocket"
    return f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path}"


class Connection:
    """Commands and subscriptions on an open socket. Events are handled while it waits."""

    def __init__(self, websocket: ClientConnection) -> None:
        self._websocket = websocket
        self._ids = count(1)
        self._handlers: dict[int, Callable[[Any], None]] = {}

    async def ask(self, command: str, **arguments: Any) -> Any:
        """The result of `command` with `arguments`."""
        return await self._ask({"id": next(self._ids), "type": command, **arguments})

    async def subscribe(self, command: str, handle: Callable[[Any], None], **more: Any) -> None:
        """Send `command` with `more` arguments, and call `handle` with each event it brings."""
        number = next(self._ids)
        self._handlers[number] = handle
        await self._ask({"id": number, "type": command, **more})

    async def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        """Handle events for `seconds`, or `until` that function is true."""
        try:
            async with asyncio.timeout(seconds):
                while not until():
                    await self._receive()
        except TimeoutError:
            return

    async def _ask(self, request: dict[str, Any]) -> Any:
        async with asyncio.timeout(_REPLY_SECONDS):
            await self._websocket.send(json.dumps(request))
            while (reply := await self._receive())["id"] != request["id"] or "success" not in reply:
                pass
        if reply["success"]:
            return reply["result"]
        if (code := reply["error"]["code"]) == "unauthorized":
            raise MidwordError(f"The token's user may not list the exposed entities. {NEW_TOKEN}")
        raise UnreachableError(
            f"Home Assistant refused `{request['type']}` ({code}). Wait until it has started, "
            "or update it."
        )

    async def _receive(self) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(await self._websocket.recv())
        if message["type"] == "event":
            self._handlers[message["id"]](message["event"])
        return message


class _ConnectDirectly(connect):
    """Follows no redirect, which would hand the token to an address that the user never gave."""

    def process_redirect(self, exc: Exception) -> Exception:
        return exc


@asynccontextmanager
async def connected(url: str, token: str) -> AsyncIterator[Connection]:
    """A connection to `url`, which `websocket_url` gave, as the user of `token`.

    Whatever breaks it, in the block too, is raised as `UnreachableError`.
    """
    options: dict[str, Any] = {"proxy": None, "logger": _NO_LOG, "open_timeout": _OPEN_SECONDS}
    try:
        # A big home's lists come as single messages of many megabytes.
        async with _ConnectDirectly(url, max_size=None, **options) as websocket:
            async with asyncio.timeout(_OPEN_SECONDS):
                await _authenticate(websocket, token)
            yield Connection(websocket)
    except (OSError, WebSocketException, ValueError, LookupError, TypeError) as error:
        raise UnreachableError(
            f"Cannot reach Home Assistant at {url}: {_cause(error)}. Check that it is running, "
            f"and give the address that opens it in a browser, {_EXAMPLE}."
        ) from None


async def _authenticate(websocket: ClientConnection, token: str) -> None:
    if json.loads(await websocket.recv())["type"] != "auth_required":
        raise ValueError("another greeting")
    await websocket.send(json.dumps({"type": "auth", "access_token": token}))
    if json.loads(await websocket.recv())["type"] != "auth_ok":
        raise MidwordError(f"Home Assistant refused the token. {NEW_TOKEN}")


def _cause(error: Exception) -> str:
    match error:
        case InvalidStatus() if 300 <= error.response.status_code < 400:
            return "the server there redirects to another address"
        case InvalidStatus():
            return f"the server there answers with HTTP {error.response.status_code}"
        case ssl.SSLCertVerificationError():
            return "its certificate is not trusted (SSL_CERT_FILE can name your own authority)"
        case ssl.SSLError():
            return "it does not speak https there"
        case socket.gaierror():
            return "the host's name is not known"
        case TimeoutError():
            return "no answer came in time"
        case ConnectionClosed() | ConnectionResetError():
            return "the connection was closed"
        case OSError():
            return "nothing accepts the connection"
    return "what answers there does not speak its API"
