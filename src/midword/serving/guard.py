"""Who may use the server, and how much they may send."""

import asyncio
import hmac
import ipaddress
import json
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from midword.serving.playground.routes import PAGES
from midword.serving.replies import refusal
from midword.serving.service import Service

# The playground's own files and the health check say nothing about the model.
_OPEN = frozenset({*PAGES, "/health"})
_RASA = "/model/parse"  # its token may be in the body, so it is checked after the body is read


class _RefusedError(Exception):
    """A request that is turned away. Its arguments are the HTTP status and the message."""


def is_loopback(host: str) -> bool:
    """Whether `host`, a name or an address without a port, can only mean this machine."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


class Guard:
    """ASGI middleware that checks a request's origin, token and size before `app` sees it.

    `service` gives the limits and counts the requests. `token` is the secret that clients must
    send, or None to accept only those that call the server by a loopback name.
    """

    def __init__(self, app: ASGIApp, service: Service, token: str | None) -> None:
        self._app, self._service, self._token = app, service, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                self._check_site(connection := HTTPConnection(scope))
                self._check_token(connection)
            except _RefusedError:
                await WebSocket(scope, receive, send).close()  # before accepting, this is a 403
                return
        await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "other")
                self._service.metrics.requests.labels(route, message["status"]).inc()
            await send(message)

        async def replayed() -> Message:
            # The body has been read here to check its size, so the application gets our copy.
            return bodies.pop() if bodies else await receive()

        request = Request(scope, receive)
        try:
            self._check_site(request)
            if scope["path"] not in (*_OPEN, _RASA):
                self._check_token(request)
            body = await self._body(request)
            if scope["path"] == _RASA:
                self._check_token(request, body)
        except _RefusedError as error:
            await refusal(*error.args)(scope, receive, counted)
        except ClientDisconnect:
            pass
        else:
            bodies = [{"type": "http.request", "body": body}]
            await self._app(scope, replayed, counted)

    def _check_site(self, connection: HTTPConnection) -> None:
        """Refuse requests that a browser makes for another site's page."""
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            raise _RefusedError(403, "Pages from other origins cannot use this server.")
        # DNS rebinding: a hostile page can point its own name at this machine, and so pass the
        # check above. Its Host header still holds that name.
        if self._token is None and not is_loopback(_name(host)):
            raise _RefusedError(403, "Call this server as localhost, or set MIDWORD_TOKEN.")

    def _check_token(self, connection: HTTPConnection, body: bytes = b"") -> None:
        """Look for the token in the Authorization header, then the query, then the JSON `body`."""
        if self._token is None:
            return
        scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
        given = bearer if scheme.lower() == "bearer" else connection.query_params.get("token")
        if given is None:  # Rasa's own client puts it in the body
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                given = json.loads(body)["token"]
        offered, wanted = (str(text).encode(errors="replace") for text in (given, self._token))
        if given is None or not hmac.compare_digest(offered, wanted):
            raise _RefusedError(401, "Send the token, as `Authorization: Bearer TOKEN`.")

    async def _body(self, request: Request) -> bytes:
        """The whole body, unless it is too large or too slow to arrive."""
        limits = self._service.limits
        too_large = _RefusedError(
            413, f"The body is over {limits.body:,} bytes. Send less at once."
        )
        if int(request.headers.get("content-length", 0)) > limits.body:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(limits.sending):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limits.body:
                        raise too_large
        except TimeoutError:
            raise _RefusedError(408, f"The body took over {limits.sending:g} seconds.") from None
        return bytes(body)


def _name(host: str) -> str:
    """A Host header without its port or brackets; empty if it is malformed."""
    with suppress(ValueError):
        return urlsplit(f"//{host}").hostname or ""
    return ""
