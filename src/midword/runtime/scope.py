"""The examples as the backbone saw them before training, to compare new commands with.

Tuning a network on ten examples an intent makes it forget what other things there are to ask for,
and other ways to ask. The untrained copy still knows both.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from weakref import proxy

import numpy as np
from numpy.typing import NDArray

from midword.runtime.backends.batches import map_batches
from midword.runtime.subwords import PieceEncoder
from midword.text.words import plain

Vectors = NDArray[np.float32]  # (rows, hidden), each row of length 1
# From the token ids of some texts to each one's (tokens, hidden).
Network = Callable[[Sequence[Sequence[int]]], Sequence[NDArray[np.float32]]]

# The kernel is exp(this * (cosine - 1)). Chosen on tuning data, like the ridge in training.
_KERNEL_SHARPNESS = 2.0
# A list is embedded when a value first misses it, so only this many of its entries are.
_MOST_ENTRIES, _NEAREST = 16, 2
_CACHED_LISTS = 64
# Users repeat their wording, and a stream asks about its finished commands at every word.
_CACHED_SENTENCES = 256


class Embedding(NamedTuple):
    """A sentence's vector, and each of its words' in that sentence."""

    sentence: NDArray[np.float32]
    words: Vectors


class SentenceEncoder:
    """Turns words into an `Embedding`."""

    def __init__(self, network: Network, pieces: PieceEncoder, max_tokens: int) -> None:
        self._arguments = self._network, self._pieces, self._limit = network, pieces, max_tokens
        own = proxy(self)  # a cycle would keep the networks until the next full collection
        self.embed = lru_cache(_CACHED_SENTENCES)(partial(SentenceEncoder._embed, own))
        self.embed_entries = lru_cache(_CACHED_LISTS)(partial(SentenceEncoder._embed_entries, own))

    def _embed_entries(self, entries: tuple[str, ...]) -> Vectors:
        embeddings = self.embed_many([tuple(plain(each).split()) for each in entries])
        return np.array([each.sentence for each in embeddings])

    def embed_many(self, texts: Sequence[tuple[str, ...]], threads: int = 1) -> list[Embedding]:
        """What `embed` gives for the words of each of the `texts`, read in batches on `threads`."""
        return map_batches(self._embed_batch, texts, self._tokens, threads)

    def nearest_entries(self, words: tuple[str, ...], entries: Iterable[str]) -> float:
        """The mean cosine of these `words` with the closest of a list's first `entries`."""
        vectors = self.embed_entries(tuple(islice(entries, _MOST_ENTRIES)))
        return float(np.sort(_cosines(vectors, self.embed(words).sentence))[-_NEAREST:].mean())

    def __reduce__(self) -> tuple[Any, ...]:
        return SentenceEncoder, self._arguments

    def _tokens(self, words: tuple[str, ...]) -> int:
        return self._pieces.length(self._pieces.split(words))

    def _embed(self, words: tuple[str, ...]) -> Embedding:
        return self._embed_batch([words])[0]

    def _embed_batch(self, texts: list[tuple[str, ...]]) -> list[Embedding]:
        inputs = [self._pieces.sequence(self._pieces.split(words), True) for words in texts]
        if any(len(ids) > self._limit for ids, _ in inputs):
            return [*map(self._embed, texts)] if texts[1:] else [self._embed_halves(texts[0])]
        found = []
        for states, (ids, starts) in zip(
            self._network([i for i, _ in inputs]), inputs, strict=True
        ):
            own = states[: len(ids) - len(self._pieces.after)]
            words = np.add.reduceat(own, starts) if starts else own[:0]
            found.append(Embedding(unit(states.mean(0)), unit(words)))
        return found

    def _embed_halves(self, words: tuple[str, ...]) -> Embedding:
        # A slot's name can be longer than its value. Each half then has its own context.
        halves = self._embed(words[: len(words) // 2]), self._embed(words[len(words) // 2 :])
        whole = unit(halves[0].sentence + halves[1].sentence)
        return Embedding(whole, np.concatenate([half.words for half in halves]))


class ScopeIndex(NamedTuple):
    """The vectors of a model's examples, and of their words."""

    sentences: Vectors
    weights: NDArray[np.float32]  # (sentences, intents): kernel ridge regression's
    words: Vectors
    word_intents: NDArray[np.int32]

    def save(self, path: Path) -> None:
        """Write the index to `path`, with vectors at half precision."""
        arrays = self._asdict()
        halved = {name: arrays[name].astype(np.float16) for name in ("sentences", "words")}
        np.savez(path, **(arrays | halved))

    @classmethod
    def read(cls, path: Path) -> "ScopeIndex":
        """Load what `save` wrote to `path`."""
        with np.load(path, allow_pickle=False) as file:
            arrays = (file[name] for name in cls._fields)
            return cls(*(a.astype(np.float32) if a.dtype.kind == "f" else a for a in arrays))

    def intent_scores(self, sentence: NDArray[np.float32]) -> NDArray[np.float32]:
        """For each intent: about 1 if the `sentence` is like its examples, and else about 0."""
        scores: NDArray[np.float32] = np.einsum(
            "i,ij->j", kernel(_cosines(self.sentences, sentence)), self.weights
        )
        return scores

    def nearest_words(self, words: Vectors, intent: int) -> list[float]:
        """For each of the `words`, its cosine with the closest in the `intent`'s examples."""
        own = self.words[self.word_intents == intent]
        return [float(_cosines(own, word).max(initial=0)) for word in words]


class Scope(NamedTuple):
    """All that the scope check needs."""

    encoder: SentenceEncoder
    examples: ScopeIndex
    strictness: float = 1.0  # falls to 0 as a caller lowers the confidence threshold


def kernel(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    """The Gaussian kernel of unit vectors that have these `cosines`."""
    values: NDArray[np.float32] = np.exp(_KERNEL_SHARPNESS * (cosines - 1))
    return values


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """The `vectors`, each scaled to length 1."""
    scaled: NDArray[np.float32] = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
    return scaled


def _cosines(rows: Vectors, vector: NDArray[np.float32]) -> NDArray[np.float32]:
    # einsum stays on the caller's thread, where a matrix product would wake BLAS's own.
    cosines: NDArray[np.float32] = np.einsum("ij,j->i", rows, vector)
    return cosines
