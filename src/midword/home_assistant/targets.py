"""Whether a call reaches anything in the home.

Over Wyoming, Home Assistant says a failed match in English and in a programmer's words, and by
then the turn's other commands may have run. So what would surely fail is refused here.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from midword.home_assistant.home import Area, Entity, Floor, Home
from midword.home_assistant.recognition import IntentCall, Recognition

# Intents for any domain. They do not choose among namesakes by features or state, as the rest do.
_GENERAL = ("HassTurnOn", "HassTurnOff", "HassSetPosition", "HassGetState")
# How the names of other intents begin, where `name`, `area` and `floor` select entities.
_DOMAINS = {
    "HassLightSet": "light",
    "HassFanSetSpeed": "fan",
    "HassClimateSet": "climate",
    "HassMedia": "media_player",
    "HassSetVolume": "media_player",
    "HassVacuumStart": "vacuum",
    "HassVacuumReturnToBase": "vacuum",
    "HassLawnMower": "lawn_mower",
    "HassGetWeather": "weather",
}


def refusal(call: IntentCall, home: Home, here: Area | None) -> Recognition | None:
    """Why `call`, said in the area `here`, can reach nothing in `home`; None if it may."""
    slots = call.slots
    domains = [domain for start, domain in _DOMAINS.items() if call.intent.startswith(start)]
    if not domains and call.intent not in _GENERAL:
        return None
    if call.intent == "HassGetState" and "name" not in slots:
        return None  # "none" is an answer
    if slots.get("name") == "all":
        return None  # Home Assistant's word for no name, in custom sentences
    domains = _listed(slots.get("domain")) or domains
    classes = _listed(slots.get("device_class"))
    areas = _areas(slots, home)
    found = [
        entity
        for entity in home.entities
        if (not domains or entity.domain in domains)
        and (areas is None or entity.area_id in areas)
        and (not classes or entity.attributes.get("device_class") in classes)
        and ("name" not in slots or _is_called(entity, slots["name"]))
    ]
    subjects = {"entity": _listed(slots.get("name")), "device_class": classes, "domain": domains}
    subject = next((key for key, values in subjects.items() if values), None)
    if subject is None:
        return None
    if not found:
        error = f"no_{subject}"
    elif subject == "entity" and call.intent in _GENERAL and _are_namesakes(found, here):
        error = "duplicate_entities"
    else:
        return None
    mentioned = {subject: subjects[subject][0]}
    if place := next((key for key in ("area", "floor") if key in slots), None):
        error, mentioned[place] = f"{error}_in_{place}", slots[place]
    return Recognition(error=error, error_slots=mentioned)


def _listed(value: Any) -> list[str]:
    return list(value) if isinstance(value, list | tuple) else [value] if value else []


def _is_called(thing: Entity | Area | Floor, name: Any) -> bool:
    said = str(name).strip().casefold()
    return any(said == each.casefold() for each in (thing.id, thing.name, *thing.aliases))


def _areas(slots: Mapping[str, Any], home: Home) -> set[str] | None:
    """The ids of the areas that `slots` allow, or None if they name no place."""
    if "area" not in slots and "floor" not in slots:
        return None
    areas: Iterable[Area] = home.areas
    if "floor" in slots:
        floors = {floor.id for floor in home.floors if _is_called(floor, slots["floor"])}
        areas = [area for area in areas if area.floor_id in floors]
    return {area.id for area in areas if "area" not in slots or _is_called(area, slots["area"])}


def _are_namesakes(found: list[Entity], here: Area | None) -> bool:
    """Whether there are several, and the speaker's room does not single one out."""
    nearby = [entity for entity in found if here and entity.area_id == here.id]
    return len(found) > 1 and len(nearby) != 1
