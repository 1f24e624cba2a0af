"""What the backbone knows before any training: which words and sentences are alike."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from midword.augment.example import Example, Segment, Words, WordSpan
from midword.augment.language import Phrases
from midword.training.data.batches import Batcher
from midword.training.engine.device import Machine

_RELATED = 0.4  # the cosine past which a sentence may be one of the user's commands
_MOST_COMPARED = 1500  # of the user's commands, which bounds the time spent embedding
_FEWEST_EACH = 20  # for an intent, however many there are
_NEIGHBOURS = 40  # the words that may stand in for each word of a value
_BATCH = 64


class SimilarityIndex:
    """Compares words and sentences with the user's examples, by cosine similarity."""

    def __init__(
        self,
        network: nn.Module,
        vectors: Tensor,
        batcher: Batcher,
        machine: Machine,
        examples: Sequence[Example],
    ) -> None:
        """`network` is the backbone's, and `vectors` its input embeddings [pieces, width]."""
        self._network, self._vectors = network, vectors
        self._batcher, self._machine = batcher, machine
        self._segments = list(dict.fromkeys(segment for example in examples for segment in example))

    def unrelated(self, sentences: Phrases) -> Phrases:
        """Those that are far from all the user's commands, and so safe to teach as none."""
        if not sentences:
            return ()
        vectors = self.embed(sentences)
        # Most backbones give all sentences a large common component, which would swamp the cosine.
        centre = vectors.mean(0)
        theirs, own = (functional.normalize(each - centre) for each in (vectors, self._commands))
        near = ((theirs @ own.T).amax(1) >= _RELATED).tolist()
        return tuple(words for words, related in zip(sentences, near, strict=True) if not related)

    def similar_words(self, vocabulary: Words) -> dict[str, Words]:
        """For each word of a slot value, the words nearest to it: other cities for a city."""
        spans = (span for segment in self._segments for span in segment.spans if span.slot)
        words = list(dict.fromkeys(word for span in spans for word in span.words))
        if not words or not vocabulary:
            return {}
        candidates, similar = self._word_vectors(vocabulary), []
        for some in self._word_vectors(words).split(_BATCH):
            nearest = (some @ candidates.T).topk(min(_NEIGHBOURS, len(vocabulary))).indices
            similar += [tuple(vocabulary[at] for at in places) for places in nearest.tolist()]
        return dict(zip(words, similar, strict=True))

    @torch.no_grad()
    def embed(self, sentences: Sequence[Words]) -> Tensor:
        """The mean of each sentence's states: [sentences, width]."""
        batcher = self._batcher
        items = [batcher.encode((Segment((WordSpan(words),)),)) for words in sentences]
        order = sorted(range(len(items)), key=lambda place: items[place].tokens)
        network, vectors = self._network.to(batcher.device).eval(), []
        for start in range(0, len(order), _BATCH):
            ids, mask, _ = batcher.sequences([items[at] for at in order[start : start + _BATCH]])
            with self._machine.autocast():
                states = network(ids, mask).float() * mask[..., None]
            vectors.append(states.sum(1) / mask.sum(1, keepdim=True))
        return torch.cat(vectors).cpu()[torch.tensor(order).argsort()]

    @cached_property
    def _commands(self) -> Tensor:
        groups = defaultdict(list)
        for segment in self._segments:
            if segment.intents:
                groups[segment.intents[0]].append(
                    tuple(w for span in segment.spans for w in span.words)
                )
        each, rng = max(_FEWEST_EACH, _MOST_COMPARED // len(groups)), Random(0)
        drawn = (rng.sample(some, min(each, len(some))) for some in groups.values())
        return self.embed([words for some in drawn for words in some])

    def _word_vectors(self, words: Sequence[str]) -> Tensor:
        table = self._vectors.cpu().float()
        pieces = self._batcher.encoder.split(words)
        offsets = torch.tensor([0, *map(len, pieces)]).cumsum(0)[:-1]
        flat = torch.tensor([piece for word in pieces for piece in word])
        return functional.normalize(functional.embedding_bag(flat, table, offsets) - table.mean(0))
