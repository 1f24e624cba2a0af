"""Makes a command into calls, if a block of templates allows it."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from midword.home_assistant.home import Area
from midword.home_assistant.recognition import IntentCall
from midword.home_assistant.understanding.blocks import (
    FREE,
    HOME_LISTS,
    LISTED,
    NUMBER,
    Action,
    Block,
    Tag,
)
from midword.home_assistant.understanding.knowledge import Knowledge
from midword.home_assistant.understanding.matching import entity_context
from midword.home_assistant.understanding.reading.commands import Command
from midword.home_assistant.understanding.reading.names import Name
from midword.home_assistant.understanding.reading.tokens import Token
from midword.values.numbers import tidy

_ENTRANCES = frozenset({"door", "garage", "gate"})  # device classes


class _Value(NamedTuple):
    tag: Tag
    value: Any
    spoken: str | None = None
    name: Name | None = None


class Resolved(NamedTuple):
    """A command's call, with what the checks of its turn need to know."""

    call: IntentCall
    missing: str | None  # the slot to ask for
    in_room: bool  # it reaches the speaker's room, which the command did not name
    domain: str | None  # of the entities that it names or picks
    lets_in: bool  # it unlocks something, or opens a door or a gate


class Resolver:
    """The `blocks` of a language, for the commands of a network with this `knowledge`."""

    def __init__(self, blocks: Sequence[Block], knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._blocks: dict[Action, list[Block]] = {}
        for block in blocks:
            self._blocks.setdefault(block.action, []).append(block)

    def resolve(
        self, command: Command, tokens: Sequence[Token], text: str, area: Area | None
    ) -> list[Resolved]:
        """A call for each target of the `command`, which was said in `area`; or none at all."""
        if command.action is None:
            return []
        values = [
            _value(self._knowledge.tags[tag], tokens[start:end], text)
            for tag, start, end in command.slots
        ]
        read = [each for each in values if each]
        if len(read) < len(values):
            return []
        action = self._knowledge.actions[command.action]
        calls = [self._call(action, each, area) for each in _by_target(read)]
        return [] if None in calls else [each for each in calls if each]

    def _call(self, action: Action, values: list[_Value], area: Area | None) -> Resolved | None:
        blocks = self._blocks.get(action, [])
        places = frozenset(each.tag.place for each in values)
        listed = {tag for block in blocks for tag in block.tags}
        entities = [entity for each in values if each.name for entity in each.name.entities]
        allowed = [
            block
            for block in blocks
            if not entities or any(block.admits(entity_context(each)) for each in entities)
            # A door is "open" where its sensor is "on", so a value must be the block's own.
            if all(v.tag in block.tags for v in values if v.tag.slot == "state" and v.tag in listed)
        ]
        missing = None
        fitting = [block for block in allowed if places in block.combinations]
        if not fitting:
            fitting, missing = _lacking_one(allowed, places)
        if not fitting:
            return None
        block = next((each for each in fitting if area or not each.needs_room), fitting[0])
        slots = {**block.data.slots, **{each.tag.slot: each.value for each in values}}
        spoken = {slot: str(value) for slot, value in block.data.slots.items()}
        spoken |= {each.tag.slot: each.spoken for each in values if each.spoken}
        if block.needs_room and not area:
            if missing or not any("area@area" in each for b in allowed for each in b.combinations):
                return None
            missing = "area"
        elif area and block.room_slot and block.room_slot not in slots:
            slots[block.room_slot] = spoken[block.room_slot] = area.name
        domain = entities[0].domain if entities else slots.get("domain")
        call = IntentCall(action.intent, slots, action.response, spoken)
        kinds = {str(own.get("device_class")) for own in (slots, *map(entity_context, entities))}
        unlocks = action.intent == "HassTurnOff" and domain == "lock"
        opens = action.intent == "HassTurnOn" and not _ENTRANCES.isdisjoint(kinds)
        return Resolved(call, missing, block.needs_room, domain, unlocks or opens)


def _lacking_one(blocks: Sequence[Block], places: frozenset[str]) -> tuple[list[Block], str | None]:
    """The `blocks` that one more number or listed value would satisfy, and its slot."""
    wanting: dict[str, list[Block]] = {}
    for block in blocks:
        for slot in sorted({tag.slot for tag in block.tags if tag.kind in (NUMBER, LISTED)}):
            if slot not in places and places | {slot} in block.combinations:
                wanting.setdefault(slot, []).append(block)
    # Any unit will do for a timer, and this is the usual one.
    slot = "minutes" if "minutes" in wanting else next(iter(wanting), "")
    return wanting.get(slot, []), slot or None


def _value(tag: Tag, tokens: Sequence[Token], text: str) -> _Value | None:
    said = tokens[0].value
    if tag.kind == FREE:
        return _Value(tag, text[tokens[0].start : tokens[-1].end])
    if tag.kind == LISTED:
        value = json.loads(tag.detail)
        words = " ".join(token.form for token in tokens)
        return _Value(tag, value, words if isinstance(value, str) else str(value))
    if tag.kind in HOME_LISTS:
        is_named = isinstance(said, Name) and said.kind == tag.kind
        return _Value(tag, said.text, said.text, said) if is_named else None
    low, high, step, multiplier = json.loads(tag.detail)
    if not isinstance(said, int | float) or not low <= said <= high:
        return None
    if abs(math.remainder(said - low, step)) > 1e-6:
        return None
    return _Value(tag, tidy(said * (multiplier or 1)), str(tidy(said)))


def _by_target(values: list[_Value]) -> Iterator[list[_Value]]:
    """The `values` once for each name in the one slot that has several, as in "A and B"."""
    slots: Mapping[str, list[_Value]] = {
        each.tag.slot: [other for other in values if other.tag.slot == each.tag.slot]
        for each in values
    }
    repeated = [group for group in slots.values() if len(group) > 1]
    if not repeated:
        yield values
    elif len(repeated) == 1 and all(each.name for each in repeated[0]):
        rest = [each for each in values if each not in repeated[0]]
        # In "the lamp and the fan in the study", the lamp may be anywhere.
        if not any(each.name for each in rest):
            yield from ([target, *rest] for target in repeated[0])
