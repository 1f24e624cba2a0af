"""How much a stage trains on, where the config does not say."""

from collections.abc import Iterator
from itertools import islice

from midword.runtime.labels import Labels
from midword.runtime.subwords import PieceEncoder
from midword.training.data.batches import Encoded

# The tokens that a stage reads grow more slowly than the distinct commands, between two bounds.
_TOKENS_FOR_ONE_COMMAND, _GROWTH_POWER = 2100, 0.7
_MIN_TOKENS, _MAX_TOKENS = 100_000, 1_600_000
_MAX_TOKENS_WITHOUT_SLOTS = 600_000  # intents alone are learned sooner
_MEASURED_EXAMPLES = 500  # drawn to find their mean length


def token_budget(labels: Labels, distinct_commands: int) -> float:
    """The tokens to train on, for data with these `labels` and this many `distinct_commands`."""
    most = _MAX_TOKENS if labels.slots else _MAX_TOKENS_WITHOUT_SLOTS
    wanted = _TOKENS_FOR_ONE_COMMAND * distinct_commands**_GROWTH_POWER
    return float(min(max(wanted, _MIN_TOKENS), most))


def examples_in(tokens: float, examples: Iterator[Encoded], encoder: PieceEncoder) -> float:
    """How many such `examples` it takes to make up `tokens`."""
    sample = list(islice(examples, _MEASURED_EXAMPLES))
    return tokens / (sum(encoder.length(item.pieces) for item in sample) / len(sample))
