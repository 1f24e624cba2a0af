"""What the reviser says after each word of an example, for the first pass to learn from."""

from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from midword.runtime.labels import LogProbs
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.engine.loop import progress
from midword.training.models.predictor import Predictor

# Running the reviser on every prefix is costly, so it has a budget of its own.
_TOKENS_PER_EXAMPLE = 5  # for each example that the first pass trains on
_MOST_SCORES = 150_000_000  # that are kept: 300 MB
_LONGEST = 48  # words; the cost grows with the square of the length
_EXTRA_TOKENS = 3  # a prefix has on average half of (the example's tokens + this)
_ROUNDS = 8  # so that only a part of the scores is ever held in fp32


class PrefixTargets(NamedTuple):
    """An example, and the reviser's output for each of its prefixes."""

    item: Encoded
    chart: list[NDArray[np.float16]]  # the reviser's rows for the first word, the first two, ...

    def newest(self, delay: int) -> LogProbs:
        """Each word's row when it is first shown, `delay` words after it was said."""
        last = len(self.chart) - 1
        rows = [self.chart[min(word + delay, last)][word] for word in range(last + 1)]
        return np.array(rows, np.float32)


def collect_prefix_targets(
    context: Context, reviser: Predictor, examples: int
) -> list[PrefixTargets]:
    """Targets from `reviser`, for a first pass that will train on this many `examples`.

    They are harder than the training data: on clean, familiar text the two passes rarely disagree.
    """
    settings = context.policy.settings(prefixes=0, noise=0.5, swap=0.8, novel=1)
    source = context.sampler.sample(settings, context.rng)
    budget = min(_TOKENS_PER_EXAMPLE * examples, _MOST_SCORES / context.labels.width)
    targets = []
    for _ in progress(range(_ROUNDS), "prefixes"):
        items: list[Encoded] = []
        spent = 0.0
        for item in islice(source, examples):
            items.append(item.prefix(_LONGEST))
            spent += len(items[-1].pieces) * (items[-1].tokens + _EXTRA_TOKENS) / 2
            if spent >= budget / _ROUNDS:
                break
        charts = reviser.predict_prefixes(items, finished=not context.marks_prefixes)
        for item, chart in zip(items, charts, strict=True):
            targets.append(PrefixTargets(item, [rows.astype(np.float16) for rows in chart]))
    return targets
