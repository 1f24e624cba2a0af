"""The table that makes every training example parse as it was written."""

from collections.abc import Iterable

from midword.augment.example import Example, forms
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.labels import Labels
from midword.runtime.memorised import Memorised, certain_command


def memorise(examples: Iterable[Example], labels: Labels) -> Memorised:
    """A table of the `examples`, whose intents and slots are among the `labels`."""
    return Memorised.of(
        (forms(each), commands_of(each, labels)) for each in dict.fromkeys(examples)
    )


def commands_of(example: Example, labels: Labels) -> list[Command]:
    """The commands that `example` is marked with, by their places in `labels`."""
    commands, place = [], 0
    for segment in example:
        start, slots = place, []
        for span in segment.spans:
            if span.slot:
                slot = labels.slots.index(span.slot)
                slots.append(SlotSpan(slot, place, place + len(span.words), 1.0))
            place += len(span.words)
        if segment.intents:
            intents = sorted(map(labels.intents.index, segment.intents))
            commands.append(certain_command(intents, range(start, place), slots))
    return commands
