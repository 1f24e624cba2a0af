"""Read files and folders as one corpus, whole or by split."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from midword.alignment import needs_aligning
from midword.corpus.dataset import Corpus, Row, Split
from midword.corpus.declarations import Declarations
from midword.corpus.discovery import Source, find_sources, split_of
from midword.corpus.formats.detect import read_file
from midword.corpus.formats.jsonl import read_jsonl
from midword.corpus.held_out import check_intents, report_untrained, settle_splits
from midword.corpus.lint import Finding, find_faults
from midword.corpus.llm.definitions import declare_tools
from midword.corpus.llm.marking import mark_calls, report_unwritten, without_unsaid_defaults
from midword.corpus.syntax.files import read_text
from midword.corpus.syntax.messages import NotDataError, log
from midword.corpus.templates.sampling import sample_templates
from midword.errors import MidwordError
from midword.schema import Schema
from midword.utterance import Utterance

Paths = Sequence[str | os.PathLike[str]]
_HELD_OUT: tuple[Split, ...] = ("dev", "test")


def read(paths: Paths, align: bool = False) -> Corpus:
    """Everything in the files and folders at `paths`, whatever its split.

    With `align`, rows of calls have their slots marked or are left out, as for training.
    """
    rows, declared = _gather(_sources(paths))
    corpus = _corpus(rows, declared)
    if align:
        corpus = mark_calls(corpus, declared)
    if not (corpus.utterances or corpus.unlabelled or corpus.schema.intents):
        raise _no_examples(paths)
    return corpus


def read_training(paths: Paths, unwritten: bool = False) -> tuple[Corpus, Corpus | None]:
    """The training data in `paths`, and the dev split if there is one. Never a test split.

    Rows of calls have their slots marked. With `unwritten`, intents need no examples yet.
    """
    found = settle_splits(_sources(paths), _HELD_OUT)
    named = {source.path.resolve() for source in found if source.split is None}
    held = [s for s in found if s.split in _HELD_OUT and s.path.resolve() not in named]
    rows, declared = _gather([source for source in found if source.split in (None, "train")])
    train = _corpus([row for row in rows if row.split in (None, "train")], declared)
    train = mark_calls(train, declared)
    if unwritten and train.schema.intents:
        return train, None
    report_unwritten(train, _names(paths))
    if held and not train.utterances:
        raise MidwordError(
            f"{_names(paths)}: there is a {held[0].split} split but no training data. "
            "Add a train split, or name the file to train on."
        )
    if not train.utterances:
        raise _no_examples(paths)
    check_intents(held, train.utterances)
    if tests := [str(source.path) for source in held if source.split == "test"]:
        log.info(f"Left for testing: {', '.join(tests)}")
    if tested := sum(row.split == "test" for row in rows):
        log.info(f"Left for testing: {tested} rows that their file marks so.")
    dev_rows, own = _gather([source for source in held if source.split == "dev"], train.schema)
    dev = _corpus([*dev_rows, *(row for row in rows if row.split == "dev")], own)
    if any(map(needs_aligning, dev.utterances)):  # through the lists and types of the model
        dev = mark_calls(replace(dev, schema=train.schema), declared)
    report_untrained("dev", dev.utterances, train.utterances)
    report_untrained("test", (r.utterance for r in rows if r.split == "test"), train.utterances)
    return train, dev if dev.utterances else None


def read_test(paths: Paths) -> Corpus:
    """Of `paths`, the test split of each folder that has splits, and all of anything else."""
    chosen: list[Source] = []
    for path, found in _find(paths).items():
        sources = settle_splits(found, ("train", "dev", "test"))
        tests = [source for source in sources if source.split == "test"]
        if not tests and any(source.split for source in sources):
            raise MidwordError(
                f"{path}: the folder has splits but no test split. "
                "Add one, or name the file or sub-folder to evaluate on."
            )
        chosen += tests or sources
    rows, declared = _gather(chosen, tests_only=True)
    corpus = without_unsaid_defaults(_corpus(rows, declared))
    if not corpus.utterances:
        raise _no_examples(paths)
    return corpus


def check(paths: Paths) -> list[Finding]:
    """The faults in the data at `paths`. Here a named file's own name gives its split too."""
    sources = [source._replace(split=split_of(source.name)) for source in _sources(paths)]
    found, declared = _gather(settle_splits(sources, _HELD_OUT))
    data = mark_calls(_corpus(found, declared), declared)
    report_unwritten(data, _names(paths))
    if not data.utterances:
        raise _no_examples(paths)
    held = {(row.utterance.origin, row.utterance.text) for row in found if row.split in _HELD_OUT}
    train = [row for row in data.utterances if (row.origin, row.text) not in held]
    held_out = [row for row in data.utterances if (row.origin, row.text) in held]
    return find_faults(train or held_out, held_out if train else [], data.schema.base_language)


def read_predictions(path: str | os.PathLike[str]) -> list[Utterance]:
    """Any system's predictions at `path`. A refused or unlabelled row has no frames."""
    file = Path(path)
    rows = [row.utterance for row in read_jsonl(file, read_text(file), Declarations())]
    if not rows:
        raise MidwordError(f"{file}: there are no predictions. Write one row per utterance.")
    return rows


def _find(paths: Paths) -> dict[Path, list[Source]]:
    # `Path("")` is the current folder, which an unset shell variable should not select.
    if not paths or "" in paths:
        raise MidwordError("No path to the data was given. Name a file or a folder.")
    found = {path: find_sources(path) for path in map(Path, paths)}
    if empty := [path for path, sources in found.items() if not sources]:
        raise _no_examples(empty)
    return found


def _sources(paths: Paths) -> list[Source]:
    return [source for sources in _find(paths).values() for source in sources]


def _gather(
    sources: Sequence[Source], known: Schema | None = None, tests_only: bool = False
) -> tuple[list[Row], Declarations]:
    """`known` has more slots for templates to fill, besides those that the `sources` declare."""
    splits: list[Split | None] = []  # of each template
    declared = Declarations()
    rows: list[Row] = []
    done: set[Path] = set()
    seen: set[tuple[str, ...]] = set()
    for path, split, optional, folder in sources:
        if path.resolve() in done:
            continue
        try:
            found = list(read_file(path, declared, folder))
            # A file that another refers to may also be read on its own.
            found = [row for row in found if _identity(row) not in seen]
            seen.update(map(_identity, found))
            if tests_only:  # of a file that marks some of its own rows for testing
                found = [row for row in found if row.split == "test"] or found
            rows += (row if row.split else row._replace(split=split) for row in found)
            done.add(path.resolve())
            splits += [split] * (len(declared.templates) - len(splits))
        except NotDataError as error:
            if not optional:
                raise
            log.warning(f"Skipped {error}")
    declare_tools(declared)
    if declared.templates:
        examples = [row.utterance for row in rows]
        schema = declared.schema(examples)
        schema = replace(schema, slots=(known.slots if known else {}) | schema.slots)
        drawn = sample_templates(declared.templates, declared.rules, schema, examples)
        rows += (Row(u, split=split) for own, split in zip(drawn, splits, strict=True) for u in own)
    return rows, declared


def _identity(row: Row) -> tuple[str, ...]:
    return row.utterance.origin, *(frame.intent or "" for frame in row.utterance.frames)


def _corpus(rows: Sequence[Row], declared: Declarations) -> Corpus:
    examples = tuple(row.utterance for row in rows if row.labelled)
    unlabelled = tuple(row.utterance.text for row in rows if not row.labelled)
    return Corpus(examples, declared.schema(examples), unlabelled, declared.tools)


def _no_examples(paths: Paths) -> MidwordError:
    return MidwordError(
        f"{_names(paths)}: there are no labelled examples. "
        "List some under `intents:` in a YAML file, or give JSON Lines rows 'frames' or 'calls'."
    )


def _names(paths: Paths) -> str:
    return ", ".join(os.fspath(path) for path in paths)
