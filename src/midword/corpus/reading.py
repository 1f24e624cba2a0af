"""Read files and folders as one corpus, whole or by split."""

import os
from collections.abc import Sequence
from pathlib import Path

from midword.corpus.corpus import Corpus
from midword.corpus.declarations import Declarations
from midword.corpus.files import read_text
from midword.corpus.folders import Source, find_sources
from midword.corpus.formats import read_file
from midword.corpus.jsonl_form import read_jsonl
from midword.corpus.messages import NotDataError, log
from midword.errors import MidwordError
from midword.utterance import Utterance

Paths = Sequence[str | os.PathLike[str]]


def read(paths: Paths) -> Corpus:
    """Everything in the given files and folders, whatever its split."""
    corpus = _merge([source for sources in _find(paths).values() for source in sources])
    if corpus == Corpus():
        raise _no_examples(paths)
    return corpus


def read_training(paths: Paths) -> tuple[Corpus, Corpus | None]:
    """The training data, and the dev split if there is one. A test split is never opened."""
    found = [source for sources in _find(paths).values() for source in sources]
    named = {source.path.resolve() for source in found if source.split is None}
    held = [s for s in found if s.split in ("dev", "test") and s.path.resolve() not in named]
    train = _merge([source for source in found if source.split in (None, "train")])
    if held and not train.utterances:
        raise MidwordError(
            f"{_names(paths)}: there is a {held[0].split} split but no training data. "
            "Add a train split, or name the file to train on."
        )
    if not train.utterances:
        raise _no_examples(paths)
    if tests := [str(source.path) for source in held if source.split == "test"]:
        log.info(f"Left for testing: {', '.join(tests)}")
    dev = _merge([source for source in held if source.split == "dev"])
    return train, dev if dev.utterances else None


def read_test(paths: Paths) -> Corpus:
    """The test split of each folder that has splits, and all of anything else."""
    chosen: list[Source] = []
    for path, sources in _find(paths).items():
        tests = [source for source in sources if source.split == "test"]
        if not tests and any(source.split for source in sources):
            raise MidwordError(
                f"{path}: the folder has splits but no test split. "
                "Add one, or name the file or sub-folder to evaluate on."
            )
        chosen += tests or sources
    corpus = _merge(chosen)
    if not corpus.utterances:
        raise _no_examples(paths)
    return corpus


def read_predictions(path: str | os.PathLike[str]) -> list[Utterance]:
    """Any system's predictions, one per row. A refused or unlabelled row has no frames."""
    file = Path(path)
    rows = [row for row, _ in read_jsonl(file, read_text(file), Declarations())]
    if not rows:
        raise MidwordError(f"{file}: there are no predictions. Write one row per utterance.")
    return rows


def _find(paths: Paths) -> dict[Path, list[Source]]:
    # `Path("")` is the current folder, which an unset shell variable should not select.
    if not paths or "" in paths:
        raise MidwordError("No path to the data was given. Name a file or a folder.")
    return {path: find_sources(path) for path in map(Path, paths)}


def _merge(sources: Sequence[Source]) -> Corpus:
    declared = Declarations()
    rows: list[tuple[Utterance, bool]] = []
    done: set[Path] = set()
    for path, _, optional in sources:
        if path.resolve() in done:
            continue
        try:
            rows += read_file(path, declared)
            done.add(path.resolve())
        except NotDataError as error:
            if not optional:
                raise
            log.warning(f"Skipped {error}")
    return Corpus(
        tuple(row for row, labelled in rows if labelled),
        declared.schema(),
        tuple(row.text for row, labelled in rows if not labelled),
    )


def _no_examples(paths: Paths) -> MidwordError:
    return MidwordError(
        f"{_names(paths)}: there are no labelled examples. "
        "List some under `intents:` in a YAML file, or give JSON Lines rows their 'frames'."
    )


def _names(paths: Paths) -> str:
    return ", ".join(os.fspath(path) for path in paths)
