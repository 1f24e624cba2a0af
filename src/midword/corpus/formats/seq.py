"""Parallel files, a line per utterance: tokens in `seq.in`, tags in `seq.out`, and `label`."""

from pathlib import Path

from midword.corpus.formats.labels import split_intents
from midword.corpus.formats.tokens import INTENT_JOINERS, join_tokens, read_tag, split_fields
from midword.corpus.syntax.files import read_text, split_lines
from midword.errors import MidwordError
from midword.utterance import Utterance

TOKENS, TAGS, LABELS = "seq.in", "seq.out", "label"


def read_seq(path: Path) -> list[Utterance]:
    """The utterances of the `seq.in` at `path`, labelled by the files beside it."""
    lines = split_lines(read_text(path).rstrip())
    tags_path, labels_path = path.with_name(TAGS), path.with_name(LABELS)
    tag_lines, labels = _beside(tags_path, len(lines)), _beside(labels_path, len(lines))
    if not tag_lines and not labels:
        raise MidwordError(f"{path}: nothing labels it. Put {TAGS}, {LABELS} or both beside it.")
    utterances = []
    for index, line in enumerate(lines):
        where, tags_where = f"{path}:{index + 1}", f"{tags_path}:{index + 1}"
        tokens = split_fields(line)
        fields = split_fields(tag_lines[index]) if tag_lines else []
        if tag_lines and len(fields) != len(tokens):
            raise MidwordError(
                f"{tags_where}: {len(fields)} tags for the {len(tokens)} words at {where}. "
                "Give each word one tag, and keep the files' lines in step."
            )
        label = labels[index].strip() if labels else ""
        if tokens:
            tags = [read_tag(field, tags_where) for field in fields]
            label_where = f"{labels_path}:{index + 1}"
            intents = split_intents(label, INTENT_JOINERS, label_where) if label else []
            utterances.append(join_tokens(tokens, tags, intents, where))
        elif label:
            raise MidwordError(
                f"{where}: no words for this line's label. Remove it from each file."
            )
    return utterances


def _beside(path: Path, count: int) -> list[str]:
    """The lines of a file that runs parallel to `seq.in`, or none if there is no such file."""
    if not path.exists():
        return []
    lines = split_lines(read_text(path))
    while len(lines) > count and not lines[-1].strip():
        lines.pop()
    if len(lines) != count:
        raise MidwordError(
            f"{path}:{min(len(lines), count) + 1}: the file has {len(lines)} lines and {TOKENS} "
            f"has {count}. Give each utterance one line in each file, counting blank lines."
        )
    return lines
