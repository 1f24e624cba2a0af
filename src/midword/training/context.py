"""What the stages of one training run share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example, forms, one_span, prefix
from midword.augment.settings import Augment
from midword.runtime.labels import Labels
from midword.runtime.manifest import Decoding
from midword.training.config.schema import Config
from midword.training.data.batches import Batcher, Encoded, bucketed
from midword.training.engine.checkpoint import Checkpoint
from midword.training.engine.device import Machine

_HALF_WORDS = 0.15
# The tokens that a stage reads grow more slowly than the distinct commands, between two bounds.
_TOKENS, _GROWTH, _FEWEST, _MOST = 2100, 0.7, 100_000, 1_600_000
_MOST_WITHOUT_SLOTS = 600_000  # intents alone are learned sooner
# These take a number of examples to learn, not a share: past this many tokens they get no more.
_SIDE_LESSONS, _SIDE_TOKENS = ("again", "chatter", "repair", "other"), 600_000


@dataclass
class Context:
    config: Config
    machine: Machine
    batcher: Batcher
    augmenter: Augmenter
    dev: list[Example]
    held_out: bool  # else `dev` is some of the training examples
    max_tokens: int
    rng: Random
    checkpoint: Checkpoint

    @property
    def labels(self) -> Labels:
        return self.batcher.labels

    @property
    def rows(self) -> int:
        return len(self.augmenter.examples)

    @property
    def slots_only(self) -> bool:
        return self.labels.intents == (None,)

    @property
    def decoding(self) -> Decoding:
        return Decoding(whole=self.config.pooled or self.slots_only)

    @property
    def marks_prefixes(self) -> bool:
        return bool(self.config.augment and self.config.augment.prefixes)

    def draws(self) -> float:
        """How many examples a stage trains on, where the config does not say."""
        sample = list(islice(self.supply(self.augment(), Random(0)), 500))
        length = sum(self.batcher.encoder.length(item.pieces) for item in sample) / len(sample)
        return self._tokens() / length

    def _tokens(self) -> float:
        most = _MOST if self.labels.slots else _MOST_WITHOUT_SLOTS
        return float(min(max(_TOKENS * self.augmenter.variety**_GROWTH, _FEWEST), most))

    def augment(self, **changes: float) -> Augment | None:
        """The config's augmentation with these shares, except where it has switched one off."""
        settings = self.config.augment
        if settings is None:
            return None
        side = min(1, _SIDE_TOKENS / self._tokens())
        changes = {name: side * getattr(settings, name) for name in _SIDE_LESSONS} | changes
        changes = {name: share for name, share in changes.items() if getattr(settings, name)}
        if self.decoding.whole:  # one span for the whole text learns nothing from joining commands
            changes["compose"] = changes["again"] = 0
        if self.slots_only:  # with no intents, nothing is out of scope
            changes["other"] = 0
        return replace(settings, **changes)

    def vary(self, source: Augmenter, settings: Augment | None, rng: Random) -> Iterator[Example]:
        for example in source.draw(settings, rng):
            yield one_span(example, self.slots_only) if self.decoding.whole else example

    def fitting(self, examples: Iterable[Example]) -> list[Encoded]:
        items = map(self.batcher.encode, examples)
        return [i for i in items if self.batcher.encoder.length(i.pieces) <= self.max_tokens]

    def supply(
        self, settings: Augment | None, rng: Random, source: Augmenter | None = None
    ) -> Iterator[Encoded]:
        for example in self.vary(source or self.augmenter, settings, rng):
            if settings and rng.random() < settings.prefixes:
                item = self.batcher.encode(_unfinished(example, rng), finished=False)
            else:
                item = self.batcher.encode(example)
            # The user's own examples are known to fit; only made-up ones can be passed over.
            if self.batcher.encoder.length(item.pieces) <= self.max_tokens:
                yield item

    def batches(self, size: int, source: Augmenter | None = None) -> Iterator[list[Encoded]]:
        supply = self.supply(self.augment(), self.rng, source)
        return bucketed(supply, size, lambda item: item.tokens, self.rng)


def _unfinished(example: Example, rng: Random) -> Example:
    """The example as far as a speaker has got, which may be the middle of a word."""
    *parts, part = prefix(example, rng.randint(1, len(forms(example))))
    *runs, run = part.spans
    *words, word = run.words
    if len(word) > 3 and rng.random() < _HALF_WORDS:
        run = run._replace(words=(*words, word[: rng.randrange(2, len(word))]))
    return (*parts, part._replace(spans=(*runs, run)))
