"""The form of MixATIS and MixSNIPS: `word tag` lines, a line of intents, a blank line."""

from collections.abc import Iterator
from pathlib import Path

from midword.corpus.formats.labels import split_intents
from midword.corpus.formats.tokens import INTENT_JOINERS, join_tokens, read_tag, split_fields
from midword.corpus.syntax.files import split_lines
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError
from midword.utterance import Utterance


def read_mix(path: Path, text: str) -> list[Utterance]:
    """The utterances in the `word TAG` lines of `text`, from the file at `path`."""
    name = str(path)
    utterances = []
    without_intents = []
    # Most lines recur, so each is split and checked once.
    word_of: dict[str, str] = {}
    tag_of: dict[str, str] = {}
    for first, lines in blocks(text):
        intents = []
        if len(lines) > 1 and len(split_fields(lines[-1])) == 1:
            label = lines.pop()
            intents = split_intents(label, INTENT_JOINERS, f"{name}:{first + len(lines)}")
        else:
            without_intents.append(first)
        for number, line in enumerate(lines, first):
            if line not in tag_of:
                word_of[line], tag_of[line] = _pair(line, f"{name}:{number}")
        tokens, tags = [word_of[line] for line in lines], [tag_of[line] for line in lines]
        utterances.append(join_tokens(tokens, tags, intents, f"{name}:{first}"))
    # Legal, but also what a stray blank line or a forgotten last tag looks like.
    if 0 < len(without_intents) < len(utterances):
        log.warning(
            f"{name}:{without_intents[0]}: {len(without_intents)} of {len(utterances)} rows, this "
            "one first, have no intent line and are read as having no intent. If that is not "
            "meant, look for a stray blank line or a missing intent or tag."
        )
    return utterances


def blocks(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each run of filled lines in `text`, with the number of its first line."""
    block: list[str] = []
    for number, line in enumerate([*split_lines(text), ""], 1):
        if line and not line.isspace():
            block.append(line)
        elif block:
            yield number - len(block), block
            block = []


def _pair(line: str, where: str) -> tuple[str, str]:
    fields = split_fields(line)
    if len(fields) != 2:
        raise MidwordError(
            f"{where}: expected a word and its tag, found {quote(line)}. Write one `word TAG` "
            "pair a line, then the intents joined by # without spaces, and only then a blank line."
        )
    return fields[0], read_tag(fields[1], where)
