"""An incomplete command, and how answers are merged into it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from midword.calls import missing_slots
from midword.utterance import Frame, Slot
from midword.voice.conversation.moments import When
from midword.voice.conversation.slots import IntentSlots


@dataclass(frozen=True)
class Waiting:
    """A command that waits for answers. Its frame's `missing` names all that is still to ask."""

    frame: Frame
    slots: IntentSlots
    words: str  # the command and its answers so far, as said
    when: When

    @classmethod
    def begin(cls, frame: Frame, slots: IntentSlots, text: str, now: datetime) -> "Waiting":
        """From an incomplete `frame` of a turn's `text`, said at `now`."""
        when = When.of(frame, text, slots, now)
        return cls(frame, slots, text[frame.start : frame.end], when)._with(frame.slots)

    def answered(self, said: Sequence[Slot], words: str, now: datetime) -> "Waiting":
        """With the slots `said` in these `words` at `now`, in place of what they correct."""
        merged, unclear = list(self.frame.slots), set()
        for key in dict.fromkeys((slot.name, slot.role) for slot in said):
            new = [slot for slot in said if (slot.name, slot.role) == key]
            places = [at for at, slot in enumerate(merged) if (slot.name, slot.role) == key]
            spec = self.slots.specs.get(key[0])
            if len(new) > 1 and spec and spec.type and not spec.many:
                unclear.add(key[0])  # "four or five" must not become two calls
                continue
            if key[0] in self.frame.missing:  # what was resolved stays, for its own target
                places = [at for at in places if merged[at].value is None]
            elif len(places) > 1 or (places and merged[places[0]].many):
                unclear.add(key[0])  # it may add to the values, or replace one, or all
                continue
            kept = [slot for at, slot in enumerate(merged) if at not in places]
            place = places[0] if places else len(kept)
            merged = [*kept[:place], *new, *kept[place:]]
        when = self.when.with_meal(words).after(said, self.slots, now)
        waiting = replace(self, words=f"{self.words} {words}", when=when)._with(merged)
        if any(slot.name in (self.slots.date, self.slots.time) for slot in said):
            waiting = waiting._on_its_day(now)
        return waiting.doubting(unclear)

    def doubting(self, names: Collection[str]) -> "Waiting":
        """Without the slots of these `names`, so that they are asked for again."""
        frame = replace(self.frame, missing=(*self.frame.missing, *sorted(names)))
        return replace(self, frame=frame)._with([s for s in frame.slots if s.name not in names])

    def _with(self, slots: Sequence[Slot]) -> "Waiting":
        # A slot that was said but not understood is needed, even if the intent does not require it.
        unresolved = (slot.name for slot in slots if slot.text and slot.value is None)
        needed = [*dict.fromkeys((*self.slots.required, *self.frame.missing, *unresolved))]
        frame = replace(self.frame, slots=tuple(slots), missing=missing_slots(slots, needed))
        return replace(self, frame=frame)

    def _on_its_day(self, now: datetime) -> "Waiting":
        """With the time moved to the day, whichever turns they came from."""
        times = [slot for slot in self.frame.slots if slot.name == self.slots.time and slot.text]
        dates = [slot for slot in self.frame.slots if slot.name == self.slots.date]
        if len(times) != 1 or len(dates) > 1:
            return self
        moment = self.when.moment(times[0], self.slots, now)
        if moment is None:
            unknown = replace(self, when=replace(self.when, day=None))
            return unknown.doubting([self.slots.date or times[0].name])
        return self._with([moment if slot is times[0] else slot for slot in self.frame.slots])
