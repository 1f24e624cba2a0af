"""Bytes to text, and text to lines."""

import io
from pathlib import Path

import webencodings

from midword.corpus.syntax.messages import NotDataError
from midword.errors import MidwordError

# Such a file is meant as text, so a wrong encoding stops the command even in a folder.
_TEXT_SUFFIXES = (".txt", ".tab", ".csv", ".tsv", ".md", ".json", ".jsonl", ".yml", ".yaml", ".lu")


def read_text(path: Path) -> str:
    """The text of the file at `path`. See `decode`."""
    try:
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise unreadable(error, path) from None


def decode(data: bytes, path: Path) -> str:
    """`data` as UTF-8, or as its byte-order mark says, with every line end turned into `\\n`.

    `path` names the file in messages.
    """
    remedy = 'Save it as UTF-8; in Excel, as "CSV UTF-8".'
    refusal = MidwordError if path.suffix.lower() in _TEXT_SUFFIXES else NotDataError
    try:
        decoded, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(
            f"{path}:{line}: the file is not UTF-8 text. It may be Windows-1252, or another "
            f"encoding that cannot be told from it. {remedy}"
        ) from None
    text = io.StringIO(decoded, newline=None).read()
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refusal(
            f"{path}:{line}: the file is binary, or UTF-16 without a byte-order mark. {remedy}"
        )
    if not text.strip():
        raise NotDataError(f"{path}: the file is empty. Add examples to it, or leave it out.")
    return text


def split_lines(text: str) -> list[str]:
    """The lines of `text`, without their ends."""
    # Not `splitlines`, which also breaks at characters that may be part of an utterance.
    return text.removesuffix("\n").split("\n")


def unreadable(error: OSError, path: Path) -> MidwordError:
    """The message for an `error` met while reading `path`."""
    cause = (error.strerror or "cannot be read").lower()
    return MidwordError(f"{error.filename or path}: {cause}. Check the path and its permissions.")
