"""Where a home comes from, and its later changes: a running Home Assistant, or a file."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from midword.errors import MidwordError
from midword.home_assistant.home import Home
from midword.home_assistant.home_file import read_home
from midword.home_assistant.registries import Registries
from midword.home_assistant.websocket import NEW_TOKEN, UnreachableError, connected, websocket_url

log = logging.getLogger("midword")

_FILE_POLL_SECONDS = 1
# Between attempts to reconnect. The pause doubles; a restart of Home Assistant takes a minute.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 10


class HomeSource(Protocol):
    """Something that knows a home."""

    is_complete: bool  # whether what it leaves out is surely not in the home

    async def read(self) -> Home:
        """The home now."""

    def follow(self) -> AsyncIterator[Home]:
        """The home now, and again whenever it may have changed, for ever."""


class LiveSource:
    """The Home Assistant at `url`, as seen by the user of `token`."""

    is_complete = True

    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = websocket_url(url), token.strip()
        if not self._token:
            raise MidwordError(f"Reading the home needs a token. {NEW_TOKEN}")

    async def read(self) -> Home:
        async with connected(self._url, self._token) as connection:
            return await anext(Registries(connection).homes())

    async def follow(self) -> AsyncIterator[Home]:
        """Reconnects, unless the token is refused: Home Assistant bans those who keep trying."""
        pause = 0.0
        while True:
            try:
                async with connected(self._url, self._token) as connection:
                    async for home in Registries(connection).homes():
                        if pause:
                            log.info("Connected to Home Assistant again.")
                        pause = 0
                        yield home
            except UnreachableError as error:
                if not pause:
                    log.warning("%s Keeping the last names, and trying again.", error)
            pause = min(2 * pause or _FIRST_PAUSE, _LONGEST_PAUSE)
            await asyncio.sleep(pause)


class FileSource:
    """The YAML file at `path`."""

    is_complete = False  # it need only list what is spoken of by name

    def __init__(self, path: Path) -> None:
        self._path = path

    async def read(self) -> Home:
        return await asyncio.to_thread(read_home, self._path)

    async def follow(self) -> AsyncIterator[Home]:
        seen = None
        while True:
            # An editor may remove the file for a moment as it saves.
            with suppress(OSError):
                stat = self._path.stat()
                if seen != (seen := (stat.st_ino, stat.st_size, stat.st_mtime_ns)):
                    try:
                        yield await self.read()
                    except MidwordError as error:
                        log.warning("Keeping the last names. %s", error)
            await asyncio.sleep(_FILE_POLL_SECONDS)
