"""The `scratch` backbone: TAPIR's Transformer over whole words, and its vocabulary."""

from collections.abc import Iterable
from math import log

import torch
from tokenizers import Tokenizer
from tokenizers.models import WordLevel
from tokenizers.pre_tokenizers import WhitespaceSplit
from torch import Tensor, nn

from midword.errors import MidwordError
from midword.training.config.schema import Scratch
from midword.training.engine.dropout import UNKNOWN, word_dropout
from midword.training.models.constants import DROPOUT, MASKED

MAX_WORDS = 200
_GLOVE_SPREAD = 0.4  # the standard deviation of GloVe's values, which random vectors match
_LONGEST_WAVE = 10000  # the base of the original Transformer's sinusoidal positions


def word_tokenizer(words: Iterable[str]) -> Tokenizer:
    """A tokenizer with one entry for each of `words`, and one for all others."""
    entries = ["<unknown word>", *sorted(set(words))]
    tokenizer = Tokenizer(WordLevel({word: i for i, word in enumerate(entries)}, entries[UNKNOWN]))
    tokenizer.pre_tokenizer = WhitespaceSplit()
    return tokenizer


def word_vectors(tokenizer: Tokenizer, settings: Scratch) -> Tensor:
    """The first embeddings [words, embedding]: random, or from the file `settings.glove`."""
    places = tokenizer.get_vocab()
    table = _GLOVE_SPREAD * torch.randn(len(places), settings.embedding)
    if settings.glove is None:
        return table

    from midword.training.models.glove import fill_from_glove

    fill_from_glove(table, places, settings.glove)
    return table


class Block(nn.Module):
    """A post-norm Transformer layer."""

    def __init__(self, settings: Scratch) -> None:
        super().__init__()
        width = settings.width
        self.heads = settings.heads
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
        """`states` [batch, words, width] to the same shape. `mask` is 0 at padding."""
        states = self.norms[0](states + self.drop(self.mix(self._attend(states, mask))))
        result: Tensor = self.norms[1](states + self.drop(self.feed(states)))
        return result

    def _attend(self, states: Tensor, mask: Tensor | None) -> Tensor:
        query, key, value = (
            layer(states).unflatten(-1, (self.heads, -1)).transpose(1, 2) for layer in self.project
        )
        mixed: Tensor = self.attention_weights(query, key, mask) @ value
        return mixed.transpose(1, 2).flatten(2)

    def attention_weights(self, query: Tensor, key: Tensor, mask: Tensor | None) -> Tensor:
        """[batch, heads, words, words], from `query` and `key` of [batch, heads, words, size]."""
        scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
        scores = scores if mask is None else scores.masked_fill(mask[:, None, None] == 0, MASKED)
        weights: Tensor = self.drop(scores.softmax(-1))
        return weights


class WordTransformer(nn.Module):
    """A Transformer whose embeddings start from `vectors`, with layers of the type `block`."""

    def __init__(self, vectors: Tensor, settings: Scratch, block: type[Block] = Block) -> None:
        super().__init__()
        if settings.width % (2 * settings.heads):
            raise MidwordError("`scratch.width` must be a multiple of twice `scratch.heads`.")
        self.unknown_rate = settings.unknown_rate
        self.table = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.widen = nn.Linear(settings.embedding, settings.width)
        self.blocks = nn.ModuleList(block(settings) for _ in range(settings.layers))
        self.norm = nn.LayerNorm(settings.width)
        self.drop = nn.Dropout(DROPOUT)

    def forward(self, ids: Tensor, mask: Tensor | None = None) -> Tensor:
        """`ids` and `mask` [batch, words] to states [batch, words, width]."""
        if self.training:
            ids = word_dropout(ids, self.unknown_rate)
        states = self.widen(self.table(ids))
        width = self.widen.out_features
        frequencies = torch.exp(
            torch.arange(0, width, 2, device=ids.device) * (-log(_LONGEST_WAVE) / width)
        )
        angles = torch.arange(ids.shape[1], device=ids.device)[:, None] * frequencies
        states = self.drop(states + torch.stack([angles.sin(), angles.cos()], -1).flatten(1))
        for block in self.blocks:
            states = block(states, mask)
        result: Tensor = self.norm(states)
        return result
