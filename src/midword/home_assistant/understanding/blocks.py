"""What the templates allow: each block's intent, slots and entities, without its wording."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList
from hassil.util import check_excluded_context, check_required_context

HOME_LISTS = ("name", "area", "floor")  # those that Home Assistant fills from the home
NUMBER, LISTED, FREE = "number", "listed", "free"


class Action(NamedTuple):
    """What the blocks that differ only in their slots have in common. The network picks one."""

    intent: str
    fixed: str  # the slots that the block sets by itself, as JSON
    response: str
    anywhere: bool = False  # it reaches the whole home, where its like reach the speaker's room


class Tag(NamedTuple):
    """What the network says of a word in a slot."""

    slot: str
    kind: str  # one of `HOME_LISTS`, or `NUMBER`, `LISTED` or `FREE`
    detail: str = ""  # as JSON: a listed value, or a number's limits, step and multiplier

    @property
    def place(self) -> str:
        """The slot, told apart from one of the same name that the home does not fill."""
        return f"{self.slot}@{self.kind}" if self.kind in HOME_LISTS else self.slot


@dataclass(frozen=True)
class Block:
    """Some templates that share an intent, fixed slots, a reply and conditions."""

    action: Action
    data: IntentData
    combinations: frozenset[frozenset[str]]  # the `Tag.place`s that one sentence can fill
    tags: frozenset[Tag]

    @property
    def needs_room(self) -> bool:
        """Whether it applies only where the speaker's room is known."""
        return "area" in self.data.requires_context

    @property
    def room_slot(self) -> str | None:
        """The slot that the speaker's room fills, if any."""
        need = self.data.requires_context.get("area")
        slot = need.get("slot") if isinstance(need, Mapping) else None
        return slot if isinstance(slot, str) else "area" if slot else None

    def admits(self, entity: Mapping[str, Any]) -> bool:
        """Whether it may name an `entity` with this domain and device class."""
        needs = {key: need for key, need in self.data.requires_context.items() if key != "area"}
        return check_required_context(needs, dict(entity)) and check_excluded_context(
            self.data.excludes_context, dict(entity)
        )


def slot_list(intents: Intents, data: IntentData, reference: ListReference) -> SlotList | None:
    """The list that a `reference` in the block `data` means; None for one of the home's."""
    if limits := reference.get_inline_range():
        return RangeSlotList(None, *limits)
    name = reference.list_name
    if name in HOME_LISTS and name not in data.slot_lists:
        return None
    return data.slot_lists.get(name) or intents.slot_lists[name]


def rule(intents: Intents, data: IntentData, reference: RuleReference) -> Expression:
    """What a `reference` in the block `data` stands for."""
    name = reference.rule_name
    return (data.expansion_rules.get(name) or intents.expansion_rules[name]).expression


def tags_of(reference: ListReference, values: SlotList | None) -> list[Tag]:
    """The tag of a `reference` to the list `values`. A list of texts has one for each."""
    slot = reference.slot_name
    if values is None:
        return [Tag(slot, reference.list_name)]
    if isinstance(values, TextSlotList):
        return [
            Tag(slot, LISTED, json.dumps(each.value_out, default=str)) for each in values.values
        ]
    if isinstance(values, RangeSlotList):
        step = {None: values.step, "halves": 0.5, "tenths": 0.1}[values.fraction_type]
        return [Tag(slot, NUMBER, json.dumps([values.start, values.stop, step, values.multiplier]))]
    return [Tag(slot, FREE)]


def find_blocks(intents: Intents) -> list[Block]:
    """Every block of `intents`. One that refers to a missing list or rule raises `KeyError`."""
    found = list(_blocks(intents))
    in_room = {block.action for block in found if block.needs_room}

    def widened(block: Block) -> Block:
        named = any(tag.kind in HOME_LISTS for tag in block.tags)
        anywhere = block.action in in_room and not block.needs_room and not named
        action = block.action._replace(anywhere=anywhere)
        return Block(action, block.data, block.combinations, block.tags)

    return list(map(widened, found))


def _blocks(intents: Intents) -> Iterator[Block]:
    for intent in intents.intents.values():
        for data in intent.data:
            tags: set[Tag] = set()
            whole = Alternative([sentence.expression for sentence in data.sentences])
            combinations = frozenset(_combinations(intents, data, whole, tags))
            fixed = json.dumps(data.slots, sort_keys=True, default=str)
            action = Action(intent.name, fixed, data.response or "default")
            if data.sentences:
                yield Block(action, data, combinations, frozenset(tags))


def _combinations(
    intents: Intents, data: IntentData, expression: Expression, seen: set[Tag]
) -> set[frozenset[str]]:
    """The sets of slots that `expression` can fill. Its tags are added to `seen`."""
    found: set[frozenset[str]] = {frozenset()}
    if isinstance(expression, RuleReference):
        return _combinations(intents, data, rule(intents, data, expression), seen)
    if isinstance(expression, ListReference):
        tags = tags_of(expression, slot_list(intents, data, expression))
        if not expression.is_capture:
            seen.update(tags)
            return {frozenset([tag.place]) for tag in tags[:1]}
    elif isinstance(expression, Group):
        parts = [_combinations(intents, data, item, seen) for item in expression.items]
        if isinstance(expression, Alternative):
            return set().union(*parts)
        for part in parts:
            found = {before | after for before in found for after in part}
    return found
