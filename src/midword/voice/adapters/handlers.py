"""Running an application's handlers, and keeping what they return for the LLM's history."""

import asyncio
import inspect
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from midword.errors import MidwordError
from midword.utterance import Frame
from midword.voice.conversation import Handover
from midword.voice.tools import tool_calls

log = logging.getLogger("midword")

Handler = Callable[[Frame], object]  # a function or a coroutine function


class ToolResult(NamedTuple):
    """What the LLM is told of a command that midword executed."""

    text: str
    failed: bool = False


_MOST_RESULTS = 512  # more than one turn can hold; with no LLM, nothing ever takes them
RUNNING = ToolResult("In progress.")
_DONE = ToolResult("Done.")
# An exception's own message may hold what the LLM's provider should not see.
_FAILED = ToolResult("The command failed.", failed=True)


class Handlers:
    """Calls the handlers one at a time, in spoken order, without holding up the caller."""

    def __init__(self, on_frame: Handler | None, on_undo: Handler | None) -> None:
        """`on_frame` acts on a frame, and `on_undo` takes that back."""
        self._on_frame, self._on_undo = on_frame, on_undo
        self._latest: asyncio.Task[None] | None = None
        self._results: dict[int | None, ToolResult] = {}

    def start(self, handover: Handover) -> None:
        """Do what the `handover` says, after all that came before it."""
        if handover.frames or handover.undone:
            self._latest = asyncio.create_task(self._run(handover, self._latest))

    async def finish(self) -> None:
        """Wait for all that was started. Cancelling the wait does not cancel a handler."""
        if self._latest:
            await asyncio.wait([self._latest])

    def take_result(self, frame: Frame) -> ToolResult:
        """What came of the `frame`, once, after `finish`."""
        return self._results.pop(frame.id, _FAILED)

    async def _run(self, handover: Handover, earlier: asyncio.Task[None] | None) -> None:
        if earlier:
            await asyncio.wait([earlier])
        for frame in handover.undone:
            await _call(self._on_undo, frame)
        for frame in handover.frames:
            self._results[frame.id] = await _call(self._on_frame, frame)
        for unread in list(self._results)[:-_MOST_RESULTS]:
            del self._results[unread]


def history_calls(frame: Frame) -> list[dict[str, Any]]:
    """The `frame` as tool calls, or none if it has too many targets to list."""
    with suppress(MidwordError):
        return tool_calls([frame])
    return []


async def _call(handler: Handler | None, frame: Frame) -> ToolResult:
    try:
        result = handler(frame) if handler else None
        if inspect.isawaitable(result):
            result = await result
    except Exception:  # one command that fails must not lose those after it
        log.exception("The handler of %s failed.", frame.intent)
        return _FAILED
    if isinstance(result, str):
        return ToolResult(result)
    # Anything but plain data is more likely a handle that was returned by the way than a result.
    with suppress(TypeError, ValueError):
        return _DONE if result is None else ToolResult(json.dumps(result, ensure_ascii=False))
    return _DONE
