"""The JSON Lines file of `--data`, which the playground shares with the user."""

import io
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import webencodings
from filelock import FileLock
from pydantic import ValidationError

from midword.corpus.declarations import Declarations
from midword.corpus.formats.jsonl import read_jsonl
from midword.corpus.syntax.files import read_text
from midword.errors import MidwordError
from midword.serving.playground.examples import Example, sentence_id
from midword.utterance import json_line

_LOCK_SECONDS = 10  # to wait for another server that writes to the same file
_ATTEMPTS = 3  # at a change, while another program keeps writing to the file


class DataFileError(MidwordError):
    """The file cannot be read, or cannot take a change. It becomes a 409."""


class DataFile:
    """Adds and removes the playground's rows, and keeps every other line byte for byte.

    The file at `path` is read anew each time, since the user may edit it, and is made at the first
    row. It takes at most `limit` of the playground's rows.
    """

    def __init__(self, path: Path, limit: int) -> None:
        if path.suffix.lower() != ".jsonl":
            raise MidwordError(
                f"{path}: the playground writes JSON Lines. Name a .jsonl file, and train on it "
                "together with your other data."
            )
        self.name, self._limit = path.name, limit
        self._path = path.resolve()  # so that a link stays a link
        if not self._path.parent.is_dir():
            raise MidwordError(f"{path}: its folder does not exist. Make it, or name another file.")
        if self._path.exists() and not self._path.is_file():
            raise MidwordError(f"{path} is not a plain file. Name another.")
        # A fault shows now, and not after the first correction has been made.
        with self._locked():
            if any(line.strip() for line in self._decode(self._read())[0]):
                list(read_jsonl(path, read_text(path), Declarations()))

    def examples(self) -> list[Example]:
        """The playground's rows, the oldest first."""
        with self._explained():
            lines, _ = self._decode(self._read())
        return [example for example in map(_kept, lines) if example]

    def add(self, example: Example) -> None:
        """Append `example`, in place of an earlier correction of the same sentence."""
        identity = sentence_id(example.text)

        def edit(lines: list[str]) -> list[str]:
            for number, line in enumerate(lines, 1):
                if not _kept(line) and _labelled_sentence(line) == identity:
                    raise DataFileError(
                        f"{self.name}:{number} already labels this sentence, and the playground "
                        "leaves your own rows alone. Change or remove that line."
                    )
            ending = next((line[len(line.rstrip("\r\n")) :] for line in lines), "") or "\n"
            lines = _without(lines, identity)
            if sum(bool(_kept(line)) for line in lines) >= self._limit:
                raise DataFileError(
                    f"{self.name} holds {self._limit:,} corrections, which is the limit. "
                    "Remove some, or serve with another file."
                )
            if lines and not lines[-1].endswith(("\n", "\r")):
                lines[-1] += ending
            return [*lines, json_line(example.to_row()) + ending]

        self._change(edit)

    def remove(self, identity: str) -> None:
        """Remove the playground's row whose `sentence_id` is `identity`, if there is one."""
        self._change(lambda lines: _without(lines, identity))

    def _change(self, edit: Callable[[list[str]], list[str]]) -> None:
        with self._locked():
            for _ in range(_ATTEMPTS):
                before = self._read()
                lines, encode = self._decode(before)
                after = encode("".join(edit(lines)))
                if after == before or self._replace(before, after):
                    return
        raise DataFileError(f"Another program keeps writing to {self.name}. Try again.")

    def _replace(self, before: bytes, after: bytes) -> bool:
        """Put `after` in the file in one step, unless it no longer holds `before`."""
        # The copy is hidden, so that training passes over one that a crash left behind.
        descriptor, name = tempfile.mkstemp(prefix=f".{self.name}.", dir=self._path.parent)
        copy = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(after)
                file.flush()
                os.fsync(descriptor)
            if self._path.exists():
                _copy_access(self._path, copy)
            if self._read() != before:  # an editor takes no notice of our lock
                return False
            copy.replace(self._path)
        finally:
            copy.unlink(missing_ok=True)
        _sync_folder(self._path.parent)
        return True

    def _read(self) -> bytes:
        with suppress(FileNotFoundError):
            return self._path.read_bytes()
        return b""

    def _decode(self, data: bytes) -> tuple[list[str], Callable[[str], bytes]]:
        """The lines of `data` with their ends, and a function that encodes text as `data` is."""
        text, encoding = webencodings.decode(data, "utf-8", errors="strict")
        byte_order_mark = data.removesuffix(text.encode(encoding.name))
        lines = io.StringIO(text, newline="").readlines()
        return lines, lambda text: byte_order_mark + text.encode(encoding.name)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        lock = FileLock(self._path.with_name(f".{self._path.name}.lock"), _LOCK_SECONDS)
        with self._explained(), lock:
            # Renaming a copy over the file would get round its permissions.
            if self._path.exists() and not os.access(self._path, os.W_OK):
                raise DataFileError(f"{self.name} is read-only. Allow writing, or name another.")
            yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise DataFileError(f"{self.name} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise DataFileError(
                f"Cannot use {self.name}: {error.strerror or 'it is locked'}. It is unchanged. "
                "Check the permissions and the free space of its folder."
            ) from None


def _kept(line: str) -> Example | None:
    """The row on `line` if the playground wrote it. One that the user added to is theirs."""
    with suppress(ValidationError):
        return Example.model_validate_json(line)
    return None


def _without(lines: list[str], identity: str) -> list[str]:
    return [line for line in lines if not (row := _kept(line)) or sentence_id(row.text) != identity]


def _labelled_sentence(line: str) -> str | None:
    """The `sentence_id` of the row on `line`, if it has frames or calls."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        row = json.loads(line)
        if row.get("frames") is not None or row.get("calls") is not None:
            return sentence_id(row["text"])
    return None


def _copy_access(source: Path, target: Path) -> None:
    if hasattr(os, "chown"):  # a server that runs as root must not take the file from its owner
        with suppress(PermissionError):
            os.chown(target, source.stat().st_uid, source.stat().st_gid)
    shutil.copymode(source, target)


def _sync_folder(folder: Path) -> None:
    """Make a renaming in `folder` outlast a power cut. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
