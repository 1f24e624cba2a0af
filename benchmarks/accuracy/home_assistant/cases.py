"""The sentences to score, with their homes and what they should give."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import yaml

from benchmarks.common import DATA
from midword.home_assistant.home import Area, Entity, Floor, Home
from midword.home_assistant.home_file import home_of
from midword.home_assistant.recognition import IntentCall

FOLDER = DATA / "home-assistant"
ROOM = Area("satellite_room", "Satellite Room")  # where every sentence is said
TUNING_SHARE = 0.3


@dataclass(frozen=True)
class Case:
    """A sentence. `intents` are those that would be right: none, if it should be passed on."""

    text: str
    home: Home
    intents: Sequence[str]
    slots: Mapping[str, Any] | None = None  # None where only the intent is scored
    response: str | None = None  # for the intents whose replies are what they do
    free: Mapping[str, str] = field(default_factory=dict)  # the slots that take any words
    is_heard: bool = False  # a recogniser wrote it, so its free text may differ
    direction: str | None = None  # of a change of volume

    def verdict(self, calls: Sequence[IntentCall]) -> str:
        if not calls:
            return "passed on"
        is_one = len(calls) == 1 or self.slots is None
        return "right" if is_one and all(map(self._is_right, calls)) else "wrong"

    def _is_right(self, call: IntentCall) -> bool:
        if call.intent not in self.intents or self.response not in (None, call.response):
            return False
        if self.slots is None:
            step = call.slots.get("volume_step")
            moved = step if isinstance(step, str | None) else "up" if step > 0 else "down"
            return None in (moved, self.direction) or moved == self.direction
        # The test files leave out the satellite's room, and a domain that goes without saying.
        got = {
            slot: value
            for slot, value in call.slots.items()
            if slot in self.slots or not (slot == "domain" or value == ROOM.name)
        }
        return got.keys() == self.slots.keys() and all(
            (self.is_heard and slot in self.free) or _is_among(got[slot], wanted)
            for slot, wanted in self.slots.items()
        )


def _is_among(value: Any, wanted: Any) -> bool:
    choices = wanted if isinstance(wanted, list) else [wanted]
    return any(value == each or str(value).casefold() == str(each).casefold() for each in choices)


def tests(language: str) -> Iterator[Case]:
    """Every sentence of Home Assistant's test files, each with its file's home."""
    for path in sorted((FOLDER / "tests" / language).glob("*/*.yaml")):
        document = yaml.safe_load(path.read_bytes())
        home = home_of(document)
        home = Home(home.floors, (*home.areas, ROOM), home.entities)
        for test in document["tests"]:
            for text in test["sentences"]:
                yield Case(text, home, [path.parent.name], test.get("slots") or {})


_LIST = ("HassShoppingListAddItem", "HassListAddItem")
_UNLIST = ("HassShoppingListCompleteItem", "HassListCompleteItem", "HassListRemoveItem")
_VOLUME = ("HassSetVolumeRelative", "HassSetVolume")
_COUNTERPARTS = {
    "audio_volume_mute": ("HassMediaPlayerMute",),
    "audio_volume_up": _VOLUME,
    "audio_volume_down": _VOLUME,
    "audio_volume_other": _VOLUME,
    "datetime_query": ("HassGetCurrentTime", "HassGetCurrentDate"),
    "iot_cleaning": ("HassVacuumStart", "HassVacuumCleanArea"),
    "iot_hue_lightchange": ("HassLightSet",),
    "iot_hue_lightdim": ("HassLightSet",),
    "iot_hue_lightup": ("HassLightSet", "HassTurnOn"),
    "iot_hue_lighton": ("HassTurnOn",),
    "iot_hue_lightoff": ("HassTurnOff",),
    "iot_wemo_on": ("HassTurnOn",),
    "iot_wemo_off": ("HassTurnOff",),
    "lists_createoradd": _LIST,
    "lists_remove": _UNLIST,
}
# With one of these, a request is for another time or another part of the world.
_ELSEWHERE = {
    "time",
    "timeofday",
    "date",
    "general_frequency",
    "place_name",
    "time_zone",
    "event_name",
}

_ROOMS = "Kitchen, Living Room, Bedroom, Bathroom, Hall, Office, Garage, Dining Room, Porch"
MASSIVE_HOME = Home(
    (Floor("upstairs", "Upstairs"), Floor("downstairs", "Downstairs")),
    (*(Area(name.lower(), name) for name in _ROOMS.split(", ")), ROOM),
    (
        Entity("light.desk", "Desk Lamp", "light", area_id="office"),
        Entity("light.ceiling", "Ceiling Light", "light", area_id=ROOM.id),
        Entity("switch.plug", "Smart Plug", "switch", ("Plug", "Socket", "Smart Socket", "Wemo")),
        Entity("vacuum.robot", "Robot Vacuum", "vacuum", ("Vacuum", "Vacuum Cleaner", "Roomba")),
        Entity("media_player.tv", "TV", "media_player", area_id=ROOM.id),
        Entity("todo.tasks", "To Do", "todo"),
    ),
)


def massive(part: str) -> Iterator[Case]:
    """MASSIVE's rows in the `part` called "tuning", or in the rest."""
    rng = Random(0)
    for line in (FOLDER / "massive-home.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        if (rng.random() < TUNING_SHARE) != (part == "tuning"):
            continue
        text, (frame,) = row["text"], row["frames"]
        is_elsewhere = any(
            slot["name"] in _ELSEWHERE and "today" not in text[slot["start"] : slot["end"]]
            for slot in frame["slots"]
        )
        intents = () if is_elsewhere else _COUNTERPARTS.get(frame["intent"], ())
        direction = {"audio_volume_up": "up", "audio_volume_down": "down"}.get(frame["intent"])
        yield Case(text, MASSIVE_HOME, intents, direction=direction)
