"""Building the index that the scope check compares commands with."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from midword.augment.example import Example, Segment, Words, forms
from midword.runtime.knowledge import Knowledge
from midword.runtime.scope import ScopeIndex, SentenceEncoder, Vectors, kernel, unit

_RIDGE = 0.3
_MOST_EACH = 60  # examples of an intent: more add time and nothing else
_MOST_OTHER = 300
_NO_INTENT = -1


def build_scope_index(
    examples: Sequence[Example], knowledge: Knowledge, encoder: SentenceEncoder, threads: int = 1
) -> ScopeIndex:
    """Embed the training `examples` with the `encoder`, on `threads`, as commands will be."""
    labels, rng = knowledge.labels, Random(0)
    by_intent: dict[int, list[Segment]] = defaultdict(list)
    for segment in dict.fromkeys(each for example in examples for each in example):
        for intent in [*map(labels.intents.index, segment.intents)] or [_NO_INTENT] * (
            not segment.joins
        ):
            by_intent[intent].append(segment)
    sentences: dict[int, list[Vectors]] = defaultdict(list)
    words: dict[int, dict[str, list[Vectors]]] = defaultdict(lambda: defaultdict(list))
    for intent, segments in by_intent.items():
        most = _MOST_OTHER if intent == _NO_INTENT else _MOST_EACH
        segments = rng.sample(segments, min(most, len(segments)))
        texts = [_delexicalised(segment, knowledge) for segment in segments]
        # Also as they were said: a value such as "showtimes" can be all that tells the intent.
        texts = list(dict.fromkeys([*texts, *(tuple(forms((each,))) for each in segments)]))
        # An intent's name, such as `check_balance`, is one more way to say it.
        texts += [name for name in [knowledge.intent_names[intent]] if name and intent >= 0]
        for text, embedding in zip(texts, encoder.embed_many(texts, threads), strict=True):
            sentences[intent].append(embedding.sentence)
            for word, vector in zip(text, embedding.words, strict=True):
                if intent >= 0 and not knowledge.is_minor(word):
                    words[intent][word].append(vector)
    means = {i: [unit(np.sum(v, 0)) for v in own.values()] for i, own in words.items()}
    width = len(sentences[0][0])
    vectors, owners = _stacked(sentences, width)
    targets = owners[:, None] == np.arange(len(labels.intents))
    weights = np.linalg.solve(kernel(vectors @ vectors.T) + _RIDGE * np.eye(len(vectors)), targets)
    return ScopeIndex(vectors, weights.astype(np.float32), *_stacked(means, width))


def _delexicalised(segment: Segment, knowledge: Knowledge) -> Words:
    return tuple(
        word
        for span in segment.spans
        for word in (
            knowledge.slot_names[knowledge.slots.index(span.slot)] if span.slot else span.words
        )
    )


def _stacked(groups: Mapping[int, Sequence[Vectors]], width: int) -> tuple[Vectors, np.ndarray]:
    rows = [vector for own in groups.values() for vector in own]
    owners = [owner for owner, own in groups.items() for _ in own]
    return np.array(rows, np.float32).reshape(-1, width), np.array(owners, np.int32)
