"""A data set in memory."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from midword.corpus.tools import Tool
from midword.schema import Schema
from midword.utterance import Utterance

Split = Literal["train", "dev", "test"]
SPLIT_WORDS: dict[str, Split] = {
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


class Row(NamedTuple):
    """An utterance as a reader gives it. One that is not `labelled` is only a text."""

    utterance: Utterance
    labelled: bool = True
    split: Split | None = None  # where the file itself says


class Template(NamedTuple):
    """A template as typed, with its intents and its `file:line`."""

    intents: tuple[str, ...]
    text: str
    where: str


@dataclass(frozen=True)
class Corpus:
    """Labelled utterances (one without frames is out of scope), and texts not yet labelled."""

    utterances: tuple[Utterance, ...] = ()
    schema: Schema = field(default_factory=Schema)
    unlabelled: tuple[str, ...] = ()
    tools: dict[str, Tool] = field(default_factory=dict, compare=False, repr=False)
