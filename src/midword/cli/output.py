"""The standard streams while a command runs. Whatever a command prints or logs passes here."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

from midword.errors import MidwordError

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LAYOUT = "\n\t"


def escape(text: str, keep: str = "") -> str:
    """Spell out control characters, but for those in `keep`, so that none drives a terminal.

    The spelling is JSON's, so a line of JSON still reads back as the same text.
    """
    return _CONTROL.sub(lambda c: c[0] if c[0] in keep else f"\\u{ord(c[0]):04x}", text)


class _GuardedStream:
    """A stream that escapes what is written to it, and goes quiet when its reader has left."""

    def __init__(self, stream: TextIO, holds_results: bool) -> None:
        self.unread = False
        self._stream, self._holds_results = stream, holds_results

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        rest = text.removeprefix("\r")  # with which a progress bar redraws its line
        self.write_unescaped(text[: len(text) - len(rest)] + escape(rest, _LAYOUT))
        return len(text)

    def write_unescaped(self, text: str) -> None:
        self._attempt(self._stream.write, text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except OSError as error:
            self.unread = True
            # What is still buffered would fail again when Python exits.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self._stream.fileno())
            os.close(nowhere)
            if self._holds_results and not isinstance(error, ConnectionError):
                raise MidwordError(
                    f"Cannot write the output: {error.strerror}. It is incomplete. Free some "
                    "space, or send it elsewhere."
                ) from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Make the output streams UTF-8, and safe for a terminal.

    A closed pipe does not end a command, whose work and exit code may still be wanted.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A stream is None if it was closed before the program started.
    results: Any = _GuardedStream(sys.stdout or io.StringIO(), holds_results=True)
    messages: Any = _GuardedStream(sys.stderr or io.StringIO(), holds_results=False)
    with redirect_stdout(results), redirect_stderr(messages):
        yield


def reader_left() -> bool:
    """Whether the output's pipe has closed, as after `head`, so that endless work can stop."""
    return isinstance(sys.stdout, _GuardedStream) and sys.stdout.unread


def print_coloured(text: str) -> None:
    """Print, at once, a `text` from `display`, which has escaped all but its own colours."""
    getattr(sys.stdout, "write_unescaped", sys.stdout.write)(f"{text}\n")
    sys.stdout.flush()
