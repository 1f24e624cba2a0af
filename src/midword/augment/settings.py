"""How much of each augmentation a training run uses: the `augment` group of a config."""

from dataclasses import dataclass
from typing import Annotated

Share = Annotated[float, 0, 1]


@dataclass(frozen=True)
class Augment:
    """The share of training examples that each change is made to."""

    compose: Share = 0.35
    again: Share = 0.08
    swap: Share = 0.5
    novel: Share = 0.7
    noise: Share = 0.35
    digits: Share = 0.25
    chatter: Share = 0.08
    repair: Share = 0.1
    other: Share = 0.15  # speech that is no command, added beside the examples
    prefixes: Share = 0.15
