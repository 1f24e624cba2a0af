"""Paths that can be asked for without importing torch."""

from pathlib import Path


def progress_folder(out: Path) -> Path:
    """Where an unfinished run for the model folder `out` keeps its progress."""
    out = out.resolve()
    return out.with_name(f".{out.name}.unfinished")
