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
from midword.runtime.labels import FIRST, JOINER, LATER, OTHER, Labels
from midword.runtime.streaming.memory import NULL
from midword.runtime.subwords import PieceEncoder, Pieces
from midword.training.engine.device import Machine

IGNORE = -100
_SORTED_BATCHES = 80

T = TypeVar("T")


class Encoded(NamedTuple):
    pieces: list[Pieces]
    edges: list[int]
    slots: list[int]
    commands: list[tuple[int, int, list[int]]]  # start, end, intents
    finished: bool = True
    forms: Sequence[str] = ()  # for a teacher, which has its own tokenizer

    @property
    def tokens(self) -> int:
        return sum(map(len, self.pieces))

    def prefix(self, length: int) -> "Encoded":
        commands = [(a, min(b, length), intents) for a, b, intents in self.commands if a < length]
        return Encoded(self.pieces[:length], self.edges[:length], self.slots[:length], commands)


@dataclass
class Targets:
    """What each word should be labelled; IGNORE marks padding."""

    edges: Tensor
    slots: Tensor
    intents: Tensor  # 1 for each intent of the word's command


class Batcher:
    def __init__(self, labels: Labels, encoder: PieceEncoder, machine: Machine) -> None:
        self.labels = labels
        self.encoder = encoder
        self.device = machine.device
        self._few_shapes = machine.bf16  # a CPU compiles its bf16 kernels for each shape
        self._intents = {intent: index for index, intent in enumerate(labels.intents)}
        self._slots = {slot: index for index, slot in enumerate(labels.slots)}

    def encode(self, example: Example, finished: bool = True) -> Encoded:
        """Labels that training lacks, which only dev data has, count as no label."""
        edges: list[int] = []
        slots: list[int] = []
        commands = []
        for segment in example:
            start = len(slots)
            for span in segment.spans:
                slot = self._slots.get(span.slot) if span.slot else None
                first, later = (0, 0) if slot is None else (1 + slot, 1 + len(self._slots) + slot)
                slots += [first] + [later] * (len(span.words) - 1)
            length = len(slots) - start
            if segment.intents:
                edges += [FIRST] + [LATER] * (length - 1)
                known = {self._intents[i] for i in segment.intents if i in self._intents}
                commands.append((start, len(slots), sorted(known)))
            else:
                edges += [JOINER if segment.joins else OTHER] * length
        words = forms(example)
        return Encoded(self.encoder.split(words), edges, slots, commands, finished, words)

    def sequences(self, items: Sequence[Encoded]) -> tuple[Tensor, Tensor, Tensor]:
        """The reviser's inputs: ids, their mask, and where each word starts."""
        pairs = [self.encoder.sequence(item.pieces, item.finished) for item in items]
        longest = max(len(ids) for ids, _ in pairs)
        if self._few_shapes:
            longest += -longest % (2 if longest <= 32 else 8 if longest <= 128 else 1)
        ids = self.pad([ids for ids, _ in pairs], -1, longest)
        return ids.clamp(min=0), (ids >= 0).long(), self.pad([starts for _, starts in pairs], 0)

    def bags(self, items: Sequence[Encoded], delay: int) -> tuple[Tensor, Tensor]:
        """The first pass's inputs: all pieces, and each padded word's offset among them."""
        rows = [item.pieces + [NULL] * delay for item in items]
        longest = max(map(len, rows))
        lengths = [[*map(len, row), *[0] * (longest - len(row))] for row in rows]
        sizes = torch.tensor(lengths, device=self.device)
        pieces = list(chain.from_iterable(chain.from_iterable(rows)))
        offsets = sizes.flatten().cumsum(0).view_as(sizes) - sizes
        return torch.tensor(pieces, device=self.device), offsets

    def targets(self, items: Sequence[Encoded]) -> Targets:
        edges = self.pad([item.edges for item in items], IGNORE)
        intents = np.zeros((*edges.shape, len(self._intents)), np.float32)
        for row, item in enumerate(items):
            for start, end, labels in item.commands:
                intents[row, start:end, labels] = 1
        slots = self.pad([item.slots for item in items], IGNORE)
        return Targets(edges, slots, torch.from_numpy(intents).to(self.device))

    def stack(self, arrays: Sequence[NDArray[np.floating]]) -> Tensor:
        tensors = [torch.from_numpy(array) for array in arrays]
        return pad_sequence(tensors, batch_first=True).float().to(self.device)

    def pad(self, rows: Sequence[Sequence[int]], fill_value: int, length: int = 0) -> Tensor:
        padded = np.full((len(rows), length or max(map(len, rows))), fill_value, np.int64)
        for index, row in enumerate(rows):
            padded[index, : len(row)] = row
        return torch.from_numpy(padded).to(self.device)


def bucketed(
    items: Iterator[T], size: int, length: Callable[[T], int], rng: Random
) -> Iterator[list[T]]:
    """Batches of about equal length, so that little of each is padding."""
    while pool := sorted(islice(items, size * _SORTED_BATCHES), key=length):
        batches = [pool[start : start + size] for start in range(0, len(pool), size)]
        rng.shuffle(batches)
        yield from batches
