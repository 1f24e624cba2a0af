"""Putting a new model in place without ever harming what is there."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from midword.errors import MidwordError
from midword.runtime.manifest import MANIFEST

_SYSTEM_FILES = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check_writable(out: Path) -> None:
    """Raise now what `replacing` would raise only after training."""
    with _explained(out):
        _work_folder(out, MANIFEST).rmdir()


@contextmanager
def replacing(out: Path, manifest: str = MANIFEST) -> Iterator[Path]:
    """Give an empty folder to fill, which becomes `out` only if the block ends well.

    `manifest` is the file that lists the `files` of a model that may be replaced.
    """
    with _explained(out):
        target, work = out.resolve(), _work_folder(out, manifest)
        new, old = work / "new", work / "old"
        try:
            new.mkdir()
            yield new
            _check(out, manifest)
            if target.exists():
                target.rename(old)
            new.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
            shutil.rmtree(work)


def _work_folder(out: Path, manifest: str) -> Path:
    """Beside the target, so that moving the model there is a rename."""
    _check(out, manifest)
    target = out.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix=f".{target.name}-", dir=target.parent))


@contextmanager
def _explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MidwordError(
            f"Cannot write the model to {out}: {error.strerror or error}. Free some space or "
            "choose another folder; any model that was there is unchanged."
        ) from error


def _check(out: Path, manifest: str) -> None:
    if not out.exists():
        return
    advice = "Choose a new or empty folder for the model."
    if not out.is_dir():
        raise MidwordError(f"{out} is a file. {advice}")
    if out.resolve() == Path.cwd():
        raise MidwordError(f"{out} is the current folder, which cannot be replaced. {advice}")
    names = {path.name for path in out.iterdir()} - _SYSTEM_FILES
    if not names:
        return
    try:
        own = {manifest, *json.loads((out / manifest).read_bytes())["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise MidwordError(f"{out} is not a model, so it is not replaced. {advice}") from None
    if others := sorted(names - own):
        raise MidwordError(
            f"{out} holds {others[0]}, which is no part of the model and would be lost. "
            "Move it out, or choose another folder."
        )
