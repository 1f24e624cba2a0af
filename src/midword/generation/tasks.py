"""What to ask for: how many lines of each kind, for which intents."""

from collections.abc import Mapping
from enum import StrEnum
from math import ceil
from random import Random
from typing import NamedTuple

from midword.generation.domain import Intent

# Of the requests for an intent. The rest are plain.
_REPAIRS = 0.12
# Besides those. More near misses than this start to cost right requests.
_SEVERAL, _NEAR_MISSES, _UNRELATED = 0.16, 0.2, 0.3
_MOST_PARTNERS = 3  # other intents in one prompt for several commands


class Kind(StrEnum):
    """A kind of line."""

    REQUESTS = "requests"
    REPAIRS = "self-repairs"
    SEVERAL = "several commands"
    NEAR_MISSES = "near misses"
    UNRELATED = "unrelated speech"

    @property
    def asks_nothing(self) -> bool:
        return self in (Kind.NEAR_MISSES, Kind.UNRELATED)


class Task(NamedTuple):
    """`wanted` lines of one kind. They are about the first of `intents`, and may use the rest."""

    kind: Kind
    intents: tuple[Intent, ...]
    wanted: int


def plan(intents: Mapping[str, Intent], examples: int, rng: Random) -> list[Task]:
    """The tasks for `examples` requests of each of the `intents`, and the other kinds to match.

    Plain requests come first, so that later prompts can show them.
    """
    tasks: list[Task] = []
    for intent in intents.values():
        repairs = round(examples * _REPAIRS) if intent.slots else 0
        others = [each for each in intents.values() if each is not intent]
        partners = rng.sample(others, min(len(others), _MOST_PARTNERS))
        several = round(examples * _SEVERAL) if partners or intent.slots else 0
        tasks += (
            Task(Kind.REQUESTS, (intent,), examples - repairs),
            Task(Kind.REPAIRS, (intent,), repairs),
            Task(Kind.SEVERAL, (intent, *partners), several),
            Task(Kind.NEAR_MISSES, (intent,), ceil(examples * _NEAR_MISSES)),
        )
    tasks.append(Task(Kind.UNRELATED, (), ceil(examples * _UNRELATED)))
    return sorted((task for task in tasks if task.wanted), key=lambda t: list(Kind).index(t.kind))
