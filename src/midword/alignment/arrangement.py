"""Choose one place for each value of a turn's calls, or find that there is no single choice."""

from collections.abc import Sequence
from itertools import combinations, pairwise, product
from math import prod
from typing import NamedTuple

from midword.alignment.finder import Place
from midword.schema import SlotLabel
from midword.utterance import Value

MOST_CHOICES = 2000  # combinations of places; past this a row is ambiguous anyway
_LONGEST_JOINER = 3  # words between two targets of one command: "and in the"


class Mention(NamedTuple):
    """One value of a call, and the places where it may have been said."""

    label: SlotLabel
    value: Value
    places: tuple[Place, ...]
    many: bool = False


class Command(NamedTuple):
    """What becomes a frame. `targets` is the slot that gives it a call for each value, if any."""

    intent: str
    mentions: tuple[Mention, ...]
    targets: SlotLabel | None = None


Arrangement = list[tuple[Command, tuple[Place, ...]]]


def merge_targets(commands: Sequence[Command]) -> list[Command]:
    """Join neighbours that differ in one value, said side by side: "the hall and the study"."""
    merged: list[Command] = []
    for command in commands:
        if merged and (joined := _joined(merged[-1], command)):
            merged[-1] = joined
        else:
            merged.append(command)
    return merged


def _joined(first: Command, second: Command) -> Command | None:
    new = [each for each in second.mentions if each not in first.mentions]
    old = [each for each in first.mentions if each not in second.mentions]
    if first.intent != second.intent or len(new) != 1 or not old or new[0].many:
        return None
    label = new[0].label
    if any(each.label != label for each in old) or first.targets not in (None, label):
        return None
    gaps = (
        max(a.start, b.start) - min(a.end, b.end)
        for each in old
        for a, b in product(each.places, new[0].places)
    )
    # What they share must be said once: "two cokes and two salads" are two commands.
    once = all(len(each.places) == 1 for each in second.mentions)
    near = once and min(gaps) <= _LONGEST_JOINER
    return Command(first.intent, (*first.mentions, *new), label) if near else None


def arrangements(commands: Sequence[Command]) -> list[Arrangement] | None:
    """The ways to give every mention its own words, with no command inside another.

    Each has the commands in spoken order. It is None where there are too many to try.
    """
    choices = [mention.places for command in commands for mention in command.mentions]
    if prod(map(len, choices)) > MOST_CHOICES:
        return None
    found = []
    for places in product(*choices):
        if any(a.overlaps(b) for a, b in pairwise(sorted(places))):
            continue
        left = iter(places)
        placed = [(each, tuple(next(left) for _ in each.mentions)) for each in commands]
        extents = [Place(min(own).start, max(own).end) for _, own in placed if own]
        if any(a.overlaps(b) for a, b in combinations(extents, 2)):
            continue
        if len(extents) == len(placed):
            found.append(sorted(placed, key=lambda pair: min(pair[1])))
        elif extents == sorted(extents):  # a command without slots has only the log's order
            found.append(placed)
    return found
