"""Choose the reader for a file."""

import re
from collections.abc import Iterable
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
_YAML = re.compile(r"^(intents|slots|none) *: *($|[#{\[|])", re.IGNORECASE | re.MULTILINE)
_TAGGED = re.compile(r"^[ \t]*\S+[ \t]+(O|[BI]-\S+)[ \t]*$", re.IGNORECASE | re.MULTILINE)


def read_file(path: Path, declared: Declarations) -> Iterable[tuple[Utterance, bool]]:
    """Each row of a file, and whether it is labelled."""
    if path.name == TOKENS:
        return _labelled(read_seq(path))
    if path.name in (TAGS, LABELS):
        raise NotDataError(f"{path}: it labels nothing. Put {TOKENS} beside it.")
    text = read_text(path)
    suffix = path.suffix.lower()
    if _JSONL.match(text):
        return read_jsonl(path, text, declared)
    # A suffix picks the reader that can best say what is wrong with a faulty file.
    if _YAML.search(text) or suffix in (".yml", ".yaml"):
        return _labelled(read_yaml(path, text, declared))
    if _TAGGED.search(text) or suffix == ".conll":
        return _labelled(read_mix(path, text))
    if suffix == ".jsonl":
        return read_jsonl(path, text, declared)
    raise NotDataError(
        f"{path}: the format is not one that midword reads. Give YAML with `intents:`, "
        f"JSON Lines, `word TAG` lines, or a folder with {TOKENS}."
    )


def _labelled(utterances: Iterable[Utterance]) -> Iterable[tuple[Utterance, bool]]:
    return ((utterance, True) for utterance in utterances)
