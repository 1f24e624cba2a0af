"""Parsers whose network is replaced by marks, so that its mistakes can be spelt out."""

import re
from datetime import datetime
from functools import cache

import numpy as np
import pytest

from benchmarks.common import ROOT
from midword import Parser, corpus
from midword.augment.example import collect_labels, to_example
from midword.calls import calls
from midword.runtime.labels import FIRST, JOINER, LATER, OTHER
from midword.runtime.manifest import Manifest
from midword.runtime.model import Model
from midword.runtime.subwords import PieceEncoder
from midword.schema import SlotLabel
from midword.text.words import split_words
from midword.training.data.wording import collect_wording
from midword.training.models.word_transformer import word_tokenizer
from midword.values import with_usage

RARE = {"thessaly", "tommorow"}  # every other word is a common one
MARK = re.compile(r"<(\w*|\+)> ?|\[(.*?)\]\((\w+)\)|([^<\[]+)")


class Marked:
    """Reads `<intent> words [value](slot)`.

    Each `<intent>` opens a command, `<>` opens other speech, and `<+>` opens joiners.
    """

    NOW = datetime.fromisoformat("2026-03-11T15:00+00:00")

    def __init__(self, *paths):
        data = corpus.read_training([ROOT / "benchmarks" / "domains" / each for each in paths])[0]
        examples = [to_example(row) for row in data.utterances]
        self.labels = labels = collect_labels(examples)
        schema = with_usage(data.schema, data.utterances)
        wording = collect_wording(examples, labels, schema)
        manifest = Manifest(labels, schema, (), (), 512, wording=wording)
        encoder = PieceEncoder(word_tokenizer(["a"]), (), ())
        encoder.knows = lambda word: word not in RARE
        self.parser = Parser(Model(manifest, encoder, self._revise, None, None))

    def _revise(self, ids, starts):
        """A stream asks about the last of the words that it has heard."""
        return self.rows[self.heard - len(starts) : self.heard]

    def text(self, marked):
        """The text without its marks, which the network will now give."""
        labels, text, rows, intent, edge = self.labels, "", [], None, OTHER
        for match in MARK.finditer(marked):
            if match[1] == "+":
                intent, edge = 0, JOINER
                continue
            if match[1] is not None:
                intent, edge = (labels.intents.index(match[1]), FIRST) if match[1] else (0, OTHER)
                continue
            text += match[2] or match[4]
            slot = labels.slots.index(SlotLabel(match[3])) if match[3] else None
            for place in range(len(split_words(match[2] or match[4]))):
                tags = labels.inside_tag if place else labels.begin_tag
                chosen = edge, 1, intent or 0, 0 if slot is None else tags(slot)
                rows.append(np.full(labels.width, -14, np.float32))
                rows[-1][
                    [g.start + at for g, at in zip(labels.groups, chosen, strict=True)]
                ] = -1e-3
                edge = LATER if edge == FIRST else edge
        self.rows, self.heard = np.array(rows), len(rows)
        return text

    def speak(self, marked, *streams, start=0):
        """The updates of the `streams` for each word, from the one at `start` on."""
        text = self.text(marked)
        for self.heard, word in enumerate(split_words(text)[start:], start + 1):
            yield [stream.update(text[: word.end]) for stream in streams]

    def parse(self, marked, **options):
        return self.parser.parse(self.text(marked), now=self.NOW, **options)

    def calls(self, marked):
        return [(call.intent, call.arguments) for call in calls(self.parse(marked).frames)]

    def reasons(self, marked):
        """Why it is passed on. It must give no frame."""
        result = self.parse(marked)
        assert not result.frames
        return [span.reason for span in result.unparsed]


@pytest.fixture(scope="session")
def marked():
    return cache(Marked)


@pytest.fixture(scope="session")
def house(marked):
    return marked("home.yml")


@pytest.fixture(scope="session")
def restaurant(marked):
    return marked("restaurant.yml")
