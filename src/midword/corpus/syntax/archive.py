"""Open a zip, within limits."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from midword.errors import MidwordError

MOST_BYTES, MOST_FILES = 100_000_000, 50_000  # unpacked


@contextmanager
def open_zip(path: Path, what: str, remedy: str) -> Iterator[zipfile.ZipFile]:
    """The archive at `path`. Messages call it `what`, and give `remedy` if it is too large."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            # Reading stops at a member's declared size, so the declared sizes can be trusted.
            if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_BYTES:
                raise MidwordError(
                    f"{path}: the {what} holds over {MOST_BYTES // 10**6} MB or "
                    f"{MOST_FILES:,} files. {remedy}"
                )
            yield archive
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        raise MidwordError(f"{path}: cannot read the {what} ({error}). Export it again.") from None
