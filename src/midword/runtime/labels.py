"""A model's labels, and where each sits in a word's row of scores."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.schema import SlotLabel

# (words, Labels.width). Each group of `Columns` is normalised on its own.
LogProbs = NDArray[np.float32]

# The edge group: other speech, a joiner ("and then"), the first word of a command, a later one.
EDGES = OTHER, JOINER, FIRST, LATER = range(4)

# The slot group's tag for a word in no slot: the O of BIO.
NO_SLOT = 0


class Columns(NamedTuple):
    """Where each classifier's scores lie in a word's row."""

    edge: slice  # the word's place in a command: one of `EDGES`
    count: slice  # type: ignore[assignment]  # how many intents its command has, from 0
    intent: slice
    slot: slice  # BIO tags: `NO_SLOT`, then every slot's B, then every slot's I


@dataclass(frozen=True)
class Labels:
    """The intents and slots that a model knows. Elsewhere each is an index into these tuples."""

    intents: tuple[str | None, ...]  # None owns the slots of a corpus without intents
    slots: tuple[SlotLabel, ...]
    seen: tuple[tuple[int, ...], ...]  # for each intent, the slots it had in training
    most_intents: int  # the most intents that share one span

    @cached_property
    def groups(self) -> Columns:
        """The columns of each classifier."""
        edge = slice(0, len(EDGES))
        count = slice(edge.stop, edge.stop + self.most_intents + 1)
        intent = slice(count.stop, count.stop + len(self.intents))
        slot = slice(intent.stop, intent.stop + 1 + 2 * len(self.slots))
        return Columns(edge, count, intent, slot)

    @property
    def width(self) -> int:
        """The number of scores for each word."""
        return int(self.groups.slot.stop)

    def begin_tag(self, slot: int) -> int:
        """The column, within the slot group, for the first word of a `slot`."""
        return 1 + slot

    def inside_tag(self, slot: int) -> int:
        """The column, within the slot group, for the later words of a `slot`."""
        return 1 + len(self.slots) + slot

    @cached_property
    def begin_tags(self) -> slice:
        """Every slot's `begin_tag`, in the order of `slots`."""
        return slice(self.begin_tag(0), self.begin_tag(len(self.slots)))

    @cached_property
    def inside_tags(self) -> slice:
        """Every slot's `inside_tag`, in the order of `slots`."""
        return slice(self.inside_tag(0), self.inside_tag(len(self.slots)))

    def slot_of(self, tag: int) -> int:
        """The slot that a begin or inside `tag` belongs to."""
        return (tag - 1) % len(self.slots)
