"""From commands over words to frames over the caller's text."""

from collections.abc import Sequence

from midword.runtime.decoder import Command, Filler
from midword.runtime.labels import Labels
from midword.schema import IntentSpec, Schema
from midword.text.words import Word
from midword.utterance import Frame, Slot
from midword.values import ValueLists

_DIGITS = 4
_PLAIN_INTENT = IntentSpec()


class FrameBuilder:
    def __init__(self, labels: Labels, schema: Schema) -> None:
        self._labels = labels
        self._specs = schema.intents
        self._lists = ValueLists(schema)

    def build(self, text: str, words: Sequence[Word], command: Command) -> list[Frame]:
        """One frame for each of the command's intents."""
        names = [self._labels.intents[intent] for intent in command.intents]
        specs = [self._specs.get(name or "", _PLAIN_INTENT) for name in names]
        slots = [self._slot(text, words, filler) for filler in command.fillers]
        filled = {slot.name for slot in slots}
        for spec in specs:
            for name, value in spec.set.items():
                if name not in filled:
                    filled.add(name)
                    slots.append(Slot(name, None, None, None, value, 1.0))
        return [
            Frame(
                name,
                words[command.start].start,
                words[command.end - 1].end,
                tuple(slots),
                round(confidence, _DIGITS),
                tuple(slot for slot in spec.required if slot not in filled),
            )
            for name, spec, confidence in zip(names, specs, command.confidences, strict=True)
        ]

    def _slot(self, text: str, words: Sequence[Word], filler: Filler) -> Slot:
        name, role = self._labels.slots[filler.slot]
        start, end = words[filler.start].start, words[filler.end - 1].end
        said = text[start:end]
        value = self._lists.resolve(name, said)
        return Slot(name, start, end, said, value, round(filler.confidence, _DIGITS), role)
