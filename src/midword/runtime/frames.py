"""From commands over words to frames over the caller's text."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from midword.calls import missing_slots
from midword.errors import MidwordError
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.viterbi import LabelledSpan
from midword.runtime.labels import Labels
from midword.schema import IntentSpec, Schema, SlotLabel
from midword.text.words import Word
from midword.utterance import Frame, Slot
from midword.values import Match, SlotValues

_DIGITS = 4
_PLAIN_INTENT = IntentSpec()


class PreparedText(NamedTuple):
    """A text, with what is known of it before any network has run."""

    text: str
    words: Sequence[Word]
    matches: list[Match]
    hints: list[LabelledSpan]
    now: datetime


def clock(now: datetime | None) -> datetime:
    if now is not None and not isinstance(now, datetime):
        raise MidwordError(f"`now` must be a datetime, not {type(now).__name__}.")
    return now or datetime.now()


def mark_lists(slots: Sequence[Slot], intent: IntentSpec, schema: Schema) -> tuple[Slot, ...]:
    """The `intent`'s `slots`, with `many` set on those that by `schema` are one list."""
    counts = Counter((slot.name, slot.role) for slot in slots)

    def is_list(slot: Slot) -> bool:
        if (spec := schema.slots.get(slot.name)) and spec.many is not None:
            return spec.many
        # What an intent requires is what it acts on. The rest must not multiply an order.
        describes = bool(intent.required) and slot.name not in intent.required
        return describes and counts[slot.name, slot.role] > 1

    return tuple(replace(slot, many=True) if is_list(slot) else slot for slot in slots)


class FrameBuilder:
    def __init__(self, labels: Labels, schema: Schema, is_word: Callable[[str], bool]) -> None:
        self._labels = labels
        self._specs = schema.intents
        self._schema = schema
        self._places: dict[str, list[int]] = {}  # a slot has one for each of its roles
        for place, slot in enumerate(labels.slots):
            self._places.setdefault(slot.name, []).append(place)
        self.values = SlotValues(schema, frozenset(self._places), is_word)
        # After the model's own come the slots that no example marked, which an answer can fill.
        required = (name for spec in schema.intents.values() for name in spec.required)
        declared = dict.fromkeys((*schema.slots, *required))
        self.slots = (*labels.slots, *(SlotLabel(n) for n in declared if n not in self._places))

    def prepare(self, text: str, words: Sequence[Word], now: datetime) -> PreparedText:
        matches = self.values.matches(text, words)
        hints = [
            LabelledSpan(p, start, end)
            for name, start, end in matches
            for p in self._places.get(name, ())
        ]
        return PreparedText(text, words, matches, hints, now)

    def build(self, prepared: PreparedText, command: Command) -> list[Frame]:
        """One frame for each of the command's intents."""
        names = [self._labels.intents[intent] for intent in command.intents]
        specs = [self._specs.get(name or "", _PLAIN_INTENT) for name in names]
        slots = self._spoken(prepared, command)
        filled = {slot.name for slot in slots}
        for spec in specs:
            for name, value in spec.set.items():
                if name not in filled:
                    filled.add(name)
                    slots.append(Slot(name, None, None, None, value, 1.0))
        return [
            Frame(
                name,
                prepared.words[command.start].start,
                prepared.words[command.end - 1].end,
                own,
                round(confidence, _DIGITS),
                missing_slots(own, spec.required),
            )
            for name, spec, confidence in zip(names, specs, command.confidences, strict=True)
            for own in [mark_lists(slots, spec, self._schema)]
        ]

    def _spoken(self, prepared: PreparedText, command: Command) -> list[Slot]:
        free = set(range(command.start, command.end))
        slots = []
        for place, start, end, confidence in command.slots:
            free.difference_update(range(start, end))
            slots.append(self._slot(prepared, self.slots[place], start, end, confidence))
        found = self.values.unmarked(
            prepared.text, prepared.words, prepared.matches, free, prepared.now
        )
        slots += [
            self._slot(prepared, SlotLabel(name), start, end, 1.0) for name, start, end in found
        ]
        return sorted(slots, key=lambda slot: slot.start or 0) if found else slots

    def _slot(
        self, prepared: PreparedText, label: SlotLabel, first: int, stop: int, probability: float
    ) -> Slot:
        start, end = prepared.words[first].start, prepared.words[stop - 1].end
        said = prepared.text[start:end]
        value, unit, until = self.values.resolve(label.name, said, prepared.now)
        confidence = round(probability, _DIGITS)
        return Slot(label.name, start, end, said, value, confidence, label.role, unit, until)
