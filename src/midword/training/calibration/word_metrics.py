"""Quick comparisons over words, for the choices that training makes on dev data."""

from collections.abc import Sequence

from midword.runtime.decoding.decoder import Command
from midword.runtime.labels import Labels
from midword.training.data.batches import Encoded

# A word's slot tag (as a column of the slot group) and its command's intents.
WordLabel = tuple[int, tuple[int, ...]]


def gold_labels(item: Encoded) -> list[WordLabel]:
    intents: list[tuple[int, ...]] = [()] * len(item.slots)
    for start, end, labels in item.commands:
        intents[start:end] = [tuple(labels)] * (end - start)
    return list(zip(item.slots, intents, strict=True))


def word_labels(commands: Sequence[Command], length: int, slots: int) -> list[WordLabel]:
    labels: list[WordLabel] = [(0, ())] * length
    for command in commands:
        labels[command.start : command.end] = [(0, command.intents)] * (command.end - command.start)
        for slot, start, end, _ in command.slots:
            labels[start:end] = [(1 + slots + slot, command.intents)] * (end - start)
            labels[start] = (1 + slot, command.intents)
    return labels


def same_slots(one: Sequence[WordLabel], other: Sequence[WordLabel]) -> bool:
    """Whether the slot tags agree, as far as the shorter goes."""
    return all(left[0] == right[0] for left, right in zip(one, other, strict=False))


def is_right(commands: Sequence[Command], item: Encoded, labels: Labels) -> bool:
    """Whether the slots are the gold ones, and the intents too, in order."""
    found = [list(command.intents) for command in commands]
    if labels.intents != (None,) and found != [intents for _, _, intents in item.commands]:
        return False
    return same_slots(word_labels(commands, len(item.slots), len(labels.slots)), gold_labels(item))
