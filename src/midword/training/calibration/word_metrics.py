"""What training counts as right, by comparing words' labels. Users' scores are in `evaluation`."""

from collections.abc import Sequence
from typing import NamedTuple

from midword.runtime.decoding.decoder import Command, Decoder
from midword.runtime.labels import NO_SLOT, Labels, LogProbs
from midword.runtime.manifest import Decoding
from midword.training.data.batches import Encoded, GoldCommand


class WordLabel(NamedTuple):
    """A word's slot tag, and the intents of the command that it is in."""

    tag: int  # a column of the slot group
    intents: tuple[int, ...]


class CommandMatch(NamedTuple):
    """What is right in one decoded command."""

    intents: list[bool]  # for each of its intents
    all_slots: bool  # it has exactly the gold command's slots
    slots: list[bool]  # for each of its slots


def gold_labels(item: Encoded) -> list[WordLabel]:
    """The right label for each word of `item`."""
    intents: list[tuple[int, ...]] = [()] * len(item.slots)
    for gold in item.commands:
        intents[gold.start : gold.end] = [tuple(gold.intents)] * (gold.end - gold.start)
    return list(map(WordLabel, item.slots, intents))


def word_labels(commands: Sequence[Command], length: int, labels: Labels) -> list[WordLabel]:
    """The label that decoded `commands` give each word of a text of `length` words."""
    found = [WordLabel(NO_SLOT, ())] * length
    for command in commands:
        intents, size = command.intents, command.end - command.start
        found[command.start : command.end] = [WordLabel(NO_SLOT, intents)] * size
        for slot, start, end in (each.span for each in command.slots):
            found[start:end] = [WordLabel(labels.inside_tag(slot), intents)] * (end - start)
            found[start] = WordLabel(labels.begin_tag(slot), intents)
    return found


def slots_right(commands: Sequence[Command], tags: Sequence[int], labels: Labels) -> bool:
    """Whether `commands` give every word its gold slot tag, which `tags` holds."""
    return [word.tag for word in word_labels(commands, len(tags), labels)] == list(tags)


def is_right(commands: Sequence[Command], item: Encoded, labels: Labels) -> bool:
    """Whether `commands` have the slots of `item`, and its intents in order."""
    found = [list(command.intents) for command in commands]
    if labels.intents != (None,) and found != [gold.intents for gold in item.commands]:
        return False
    return slots_right(commands, item.slots, labels)


def match_command(command: Command, item: Encoded, labels: Labels) -> CommandMatch:
    """Compare `command` with the gold command of `item` that it shares most words with."""

    def shared_words(gold: GoldCommand) -> int:
        return min(gold.end, command.end) - max(gold.start, command.start)

    gold = max(item.commands or [GoldCommand(0, 0, [])], key=shared_words)
    own = [tag if gold.start <= word < gold.end else NO_SLOT for word, tag in enumerate(item.slots)]
    found = [word.tag for word in word_labels([command], len(own), labels)]
    tags = [*item.slots, NO_SLOT]
    return CommandMatch(
        [shared_words(gold) > 0 and intent in gold.intents for intent in command.intents],
        slots_right([command], own, labels),
        # A slot that stops short of the gold one's end is wrong.
        [
            found[start:end] == tags[start:end] and tags[end] != labels.inside_tag(slot)
            for slot, start, end in (each.span for each in command.slots)
        ],
    )


def sentence_accuracy(
    items: Sequence[Encoded], rows: Sequence[LogProbs], labels: Labels, decoding: Decoding
) -> float:
    """The share of `items` that are wholly right when their `rows` are decoded by `decoding`."""
    decode = Decoder(labels, decoding).decode
    pairs = zip(items, rows, strict=True)
    return sum(is_right(decode(scores), item, labels) for item, scores in pairs) / len(items)
