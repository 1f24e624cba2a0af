"""What the user's data says about each intent, gathered for prompts and for checking replies."""

from collections import defaultdict
from dataclasses import dataclass, field

from midword.corpus import Corpus
from midword.schema import IntentSpec, SlotLabel
from midword.utterance import Utterance


@dataclass(eq=False)
class Intent:
    """An intent with its declarations, its slots and the user's own examples of it."""

    name: str
    spec: IntentSpec
    slots: dict[SlotLabel, str | None] = field(default_factory=dict)  # with their descriptions
    unspoken: list[str] = field(default_factory=list)  # a tool's arguments that no slot can hold
    examples: list[Utterance] = field(default_factory=list)

    @property
    def required(self) -> set[str]:
        """The slots that a whole request says."""
        return {slot.name for slot in self.slots} & (set(self.spec.required) - set(self.spec.set))


def gather_intents(data: Corpus) -> dict[str, Intent]:
    """The intents of `data` by name. A slot is an intent's if its tool or examples have it."""
    named = (frame.intent for row in data.utterances for frame in row.frames if frame.intent)
    intents = {
        name: Intent(name, data.schema.intents.get(name, IntentSpec()))
        for name in dict.fromkeys((*data.schema.intents, *named))
    }
    marked: dict[str, dict[SlotLabel, None]] = defaultdict(dict)
    for row in data.utterances:
        shared = len({(frame.start, frame.end) for frame in row.frames}) < len(row.frames)
        for frame in row.frames:
            # Frames that share a span also list each other's slots.
            if frame.intent and (frame.start is None or not shared):
                marked[frame.intent] |= {
                    SlotLabel(s.name, s.role): None for s in frame.slots if s.text
                }
        if len(row.frames) == 1 and row.frames[0].intent:
            intents[row.frames[0].intent].examples.append(row)
    for name, intent in intents.items():
        for key, parameter in data.tools[name].parameters.items() if name in data.tools else ():
            if parameter.spoken:
                intent.slots[SlotLabel(key)] = parameter.description
            else:
                intent.unspoken.append(key)
        known = {*(label.name for label in marked[name]), *intent.unspoken, *intent.spec.set}
        required = (SlotLabel(slot) for slot in intent.spec.required if slot not in known)
        for label in (*marked[name], *required):
            intent.slots.setdefault(label)
    return intents
