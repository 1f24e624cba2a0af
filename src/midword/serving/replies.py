"""JSON responses and the wording of refusals."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from starlette.responses import Response

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    503: {"Retry-After": "1"},
}


def reply(content: object, status: int = 200) -> Response:
    """`content` as a JSON response, with the headers that go with the HTTP `status`."""
    # In ASCII, since a refused text that is echoed may not be valid Unicode.
    return Response(json.dumps(content), status, _HEADERS.get(status), "application/json")


def refusal(status: int, message: str) -> Response:
    """An error response with the HTTP `status`. `message` gives the cause and the remedy."""
    return reply({"error": message}, status)


def explain(errors: Iterable[Mapping[str, Any]]) -> str:
    """The first of pydantic's validation `errors` as `field: problem`, without the input."""
    first = next(iter(errors))
    return f"{'.'.join(map(str, first['loc'])) or 'message'}: {first['msg']}"
