"""A backbone with heads: the reviser, and TAPIR's action generator."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.model import Revision
from midword.training.data.batches import Batcher, Encoded
from midword.training.engine.device import Machine

_BATCH_TOKENS = 1536  # in a batch for prediction, which bounds its memory
_SPECIAL_TOKENS = 2  # around a text


class Tagger(nn.Module):
    """A `network` that gives each token a state of this `width`, and a linear layer to labels."""

    def __init__(self, network: nn.Module, width: int, labels: Labels) -> None:
        super().__init__()
        self.network = network
        self.labels = labels
        self.heads = nn.Linear(width, labels.width)

    def _with_rows(self, states: Tensor) -> Tensor:
        return torch.cat([normalise(self.heads(states), self.labels), states], -1)

    def word_states(self, ids: Tensor, mask: Tensor, starts: Tensor) -> Tensor:
        """The state at each word's first piece, [batch, words, width], from `Batcher.sequences`."""
        states: Tensor = self.network(ids, mask)
        return states.gather(1, starts[..., None].expand(-1, -1, states.shape[-1])).float()

    def predict(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine
    ) -> list[LogProbs]:
        """For each of `items`, its log-probabilities [words, Labels.width]."""
        return self._predict(items, batcher, machine, self.labels.width)

    def revise(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine
    ) -> list[Revision]:
        """`predict`, with the hidden states too."""
        return [
            Revision.of(each, self.labels) for each in self._predict(items, batcher, machine, None)
        ]

    @torch.no_grad()
    def _predict(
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

    def predict_prefixes(
        self, items: Sequence[Encoded], batcher: Batcher, machine: Machine, finished: bool
    ) -> list[list[LogProbs]]:
        """For each item, the rows after each of its words. `finished` closes each prefix."""
        prefixes = [
            item._replace(pieces=item.pieces[:length], finished=finished)
            for item in items
            for length in range(1, len(item.pieces) + 1)
        ]
        rows = iter(self.predict(prefixes, batcher, machine))
        return [[next(rows) for _ in item.pieces] for item in items]


def _by_length(items: Sequence[Encoded]) -> Iterator[list[int]]:
    """The indices of `items`, in batches of similar length."""
    places = sorted(range(len(items)), key=lambda place: items[place].tokens, reverse=True)
    done = 0
    while done < len(places):
        # A power of two, since a CPU compiles its bf16 kernels for each shape.
        size = (
            1
            << max(1, _BATCH_TOKENS // (items[places[done]].tokens + _SPECIAL_TOKENS)).bit_length()
            - 1
        )
        yield places[done : done + size]
        done += size
