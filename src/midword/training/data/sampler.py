"""Drawing augmented examples, encoded and in batches."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example, forms, one_span, prefix
from midword.augment.settings import Augment
from midword.training.data.augment_policy import AugmentPolicy
from midword.training.data.batches import Batcher, Encoded, bucketed

# Recognisers send half-spoken words, so this share of the prefixes ends inside one.
_CUT_WORDS = 0.15
_MIN_CUT_LENGTH, _MIN_KEPT_LETTERS = 4, 2


@dataclass(frozen=True)
class Sampler:
    """An endless source of training data. Methods that take `settings` augment by them."""

    augmenter: Augmenter
    policy: AugmentPolicy
    batcher: Batcher
    max_tokens: int  # the longest input that the backbone reads

    def of(self, examples: Sequence[Example]) -> "Sampler":
        """The same sampler, drawing only on these `examples`."""
        return replace(self, augmenter=self.augmenter.of(examples))

    def examples(self, settings: Augment | None, rng: Random) -> Iterator[Example]:
        """Whole examples, as words."""
        for example in self.augmenter.draw(settings, rng):
            yield one_span(example, self.policy.slots_only) if self.policy.one_span else example

    def sample(self, settings: Augment | None, rng: Random) -> Iterator[Encoded]:
        """Encoded examples, some of them cut short as a stream would see them."""
        for example in self.examples(settings, rng):
            if settings and rng.random() < settings.prefixes:
                item = self.batcher.encode(_unfinished(example, rng), finished=False)
            else:
                item = self.batcher.encode(example)
            # The user's own examples are known to fit; only made-up ones can be passed over.
            if self.fits(item):
                yield item

    def batches(self, size: int, rng: Random) -> Iterator[list[Encoded]]:
        """Batches of `size` examples, under the policy's own settings."""
        items = self.sample(self.policy.settings(), rng)
        return bucketed(items, size, lambda item: item.tokens, rng)

    def encode_within_limit(self, examples: Iterable[Example]) -> list[Encoded]:
        """Those of `examples` that the backbone can read, encoded."""
        return list(filter(self.fits, map(self.batcher.encode, examples)))

    def fits(self, item: Encoded) -> bool:
        """Whether `item` is short enough for the backbone."""
        return self.batcher.encoder.length(item.pieces) <= self.max_tokens


def _unfinished(example: Example, rng: Random) -> Example:
    """The example as far as a speaker has got, which may be the middle of a word."""
    *segments, segment = prefix(example, rng.randint(1, len(forms(example))))
    *spans, span = segment.spans
    *words, word = span.words
    if len(word) >= _MIN_CUT_LENGTH and rng.random() < _CUT_WORDS:
        span = span._replace(words=(*words, word[: rng.randrange(_MIN_KEPT_LETTERS, len(word))]))
    return (*segments, segment._replace(spans=(*spans, span)))
