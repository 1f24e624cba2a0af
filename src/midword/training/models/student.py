"""A reviser small enough for a Raspberry Pi, over a backbone's own word pieces."""

from dataclasses import replace
from math import gcd

import torch
from torch import Tensor, nn
from torch.nn import functional

from midword.training.config.schema import Student
from midword.training.models.backbones import Backbone
from midword.training.models.constants import DROPOUT, MASKED

_MOST_HEADS = 4  # fewer where the width is no multiple of it


def student_of(backbone: Backbone, settings: Student) -> Backbone:
    """`backbone` with a small untrained network, which keeps its tokenizer and embeddings."""
    vectors = backbone.narrow_vectors(settings.width)
    vectors = functional.pad(vectors, (0, settings.width - vectors.shape[1]))
    network = _Network(vectors, settings.layers)
    return replace(backbone, kind="student", network=network, width=settings.width)


class _Network(nn.Module):
    """From ids and mask [batch, tokens] to states [batch, tokens, width]."""

    def __init__(self, vectors: Tensor, layers: int) -> None:
        super().__init__()
        self.table = nn.Embedding.from_pretrained(vectors, freeze=False)
        self.drop = nn.Dropout(DROPOUT)
        self.blocks = nn.ModuleList(_Block(vectors.shape[1]) for _ in range(layers))
        self.norm = nn.LayerNorm(vectors.shape[1])

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.drop(self.table(ids))
        for block in self.blocks:
            states = block(states, mask)
        result: Tensor = self.norm(states)
        return result


class _Block(nn.Module):
    """A feed-forward layer over each piece and its two neighbours, then self-attention.

    There are no position embeddings: the neighbours are all that it knows of order.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.heads = gcd(width, _MOST_HEADS)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.feed = nn.Sequential(
            nn.Linear(3 * width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.project = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        own = self.norms[0](states)
        padded = functional.pad(own if mask is None else own * mask[..., None], (0, 0, 1, 1))
        states = states + self.feed(torch.cat([padded[:, :-2], own, padded[:, 2:]], -1))

        heads = self.project(self.norms[1](states)).unflatten(-1, (3 * self.heads, -1))
        query, key, value = heads.transpose(1, 2).split(self.heads, 1)
        scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
        scores = scores if mask is None else scores.masked_fill(mask[:, None, None] == 0, MASKED)
        result: Tensor = states + self.mix((scores.softmax(-1) @ value).transpose(1, 2).flatten(2))
        return result
