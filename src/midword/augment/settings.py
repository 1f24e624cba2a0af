"""How much of each augmentation a training run uses: the `augment` group of a config."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Augment:
    """The share of training examples that each change is made to."""

    compose: Share = 0.35  # joined with other commands
    again: Share = 0.08  # said twice, with other values
    orders: Share = 0.5  # recombined into orders of several items, for intents that take them
    lists: Share = 0.12  # given more values of a slot that can be repeated
    swap: Share = 0.5  # a slot's value swapped for another example's, or a listed one
    novel: Share = 0.7  # a slot's value replaced by invented words
    noise: Share = 0.35  # typos, recogniser errors and fillers
    digits: Share = 0.25  # digits spelt out, or number words as digits
    chatter: Share = 0.08  # other speech before or after
    repair: Share = 0.1  # a wrong value and its correction: "at six no seven"
    other: Share = 0.15  # speech that is no command, added beside the examples
    prefixes: Share = 0.15  # cut short, as a stream sees it
