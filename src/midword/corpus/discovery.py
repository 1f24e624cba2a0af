"""Find the files under a path, and the split that each belongs to, without opening any."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from midword.corpus.dataset import SPLIT_WORDS, Split
from midword.corpus.formats.labels import bare_name
from midword.corpus.formats.seq import LABELS, TAGS, TOKENS
from midword.corpus.importers.dialogflow.agent import AGENT
from midword.corpus.syntax.files import unreadable
from midword.corpus.syntax.messages import log

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ABOUT = re.compile(r"(licen[cs]e|readme|copying)([.-][\w.-]*)?", re.IGNORECASE)
_DATA_SUFFIXES = (".yml", ".yaml", ".jsonl", ".conll", ".csv", ".tsv", ".lu")
# What editors, Office, merges and people leave beside a file, or rename one to.
_READ = r"txt|md|zip|ya?ml|jsonl?|conll|[ct]sv|lu|xlsx"
_BACKUP = re.compile(
    rf"""~\$.* | \#.*\# | .*~ | __MACOSX
    | .+ \. (bak|old|orig|swp|tmp) \d* (\.\w+)?
    | .+ \. ({_READ}) [._-] (?!({_READ}|{"|".join(SPLIT_WORDS)})$) [\w-]+  # a.csv.2, a.yml_off
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Source(NamedTuple):
    """A file to read."""

    path: Path
    split: Split | None = None
    optional: bool = False  # it merely lies in a folder, and need not be data
    folder: Path | None = None  # the one that the user gave, if the file was found in it

    @property
    def name(self) -> Path:
        """The part of the path that may name a split."""
        return self.path.relative_to(self.folder or self.path.parent)


def find_sources(path: Path) -> list[Source]:
    """The file at `path`, or the files under it if it is a folder."""
    try:
        if not path.is_dir():
            path.stat()
            return [Source(_leader(path))]
        files = dict.fromkeys(_leader(file) for file in _walk(path, ()))
    except OSError as error:
        raise unreadable(error, path) from None
    return [Source(f, split_of(f.relative_to(path)), not _is_data(f), path) for f in files]


def _walk(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    real = folder.resolve()
    if real in above:  # a link back up the tree
        return
    for path in _contents(folder):
        if path.name.startswith(".") or (_ABOUT.fullmatch(path.name) and not _is_data(path)):
            continue
        if _BACKUP.fullmatch(path.name):
            log.warning(f"Skipped {path}: it looks like a backup. Name it yourself to read it.")
        elif path.is_dir():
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


def split_of(relative: Path, intent: str | None = None) -> Split | None:
    """The split that the path `relative` names.

    The outermost name with a split in it decides, by its last: `test_drive_train.yml`. A name
    that is the file's only `intent`, as `speed_test.yml` may be, names no split.
    """
    for name in relative.parts:
        if intent and bare_name(intent) in (bare_name(name), bare_name(Path(name).stem)):
            continue
        for word in reversed(_WORD.findall(name)):
            if split := SPLIT_WORDS.get(word.lower()):
                return split
    return None


def names_only_a_split(relative: Path) -> bool:
    """Whether the name that decides the split of `relative` has no other word, as `test.txt`."""
    name = next((part for part in relative.parts if split_of(Path(part))), "")
    return Path(name).stem.lower() in SPLIT_WORDS
