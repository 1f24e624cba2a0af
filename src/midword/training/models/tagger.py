"""A backbone with heads: the reviser, and TAPIR's action generator."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.model import Revision
from midword.training.data.batches import Batcher, Encoded
from midword.training.engine.device import Machine

_BATCH_TOKENS = 1536


class Tagger(nn.Module):
    def __init__(self, network: nn.Module, width: int, labels: Labels) -> None:
        super().__init__()
        self.network = network
        self.labels = labels
        self.heads = nn.Linear(width, labels.width)

    def forward(self, ids: Tensor) -> Tensor:
        """The exported graph: for each token of one text, its row and then its state."""
        return self._with_rows(self.network(ids))

    def _with_rows(self, states: Tensor) -> Tensor:
        return torch.cat([normalise(self.heads(states), self.labels), states], -1)

    def word_states(self, ids: Tensor, mask: Tensor, starts: Tensor) -> Tensor:
        """A word is read at its first piece."""
        states: Tensor = self.network(ids, mask)
        return states.gather(1, starts[..., None].expand(-1, -1, states.shape[-1])).float()

    def read(self, items: Sequence[Encoded], batcher: Batcher, machine: Machine) -> list[LogProbs]:
        return self._read(items, batcher, machine, self.labels.width)

    def revise(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine
    ) -> list[Revision]:
        return [
            Revision.of(each, self.labels) for each in self._read(items, batcher, machine, None)
        ]

    @torch.no_grad()
    def _read(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine, width: int | None
    ) -> list[LogProbs]:
        found: dict[int, LogProbs] = {}
        with machine.autocast():
            for places in _by_length(items):
                states = self.word_states(*batcher.sequences([items[place] for place in places]))
                rows = self._with_rows(states)[..., :width].cpu().numpy()
                for place, padded in zip(places, rows, strict=True):
                    found[place] = padded[: len(items[place].pieces)].copy()
        return [found[place] for place in range(len(items))]

    def read_prefixes(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine, finished: bool
    ) -> list[list[LogProbs]]:
        """For each item, the rows after each of its words."""
        prefixes = [
            item._replace(pieces=item.pieces[:length], finished=finished)
            for item in items
            for length in range(1, len(item.pieces) + 1)
        ]
        rows = iter(self.read(prefixes, batcher, machine))
        return [[next(rows) for _ in item.pieces] for item in items]


def _by_length(items: Sequence[Encoded]) -> Iterator[list[int]]:
    places = sorted(range(len(items)), key=lambda place: items[place].tokens, reverse=True)
    done = 0
    while done < len(places):
        # A power of two, again to keep the shapes few.
        size = 1 << max(1, _BATCH_TOKENS // (items[places[done]].tokens + 2)).bit_length() - 1
        yield places[done : done + size]
        done += size
