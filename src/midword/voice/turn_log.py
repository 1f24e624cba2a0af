"""A file of the turns that midword passed on, to train the next model from."""

import json
import logging
import os
import stat
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from midword.errors import MidwordError
from midword.utterance import Frame, json_line
from midword.voice.tools import tool_calls

log = logging.getLogger("midword")

_OWNER_ONLY = 0o600

LLMCall = tuple[str, Mapping[str, Any]]  # a tool's name, and its arguments


class TurnLog:
    """Appends JSON Lines that only the file's owner can read. Speakers may share a file."""

    def __init__(self, path: str | os.PathLike[str], intents: Iterable[str]) -> None:
        """Create the file at `path` now. A call of one of the `intents`' tools takes its name."""
        tools = ((tool_calls([Frame(intent, 0, 0)])[0], intent) for intent in intents)
        self._intents = {call["function"]["name"]: intent for call, intent in tools}
        self._path = Path(path).absolute()
        try:
            self._open().close()
        except OSError as error:
            raise MidwordError(
                f"`log` cannot be written: {path}: {error.strerror}. "
                "Name a file of your own, in a folder that exists."
            ) from None

    def write(
        self, text: str, calls: Iterable[LLMCall] | None = None, now: datetime | None = None
    ) -> None:
        """Add a row for `text`, said at `now`, with the LLM's `calls` if they are known."""
        row: dict[str, Any] = {"text": text}
        if calls is not None:
            row["calls"] = [[self._intents.get(name, name), _flat(given)] for name, given in calls]
        if now and row.get("calls"):  # "tomorrow" matches a date only against that clock
            row["now"] = now.isoformat(timespec="seconds")
        try:
            with self._open() as file:
                file.write(f"{json_line(row)}\n".encode(errors="backslashreplace"))
        except OSError as error:  # a full disk must not lose the turn's commands
            log.error("A row was not added to %s: %s", self._path, error.strerror)

    def _open(self) -> IO[bytes]:
        descriptor = os.open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, _OWNER_ONLY)
        mode = os.fstat(descriptor).st_mode
        if stat.S_ISREG(mode) and stat.S_IMODE(mode) != _OWNER_ONLY:
            self._path.chmod(_OWNER_ONLY)
        return os.fdopen(descriptor, "ab")


def _flat(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """As a row holds them: no nulls, which mean "not given", and anything nested as JSON text."""

    def scalar(value: object) -> object:
        plain = isinstance(value, str | int | float)
        return value if plain else json.dumps(value, ensure_ascii=False, default=str)

    return {
        name: list(map(scalar, value)) if isinstance(value, list) else scalar(value)
        for name, value in arguments.items()
        if value is not None
    }
