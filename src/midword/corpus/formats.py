"""Choose the reader for a file."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from midword.corpus.declarations import Declarations
from midword.corpus.files import read_text
from midword.corpus.jsonl_form import read_jsonl
from midword.corpus.messages import NotDataError
from midword.corpus.mix_form import read_mix
from midword.corpus.seq_form import LABELS, TAGS, TOKENS, read_seq
from midword.corpus.yaml_form import read_yaml
from midword.utterance import Utterance

_JSONL = re.compile(r'\s*\{[^\n]*"(text|schema)"\s*:', re.IGNORECASE)
_YAML = re.compile(r"(language|intents|slots|none) *:", re.IGNORECASE)
_TAGGED = re.compile(r"\S+[ \t]+(O|[BI]-\S+)", re.IGNORECASE)
_FILLED_LINE = re.compile(r"\S.*")


def read_file(path: Path, declared: Declarations) -> Iterable[tuple[Utterance, bool]]:
    """Each row of a file, and whether it is labelled."""
    if path.name == TOKENS:
        return _labelled(read_seq(path))
    if path.name in (TAGS, LABELS):
        raise NotDataError(f"{path}: it labels nothing. Put {TOKENS} beside it.")
    text = read_text(path)
    suffix = path.suffix.lower()
    head = [line[0].rstrip() for line in islice(_FILLED_LINE.finditer(text), 100)]
    if _JSONL.match(text):
        return read_jsonl(path, text, declared)
    # A suffix picks the reader that can best say what is wrong with a faulty file.
    if suffix in (".yml", ".yaml") or _is_yaml(head):
        return _labelled(read_yaml(path, text, declared))
    if suffix == ".conll" or _is_tagged(head):
        return _labelled(read_mix(path, text))
    if suffix == ".jsonl":
        return read_jsonl(path, text, declared)
    raise NotDataError(
        f"{path}: the format is not one that midword reads. Give YAML with `intents:`, "
        f"JSON Lines, `word TAG` lines, or a folder with {TOKENS}."
    )


def _is_yaml(head: list[str]) -> bool:
    first = next((line for line in head if not line.startswith(("#", "---"))), "")
    return bool(_YAML.match(first)) and not _TAGGED.fullmatch(first)


def _is_tagged(head: list[str]) -> bool:
    # Intent lines make up at most half of a sound file; a third leaves room for faults.
    return 3 * sum(bool(_TAGGED.fullmatch(line)) for line in head) >= len(head)


def _labelled(utterances: Iterable[Utterance]) -> Iterable[tuple[Utterance, bool]]:
    return ((utterance, True) for utterance in utterances)
