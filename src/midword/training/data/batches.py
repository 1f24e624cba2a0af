"""Examples as numbers, and numbers as padded batches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from midword.augment.example import Example, forms
from midword.runtime.labels import FIRST, JOINER, LATER, NO_SLOT, OTHER, Labels
from midword.runtime.streaming.memory import NULL
from midword.runtime.subwords import PieceEncoder, Pieces
from midword.training.engine.device import Machine

IGNORE = -100  # the target at padding, which torch's losses skip
_SORTED_BATCHES = 80  # sorted by length together: more would pad less, and mix less

T = TypeVar("T")


class GoldCommand(NamedTuple):
    """A labelled command: the words from `start` up to `end`, and its intents' indices."""

    start: int
    end: int
    intents: list[int]


class Encoded(NamedTuple):
    """An example as numbers. The first three fields have an entry for each word."""

    pieces: list[Pieces]
    edges: list[int]  # columns of the edge group
    slots: list[int]  # columns of the slot group
    commands: list[GoldCommand]
    finished: bool = True  # else the speaker is still going
    forms: Sequence[str] = ()  # for a teacher, which has its own tokenizer

    @property
    def tokens(self) -> int:
        """The number of pieces, without special tokens."""
        return sum(map(len, self.pieces))

    def prefix(self, length: int) -> "Encoded":
        """The first `length` words."""
        commands = [
            each._replace(end=min(each.end, length))
            for each in self.commands
            if each.start < length
        ]
        return Encoded(self.pieces[:length], self.edges[:length], self.slots[:length], commands)


@dataclass
class Targets:
    """What each word should be labelled; IGNORE marks padding."""

    edges: Tensor  # [batch, words]
    slots: Tensor  # [batch, words]
    intents: Tensor  # [batch, words, intents]: 1 for each intent of the word's command


class Batcher:
    """Encodes examples with a model's labels and tokenizer, and pads them into tensors."""

    def __init__(self, labels: Labels, encoder: PieceEncoder, machine: Machine) -> None:
        self.labels = labels
        self.encoder = encoder
        self.device = machine.device
        self._few_shapes = machine.bf16  # a CPU compiles its bf16 kernels for each shape
        self._intents = {intent: index for index, intent in enumerate(labels.intents)}
        self._slots = {slot: index for index, slot in enumerate(labels.slots)}

    def encode(self, example: Example, finished: bool = True) -> Encoded:
        """`example` as numbers. Unless `finished`, the reviser reads it without a closing token.

        Labels that training lacks, which only dev data has, count as no label.
        """
        edges: list[int] = []
        slots: list[int] = []
        commands = []
        for segment in example:
            start = len(slots)
            for span in segment.spans:
                slot = self._slots.get(span.slot) if span.slot else None
                if slot is None:
                    slots += [NO_SLOT] * len(span.words)
                else:
                    slots.append(self.labels.begin_tag(slot))
                    slots += [self.labels.inside_tag(slot)] * (len(span.words) - 1)
            length = len(slots) - start
            if segment.intents:
                edges += [FIRST] + [LATER] * (length - 1)
                known = {self._intents[i] for i in segment.intents if i in self._intents}
                commands.append(GoldCommand(start, len(slots), sorted(known)))
            else:
                edges += [JOINER if segment.joins else OTHER] * length
        words = forms(example)
        return Encoded(self.encoder.split(words), edges, slots, commands, finished, words)

    def sequences(self, items: Sequence[Encoded]) -> tuple[Tensor, Tensor, Tensor]:
        """The reviser's inputs: ids and mask [batch, tokens], and word starts [batch, words]."""
        return self.padded([self.encoder.sequence(item.pieces, item.finished) for item in items])

    def padded(
        self, pairs: Sequence[tuple[Sequence[int], Sequence[int]]]
    ) -> tuple[Tensor, Tensor, Tensor]:
        """`sequences`, from `pairs` of a text's token ids and its words' starts."""
        longest = max(len(ids) for ids, _ in pairs)
        if self._few_shapes:  # round the length up
            longest += -longest % (2 if longest <= 32 else 8 if longest <= 128 else 1)
        ids = self.pad([ids for ids, _ in pairs], -1, longest)
        return ids.clamp(min=0), (ids >= 0).long(), self.pad([starts for _, starts in pairs], 0)

    def bags(self, items: Sequence[Encoded], delay: int) -> tuple[Tensor, Tensor]:
        """The first pass's inputs: all pieces [pieces], and each word's offset [batch, steps].

        Each item is followed by `delay` padding words.
        """
        rows = [item.pieces + [NULL] * delay for item in items]
        longest = max(map(len, rows))
        lengths = [[*map(len, row), *[0] * (longest - len(row))] for row in rows]
        sizes = torch.tensor(lengths, device=self.device)
        pieces = list(chain.from_iterable(chain.from_iterable(rows)))
        offsets = sizes.flatten().cumsum(0).view_as(sizes) - sizes
        return torch.tensor(pieces, device=self.device), offsets

    def targets(self, items: Sequence[Encoded]) -> Targets:
        """The gold labels of `items`, padded."""
        edges = self.pad([item.edges for item in items], IGNORE)
        intents = np.zeros((*edges.shape, len(self._intents)), np.float32)
        for row, item in enumerate(items):
            for start, end, labels in item.commands:
                intents[row, start:end, labels] = 1
        slots = self.pad([item.slots for item in items], IGNORE)
        return Targets(edges, slots, torch.from_numpy(intents).to(self.device))

    def stack(self, arrays: Sequence[NDArray[np.floating]]) -> Tensor:
        """`arrays` of [words, ...] as one tensor [batch, words, ...], padded with zeros."""
        tensors = [torch.from_numpy(array) for array in arrays]
        return pad_sequence(tensors, batch_first=True).float().to(self.device)

    def pad(self, rows: Sequence[Sequence[int]], fill_value: int, length: int = 0) -> Tensor:
        """`rows` as [batch, length], padded with `fill_value`; by default to the longest."""
        padded = np.full((len(rows), length or max(map(len, rows))), fill_value, np.int64)
        for index, row in enumerate(rows):
            padded[index, : len(row)] = row
        return torch.from_numpy(padded).to(self.device)


def bucketed(
    items: Iterator[T], size: int, length: Callable[[T], int], rng: Random
) -> Iterator[list[T]]:
    """Batches of `size` items of about equal `length`, so that little of each is padding."""
    while pool := sorted(islice(items, size * _SORTED_BATCHES), key=length):
        batches = [pool[start : start + size] for start in range(0, len(pool), size)]
        rng.shuffle(batches)
        yield from batches
