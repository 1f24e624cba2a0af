"""A running Home Assistant's home, from its registries and states, as it changes."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

from midword.home_assistant.home import Area, Entity, Floor, Home
from midword.home_assistant.websocket import Connection

_REGISTRIES = ("entity", "device", "area", "floor")
_ATTRIBUTES = ("friendly_name", "device_class")  # all that is kept of a state
_BATCH = 500  # entities asked for at a time, since Home Assistant limits a request's size
_SETTLE_SECONDS = 0.25  # one edit fires several events
# Exposing an entity that has no registry entry fires no event, so the list is looked at this often.
_POLL_SECONDS = 10

Entry = Mapping[str, Any]


class Registries:
    """What one `connection` tells of the home."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._states: dict[str, dict[str, Any]] = {}  # each entity's attributes
        self._exposed: list[str] = []
        self._changed = False

    async def homes(self) -> AsyncIterator[Home]:
        """The home now, and again whenever it may have changed."""
        connection = self._connection
        for registry in _REGISTRIES:
            event = f"{registry}_registry_updated"
            await connection.subscribe("subscribe_events", self._note_change, event_type=event)
        # Its first event, with every state, comes before the next command's result.
        await connection.subscribe("subscribe_entities", self._note_states)
        language = (await connection.ask("get_config"))["language"]
        while True:
            self._changed = False
            yield await self._read(language)
            while not self._changed:
                await connection.wait(_POLL_SECONDS, until=lambda: self._changed)
                if not self._changed and await self._list_exposed() != self._exposed:
                    break
            await connection.wait(_SETTLE_SECONDS)

    def _note_change(self, _: Entry) -> None:
        self._changed = True

    def _note_states(self, event: Entry) -> None:
        """Take in the entities that were added (`a`), changed (`c`) or removed (`r`)."""
        for entity_id, state in event.get("a", {}).items():
            self._states[entity_id] = _kept(state)
            self._changed = True
        for entity_id, difference in event.get("c", {}).items():
            added = _kept(difference.get("+", {}))
            removed = set(difference.get("-", {}).get("a", ())).intersection(_ATTRIBUTES)
            if added or removed:
                before = self._states.get(entity_id, {})
                self._states[entity_id] = {k: before[k] for k in before.keys() - removed} | added
                self._changed |= entity_id in self._exposed
        for entity_id in event.get("r", ()):
            self._states.pop(entity_id, None)
            self._changed = True

    async def _list_exposed(self) -> list[str]:
        listed = await self._connection.ask("homeassistant/expose_entity/list")
        exposed = listed["exposed_entities"]
        return sorted(key for key, assistants in exposed.items() if assistants.get("conversation"))

    async def _read(self, language: str) -> Home:
        ask = self._connection.ask
        self._exposed = await self._list_exposed()
        floors = await ask("config/floor_registry/list")
        areas = await ask("config/area_registry/list")
        devices = {device["id"]: device for device in await ask("config/device_registry/list")}
        exposed = {key: self._states[key] for key in self._exposed if key in self._states}
        satellites = [key for key in self._states if key.startswith("assist_satellite.")]
        wanted = [*exposed, *satellites]
        entries: dict[str, Entry | None] = {}
        for start in range(0, len(wanted), _BATCH):
            batch = wanted[start : start + _BATCH]
            entries |= await ask("config/entity_registry/get_entries", entity_ids=batch)
        speakers = {**devices, **{key: entries[key] or {} for key in satellites}}
        return Home(
            tuple(Floor(each["floor_id"], each["name"], _aliases(each)) for each in floors),
            tuple(
                Area(each["area_id"], each["name"], _aliases(each), each["floor_id"])
                for each in areas
            ),
            tuple(_entity(key, exposed[key], entries[key] or {}, devices) for key in exposed),
            {key: area for key, entry in speakers.items() if (area := _area_of(entry, devices))},
            language,
        )


def _kept(state: Entry) -> dict[str, Any]:
    attributes = state.get("a", {})
    return {key: attributes[key] for key in _ATTRIBUTES if key in attributes}


def _aliases(entry: Entry) -> tuple[str, ...]:
    # Home Assistant keeps them in a set, whose order is no change of the home.
    return tuple(sorted(filter(None, map(str.strip, entry["aliases"]))))


def _area_of(entry: Entry, devices: Mapping[str, Entry]) -> str | None:
    """The area of an entity or device: its own, or else that of the device it belongs to."""
    owner = devices.get(entry.get("device_id") or entry.get("parent_device_id") or "")
    return entry.get("area_id") or (_area_of(owner, devices) if owner else None)


def _entity(entity_id: str, state: Entry, entry: Entry, devices: Mapping[str, Entry]) -> Entity:
    domain, _, object_id = entity_id.partition(".")
    aliases = entry.get("aliases", [])
    if "next_name_part" in entry:
        # Only its aliases name such an entry. A null among them stands for its full name.
        names = [_full_name(entry, devices) if alias is None else alias for alias in aliases]
    else:
        names = [state.get("friendly_name") or object_id.replace("_", " "), *aliases]
    # An entity without a name still counts among its area's, and answers to its id.
    name, *others = dict.fromkeys(filter(None, (str(n or "").strip() for n in names))) or [
        entity_id
    ]
    attributes = {key: state[key] for key in state if key != "friendly_name"}
    return Entity(entity_id, name, domain, tuple(others), _area_of(entry, devices), attributes)


def _full_name(entry: Entry, devices: Mapping[str, Entry]) -> str:
    """The entity's own name after its devices' names, as far as Home Assistant links them."""
    parts = [entry["original_name"] if entry["name"] is None else entry["name"]]
    for link in ("device", "parent_device"):
        if entry.get("next_name_part") != link or entry[f"{link}_id"] not in devices:
            break
        entry = devices[entry[f"{link}_id"]]
        parts.insert(0, entry["name_by_user"] or entry["name"])
    return " ".join(filter(None, parts))
