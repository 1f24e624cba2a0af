"""A model's labels, and where each sits in a word's row of scores."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from midword.schema import SlotLabel

# One row a word. Each of the four groups of columns holds log-probabilities.
LogProbs = NDArray[np.float32]

# The edge group: other speech, a joiner, the first word of a command, a later one.
OTHER, JOINER, FIRST, LATER = range(4)


@dataclass(frozen=True)
class Labels:
    intents: tuple[str | None, ...]  # None owns the slots of a corpus without intents
    slots: tuple[SlotLabel, ...]
    seen: tuple[tuple[int, ...], ...]  # for each intent, the slots it had in training
    most_intents: int  # the most intents that share one span

    @cached_property
    def groups(self) -> tuple[slice, slice, slice, slice]:
        """Columns for edges, the number of intents (from 0), intents, and slot tags.

        The slot group is: no slot, then each slot's first word, then each slot's later words.
        """
        counts = 4 + self.most_intents + 1
        intents = counts + len(self.intents)
        slots = intents + 1 + 2 * len(self.slots)
        return slice(0, 4), slice(4, counts), slice(counts, intents), slice(intents, slots)

    @property
    def width(self) -> int:
        return int(self.groups[-1].stop)
