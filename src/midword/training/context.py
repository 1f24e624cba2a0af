"""What the stages of one training run share."""

from dataclasses import dataclass, replace
from random import Random

from midword.augment.example import Example
from midword.runtime.labels import Labels
from midword.runtime.manifest import Decoding
from midword.training.config.schema import Config
from midword.training.data.augment_policy import AugmentPolicy
from midword.training.data.batches import Batcher
from midword.training.data.budget import examples_in
from midword.training.data.sampler import Sampler
from midword.training.engine.checkpoint import Checkpoint
from midword.training.engine.device import Machine


@dataclass(frozen=True)
class Context:
    """A run's settings, data and machine."""

    config: Config
    machine: Machine
    sampler: Sampler  # over all the training examples
    dev: list[Example]
    has_dev_split: bool  # else `dev` is some of the training examples
    rng: Random  # the stages draw their training data from it, in turn
    checkpoint: Checkpoint

    @property
    def batcher(self) -> Batcher:
        """Encodes and pads examples."""
        return self.sampler.batcher

    @property
    def policy(self) -> AugmentPolicy:
        """How much of each augmentation the run uses."""
        return self.sampler.policy

    @property
    def labels(self) -> Labels:
        """The intents and slots that are learned."""
        return self.batcher.labels

    @property
    def rows(self) -> int:
        """The number of training examples, before augmentation."""
        return len(self.sampler.augmenter.examples)

    @property
    def decoding(self) -> Decoding:
        """The decoder's settings before any are tuned."""
        return Decoding(whole=self.policy.one_span)

    @property
    def marks_prefixes(self) -> bool:
        """Whether the reviser learns to read unfinished text without its closing token."""
        return bool(self.config.augment and self.config.augment.prefixes)

    def example_budget(self) -> float:
        """How many examples a stage trains on, where the config does not say."""
        examples = self.sampler.sample(self.policy.settings(), Random(0))
        return examples_in(self.policy.token_budget, examples, self.batcher.encoder)

    def alone(self) -> "Context":
        """The context for the stages that the main process runs by itself."""
        return replace(self, machine=self.machine.alone())
