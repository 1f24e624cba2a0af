"""Exact matching of templates, with the choice among matches that Home Assistant's agent makes."""

from typing import Any

from hassil.intents import Intents, SlotList, TextSlotList
from hassil.recognize import RecognizeResult, recognize_ranked
from hassil.util import remove_punctuation

from midword.home_assistant.home import Area, Entity, Home
from midword.home_assistant.recognition import IntentCall
from midword.home_assistant.understanding.sentences import CUSTOM
from midword.values.numbers import tidy


class Matcher:
    """The templates of a language, with the names of one home."""

    def __init__(self, intents: Intents, home: Home) -> None:
        self._intents = intents
        self._lists = _name_lists(home)

    def match(self, text: str, area: Area | None) -> IntentCall | None:
        """The call of the template that matches all of `text`, said in `area`."""
        context = None
        if area:
            room = {"value": area.name, "text": area.name, "metadata": {"areas": {area.id}}}
            context = {"area": room}
        results = recognize_ranked(
            text,
            self._intents,
            slot_lists=self._lists,
            intent_context=context,
            best_metadata_key=CUSTOM,
            best_slot_name="name",
        )
        return _call(_choose(results)) if results else None


def entity_context(entity: Entity) -> dict[str, Any]:
    """What a block of templates may require of an `entity`."""
    kind = {key: value for key, value in entity.attributes.items() if key == "device_class"}
    return {"domain": entity.domain, **kind}


def _name_lists(home: Home) -> dict[str, SlotList]:
    rows: dict[str, list[Any]] = {"name": [], "area": [], "floor": []}

    def add(slot: str, name: str, context: dict[str, Any], areas: set[str]) -> None:
        if said := remove_punctuation(name).strip():
            rows[slot].append((said, name, context, {"areas": areas}))

    # hassil reports one of the entities that share a name, so each carries the areas of all.
    shared: dict[str, set[str]] = {}
    for entity in home.entities:
        for name in (entity.name, *entity.aliases):
            areas = shared.setdefault(name.casefold(), set())
            areas.update([entity.area_id] if entity.area_id else [])
            add("name", name, entity_context(entity), areas)
    for area in home.areas:
        for name in (area.name, *area.aliases):
            add("area", name, {}, {area.id})
    for floor in home.floors:
        for name in (floor.name, *floor.aliases):
            add("floor", name, {}, {area.id for area in home.areas if area.floor_id == floor.id})
    return {slot: TextSlotList.from_tuples(rows[slot], allow_template=False) for slot in rows}


def _areas(result: RecognizeResult, slot: str) -> set[str] | None:
    entity = result.entities.get(slot)
    return entity.metadata.get("areas") if entity and entity.metadata else None


def _choose(results: list[RecognizeResult]) -> RecognizeResult:
    """The best result, unless it names an entity that is not where the sentence points."""
    results = [each for each in results if (each.intent_metadata or {}).get(CUSTOM)] or results
    nameless = [
        each
        for each in results
        if "name" not in each.entities and not any(e.is_wildcard for e in each.entities_list)
    ]
    if not nameless:
        return results[0]
    here = [
        _areas(each, "area") for each in nameless if "area" in each.intent_data.requires_context
    ]

    def in_scope(result: RecognizeResult) -> bool:
        named = _areas(result, "name")
        said = [_areas(result, slot) for slot in ("area", "floor") if slot in result.entities]
        return named is None or all(place is None or named & place for place in said or here[:1])

    return next(filter(in_scope, results))


def _call(result: RecognizeResult) -> IntentCall:
    slots, spoken = {}, {}
    for slot, entity in result.entities.items():
        value = entity.value
        slots[slot] = value = tidy(value) if isinstance(value, float) else value
        # A listed value's text is the list's own wording, which is in the speaker's language.
        is_listed = isinstance(value, str) and entity.text and not entity.metadata
        if not entity.is_wildcard:
            spoken[slot] = entity.text.strip() if is_listed else str(value)
    return IntentCall(result.intent.name, slots, result.response or "default", spoken)
