"""A data set in memory."""

from dataclasses import dataclass, field

from midword.schema import Schema
from midword.utterance import Utterance


@dataclass(frozen=True)
class Corpus:
    """Labelled utterances (one without frames is out of scope), and texts not yet labelled."""

    utterances: tuple[Utterance, ...] = ()
    schema: Schema = field(default_factory=Schema)
    unlabelled: tuple[str, ...] = ()
