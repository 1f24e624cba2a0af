"""Find the files under a path, and the split that each belongs to, without opening any."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from midword.corpus.dataset import Split
from midword.corpus.formats.seq import LABELS, TAGS, TOKENS
from midword.corpus.importers.dialogflow import AGENT
from midword.corpus.syntax.files import unreadable
from midword.corpus.syntax.messages import log

_SPLITS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "dev": "dev",
    "val": "dev",
    "valid": "dev",
    "validation": "dev",
    "test": "test",
    "tests": "test",
    "testing": "test",
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ABOUT = re.compile(r"(licen[cs]e|readme|copying)([.-][\w.-]*)?", re.IGNORECASE)
_DATA_SUFFIXES = (".yml", ".yaml", ".jsonl", ".conll", ".csv", ".tsv", ".lu")


class Source(NamedTuple):
    path: Path
    split: Split | None = None
    optional: bool = False  # it merely lies in a folder, and need not be data


def find_sources(path: Path) -> list[Source]:
    try:
        if not path.is_dir():
            path.stat()
            return [Source(_leader(path))]
        files = dict.fromkeys(_leader(file) for file in _walk(path, ()))
    except OSError as error:
        raise unreadable(error, path) from None
    return [Source(file, split_of(file.relative_to(path)), not _is_data(file)) for file in files]


def _walk(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:  # a link back up the tree
        return
    for path in _contents(folder):
        if path.name.startswith(".") or (_ABOUT.fullmatch(path.name) and not _is_data(path)):
            continue
        if path.is_dir():
            yield from _walk(path, (*above, real))
        elif path.is_file():
            yield path
        else:
            log.warning(f"Skipped {path}: it is a broken link or a special file.")


def _contents(folder: Path) -> list[Path]:
    """What to read of a folder. Other tools' projects also hold code, models and credentials."""
    paths = sorted(folder.iterdir())
    names = {path.name for path in paths}
    if names >= {AGENT, "intents"}:
        return [folder / AGENT]
    if names >= {"config.yml", "data"} and names & {"domain.yml", "domain"}:
        return [p for p in paths if p.name in ("config.yml", "data", "tests") or "nlu" in p.name]
    return paths


def _leader(path: Path) -> Path:
    """`seq.in` stands for the files that are read with it."""
    if path.name in (TAGS, LABELS) and path.with_name(TOKENS).exists():
        return path.with_name(TOKENS)
    return path


def _is_data(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix == ".txt":
        return split_of(Path(path.name)) is not None
    return suffix in _DATA_SUFFIXES or path.name in (TOKENS, TAGS)


def split_of(relative: Path) -> Split | None:
    """The outermost name with a split in it decides, by its last: `test_drive_train.yml`."""
    for name in relative.parts:
        for word in reversed(_WORD.findall(name)):
            if split := _SPLITS.get(word.lower()):
                return split
    return None
