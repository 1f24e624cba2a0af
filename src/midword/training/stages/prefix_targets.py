"""What the reviser says after each word of an example, for the first pass to learn from."""

from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.labels import LogProbs
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.engine.loop import progress
from midword.training.models.tagger import Tagger

# Reading every prefix is the costly part, so lessons have a budget of their own.
_TOKENS_A_DRAW = 9
_MOST_SCORES = 150_000_000
_LONGEST = 48
_ROUNDS = 8


class PrefixTargets(NamedTuple):
    item: Encoded
    chart: list[NDArray[np.float16]]  # the reviser's rows for the first word, the first two, ...

    def newest(self, delay: int) -> LogProbs:
        """Each word's row at the moment when it is first shown."""
        last = len(self.chart) - 1
        rows = [self.chart[min(word + delay, last)][word] for word in range(last + 1)]
        return np.array(rows, np.float32)


def collect_prefix_targets(context: Context, reviser: Tagger, draws: int) -> list[PrefixTargets]:
    """Harder than the training data: on clean, familiar text the two passes rarely disagree."""
    settings = context.augment(prefixes=0, noise=0.5, swap=0.8, novel=1)
    supply = context.supply(settings, context.rng)
    budget = min(_TOKENS_A_DRAW * draws, _MOST_SCORES / context.labels.width)
    lessons = []
    for _ in progress(range(_ROUNDS), "prefixes"):
        items: list[Encoded] = []
        spent = 0.0
        for item in islice(supply, draws):
            items.append(item.prefix(_LONGEST))
            spent += len(items[-1].pieces) * (items[-1].tokens + 3) / 2
            if spent >= budget / _ROUNDS:
                break
        finished = not context.marks_prefixes
        charts = reviser.read_prefixes(items, context.batcher, context.machine, finished)
        for item, chart in zip(items, charts, strict=True):
            lessons.append(PrefixTargets(item, [rows.astype(np.float16) for rows in chart]))
    return lessons
