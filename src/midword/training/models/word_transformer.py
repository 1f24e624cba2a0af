"""TAPIR's own networks over whole words: its vocabulary, its reviser and its action generator."""

import logging
from collections.abc import Iterable
from math import log as ln
from pathlib import Path

import torch
from tokenizers import Tokenizer
from tokenizers.models import WordLevel
from tokenizers.pre_tokenizers import WhitespaceSplit
from torch import Tensor, nn
from torch.nn import functional

from midword.errors import MidwordError
from midword.training.config.schema import Scratch

log = logging.getLogger("midword")

UNKNOWN = 0
DROPOUT = 0.1
MAX_WORDS = 200


def word_tokenizer(words: Iterable[str]) -> Tokenizer:
    entries = ["<unknown word>", *sorted(set(words))]
    tokenizer = Tokenizer(WordLevel({word: i for i, word in enumerate(entries)}, entries[UNKNOWN]))
    tokenizer.pre_tokenizer = WhitespaceSplit()
    return tokenizer


def word_vectors(tokenizer: Tokenizer, settings: Scratch) -> Tensor:
    """GloVe's vectors where the config names a file that has the word; else random ones."""
    places = tokenizer.get_vocab()
    table = 0.4 * torch.randn(len(places), settings.embedding)  # GloVe's own spread
    if settings.glove is None:
        return table
    number = 0
    try:
        with Path(settings.glove).open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007 (the message names it)
                word, _, rest = line.strip().partition(" ")
                # The larger GloVe files have a few entries of several words.
                if word in places and rest[:1] in "-0123456789":
                    vector = [float(value) for value in rest.split()]
                    table[places.pop(word)] = torch.tensor(vector).view(settings.embedding)
    except (OSError, ValueError, RuntimeError) as error:
        raise MidwordError(
            f"{settings.glove}:{number}: cannot read a GloVe vector ({error}). Give a text file "
            f"with a word and {settings.embedding} numbers a line, or set `scratch.embedding`."
        ) from error
    log.info("GloVe has %d of the %d words.", len(table) - len(places), len(table))
    return table


def word_dropout(ids: Tensor, rate: float) -> Tensor:
    """Train the unknown word's vector by hiding known words at random."""
    return ids.masked_fill((torch.rand(ids.shape, device=ids.device) < rate) & (ids > 0), UNKNOWN)


class WordTransformer(nn.Module):
    """A post-norm Transformer. With `linear` it is the generator, which trains causally."""

    def __init__(self, vectors: Tensor, settings: Scratch, linear: bool = False) -> None:
        super().__init__()
        if settings.width % (2 * settings.heads):
            raise MidwordError("`scratch.width` must be a multiple of twice `scratch.heads`.")
        self.unknown_rate = settings.unknown_rate
        self.table = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.widen = nn.Linear(settings.embedding, settings.width)
        self.blocks = nn.ModuleList(_Block(settings, linear) for _ in range(settings.layers))
        self.norm = nn.LayerNorm(settings.width)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        if self.training:
            ids = word_dropout(ids, self.unknown_rate)
        states = self.widen(self.table(ids))
        width = self.widen.out_features
        speeds = torch.exp(torch.arange(0, width, 2, device=ids.device) * (-ln(10000) / width))
        angles = torch.arange(ids.shape[1], device=ids.device)[:, None] * speeds
        states = self.drop(states + torch.stack([angles.sin(), angles.cos()], -1).flatten(1))
        for block in self.blocks:
            states = block(states, mask)
        result: Tensor = self.norm(states)
        return result


class _Block(nn.Module):
    def __init__(self, settings: Scratch, linear: bool) -> None:
        super().__init__()
        width = settings.width
        self.heads = settings.heads
        self.linear = linear
        self.project = nn.ModuleList(nn.Linear(width, width) for _ in "qkv")
        self.mix = nn.Linear(width, width)
        self.drop = nn.Dropout(DROPOUT)
        self.feed = nn.Sequential(
            nn.Linear(width, settings.feed_forward),
            nn.ReLU(),
            nn.Dropout(DROPOUT),
            nn.Linear(settings.feed_forward, width),
        )
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        for weight in self.parameters():
            if weight.dim() > 1:
                nn.init.xavier_uniform_(weight)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        states = self.norms[0](states + self.drop(self.mix(self._attend(states, mask))))
        result: Tensor = self.norms[1](states + self.drop(self.feed(states)))
        return result

    def _attend(self, states: Tensor, mask: Tensor | None) -> Tensor:
        query, key, value = (
            layer(states).unflatten(-1, (self.heads, -1)).transpose(1, 2) for layer in self.project
        )
        if self.linear:
            scores = (functional.elu(query) + 1) @ (functional.elu(key) + 1).transpose(-1, -2)
            # Causal while it learns; afterwards each word sees its whole prefix.
            scores = scores.tril() if self.training else scores
            scores = scores if mask is None else scores * mask[:, None, None]
            weights = scores / (scores.sum(-1, keepdim=True) + 1e-6)
        else:
            scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
            scores = scores if mask is None else scores.masked_fill(mask[:, None, None] == 0, -1e4)
            weights = self.drop(scores.softmax(-1))
        mixed: Tensor = weights @ value
        return mixed.transpose(1, 2).flatten(2)
