"""Which of two slots a value fills, where their lists share it."""

from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn


def follow_cues(turn: Turn, command: Command) -> Command:
    """The `command` with each shared value in the slot that the word before it names.

    If the examples have "no" only before `without`, then "no onions or pickles" are no toppings.
    """
    knowledge, intent = turn.knowledge, command.intents[0]
    if knowledge.wording.is_complete or len(turn.prepared.hints) < 2:
        return command
    cues, repeated = knowledge.profiles[intent].before_slot, knowledge.profiles[intent].repeated
    spans: list[SlotSpan] = []
    for span in command.slots:
        listed = {hint.label for hint in turn.prepared.hints if hint[1:] == span[1:3]}
        rivals = listed & knowledge.own_slots[intent]
        place = span.start - 1
        while place >= command.start and turn.is_a("article", place):
            place -= 1
        if len(rivals) > 1 and span.slot in rivals and place >= command.start:
            last = spans[-1] if spans else None
            if last and last.end == place + 1 - turn.is_a("joiner", place):  # a list goes on
                named = [last.slot] if last.slot in rivals & repeated else []
            else:
                named = [slot for slot in rivals if turn.words[place] in cues.get(slot, ())]
            span = span._replace(slot=named[0]) if len(named) == 1 else span
        spans.append(span)
    return command._replace(slots=tuple(spans))
