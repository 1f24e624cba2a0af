"""The slots that an answer can fill."""

from datetime import datetime

from midword.runtime.parser import Parser
from midword.schema import IntentSpec, SlotSpec
from midword.utterance import Slot
from midword.values.times.clock import NO_CLUES, Clues


class IntentSlots:
    """One intent's slots, and how the model reads their values."""

    def __init__(self, parser: Parser, intent: str | None) -> None:
        """Gather what the model in `parser` learned or was told about the `intent`."""
        labels, schema = parser.manifest.labels, parser.manifest.schema
        seen = [labels.slots[place] for place in labels.seen[labels.intents.index(intent)]]
        self.required = schema.intents.get(intent or "", IntentSpec()).required
        names = dict.fromkeys((*self.required, *(slot.name for slot in seen)))
        # Only the network can tell one role from another.
        with_roles = {slot.name for slot in seen if slot.role}
        self.specs = {n: schema.slots.get(n, SlotSpec()) for n in names if n not in with_roles}
        self._intent = intent
        self.language = parser.language
        self.values = parser.values
        self.date, self.time = self._only("date"), self._only("time")

    def read(self, name: str, said: str, now: datetime, clues: Clues = NO_CLUES) -> Slot:
        """The words `said` as the slot `name`, without offsets, by the clock `now` and `clues`."""
        value, unit, until = self.values.resolve(name, said, now, self._intent, clues)
        many = bool(self.specs[name].many)
        return Slot(name, None, None, said, value, 1.0, unit=unit, until=until, many=many)

    def _only(self, kind: str) -> str | None:
        """The slot of that type, if there is just one."""
        names = [name for name, spec in self.specs.items() if spec.type == kind]
        return names[0] if len(names) == 1 else None
