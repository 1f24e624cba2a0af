"""Bytes to text, and text to lines."""

from pathlib import Path

from midword.corpus.syntax.messages import NotDataError
from midword.errors import MidwordError


def read_text(path: Path) -> str:
    """A file's text, with every line end turned into `\\n`."""
    remedy = "Save it as plain text in UTF-8."
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise unreadable(error, path) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise NotDataError(f"{path}:{line}: the file is not UTF-8 text. {remedy}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise NotDataError(f"{path}:{line}: the file is binary or UTF-16. {remedy}")
    if not text.strip():
        raise NotDataError(f"{path}: the file is empty. Add examples to it, or leave it out.")
    return text


def split_lines(text: str) -> list[str]:
    # Not `splitlines`, which also breaks at characters that may be part of an utterance.
    return text.removesuffix("\n").split("\n")


def unreadable(error: OSError, path: Path) -> MidwordError:
    cause = (error.strerror or "cannot be read").lower()
    return MidwordError(f"{error.filename or path}: {cause}. Check the path and its permissions.")
