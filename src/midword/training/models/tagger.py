"""A backbone with heads: the reviser, and TAPIR's action generator."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from midword.runtime.backends.torch import normalise
from midword.runtime.labels import Labels, LogProbs
from midword.training.data.batches import Batcher
from midword.training.engine.device import Machine
from midword.training.models.predictor import Predictor, Text

_BATCH_TOKENS = 1536  # in a batch for prediction, which bounds its memory


class Tagger(nn.Module):
    """A `network` that gives each token a state of this `width`, and a linear layer to labels."""

    def __init__(self, network: nn.Module, width: int, labels: Labels) -> None:
        super().__init__()
        self.network = network
        self.labels = labels
        self.heads = nn.Linear(width, labels.width)

    def word_states(self, ids: Tensor, mask: Tensor, starts: Tensor) -> Tensor:
        """The state at each word's first piece, [batch, words, width], from `Batcher.sequences`."""
        states: Tensor = self.network(ids, mask)
        return states.gather(1, starts[..., None].expand(-1, -1, states.shape[-1])).float()

    def predictor(self, batcher: Batcher, machine: Machine) -> Predictor:
        """Runs the tagger on `machine`, with the weights that it has at each call."""
        return Predictor(self.labels, batcher.encoder, partial(self._outputs, batcher, machine))

    @torch.no_grad()
    def _outputs(
        self, batcher: Batcher, machine: Machine, texts: Sequence[Text], width: int | None
    ) -> list[LogProbs]:
        found: dict[int, LogProbs] = {}
        with machine.autocast():
            for places in _by_length([len(ids) for ids, _ in texts]):
                states = self.word_states(*batcher.padded([texts[place] for place in places]))
                rows = torch.cat([normalise(self.heads(states), self.labels), states], -1)
                for place, padded in zip(places, rows[..., :width].cpu().numpy(), strict=True):
                    found[place] = padded[: len(texts[place][1])].copy()
        return [found[place] for place in range(len(texts))]


def _by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    """The indices of `lengths`, in batches of similar length."""
    places = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    done = 0
    while done < len(places):
        # A power of two, since a CPU compiles its bf16 kernels for each shape.
        size = 1 << max(1, _BATCH_TOKENS // lengths[places[done]]).bit_length() - 1
        yield places[done : done + size]
        done += size
