"""The agent behind a real Home Assistant, spoken to through its conversation API."""

import asyncio
import json
import os
import re
import socket
import subprocess
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from home_assistant_intents import get_intents
from websockets.sync.client import connect

from midword.home_assistant.agent import Agent
from midword.home_assistant.connections import WyomingServer
from midword.home_assistant.recognition import Incomplete, IntentCall, Recognition
from midword.home_assistant.sources import LiveSource
from midword.serving.limits import Limits
from midword.serving.workers import Workers

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("home_assistant")]

HERE = Path(__file__).parent
INSTALLED = Path(os.environ.get("MIDWORD_HASS", HERE.parents[2] / ".home-assistant"))
OWN_AGENT = "conversation.home_assistant"
HIDDEN_BY_DEFAULT = [
    "lock.kitchen_door",
    "weather.demo_weather_south",
    "lawn_mower.my_lawn_mower",
    "valve.orchard",
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class HomeAssistant:
    """A client of the running instance, as its administrator."""

    def __init__(self, port, ready, websocket):
        self.url, self.ready, self._ids = f"http://127.0.0.1:{port}", ready, count(1)
        headers = {"Authorization": f"Bearer {ready['token']}"}
        self.http = httpx.Client(base_url=self.url, headers=headers, trust_env=False, timeout=60)
        self.websocket = websocket
        self.websocket.recv()
        self.websocket.send(json.dumps({"type": "auth", "access_token": ready["token"]}))
        self.websocket.recv()

    def ask(self, command, **arguments):
        self.websocket.send(json.dumps({"id": next(self._ids), "type": command, **arguments}))
        reply = json.loads(self.websocket.recv(60))
        assert reply["success"], (arguments, reply)
        return reply["result"]

    def expose(self, *ids, exposed=True):
        options = {"assistants": ["conversation"], "entity_ids": ids, "should_expose": exposed}
        self.ask("homeassistant/expose_entity", **options)

    def state(self, entity_id):
        return self.http.get(f"/api/states/{entity_id}").json()["state"]

    def add_agent(self, port):
        """Add the Wyoming integration as a user does, and return the agent's id."""
        flows = "/api/config/config_entries/flow"
        flow = self.http.post(flows, json={"handler": "wyoming"}).json()["flow_id"]
        made = self.http.post(f"{flows}/{flow}", json={"host": "127.0.0.1", "port": port}).json()
        entries = self.ask("config/entity_registry/list")
        owned = {entry["config_entry_id"]: entry["entity_id"] for entry in entries}
        return owned[made["result"]["entry_id"]]

    def converse(self, agent, text, **more):
        options = {"text": text, "agent_id": agent, **self.ready["speaker"], **more}
        return self.ask("conversation/process", **options)


def speech(result):
    return result["response"]["speech"].get("plain", {}).get("speech", "")


@pytest.fixture(scope="module")
def hass(tmp_path_factory):
    if not (INSTALLED / "bin" / "python").exists():
        pytest.fail("Home Assistant is not installed. Run `make .home-assistant/.installed`.")
    folder, port = tmp_path_factory.mktemp("home-assistant"), free_port()
    program = [INSTALLED / "bin" / "python", "-I", HERE / "demo_home.py", folder, str(port)]
    with subprocess.Popen(program, stdout=subprocess.PIPE) as process:
        try:
            ready = json.loads(process.stdout.readline())
            with connect(f"ws://127.0.0.1:{port}/api/websocket", proxy=None) as websocket:
                client = HomeAssistant(port, ready, websocket)
                client.expose(*HIDDEN_BY_DEFAULT)
                yield client
        finally:
            process.kill()


@pytest.fixture(scope="module")
def server(hass, command, trained):
    server = command("--url", hass.url, token=hass.ready["token"], model=trained).wait_for_port()
    server.agent = hass.add_agent(server.wyoming)
    return server


@pytest.fixture
def say(hass, server):
    return lambda text, **more: speech(hass.converse(server.agent, text, **more))


def eventually(check):
    async def poll():
        while not check():
            await asyncio.sleep(0.2)
        return True

    return asyncio.run(asyncio.wait_for(poll(), 60))


def test_a_light_goes_on_in_the_satellites_room(hass, say):
    assert say("turn off all the lights") == "Turned off all of the lights"
    assert say("turn on the lights") == "Turned on the lights"
    assert eventually(lambda: hass.state("light.bed_light") == "on")
    assert hass.state("light.kitchen_lights") == "off"


def test_a_lock_locks(hass, say):
    assert hass.state("lock.kitchen_door") == "unlocked"
    assert say("lock the kitchen door") == "Locking"
    assert eventually(lambda: hass.state("lock.kitchen_door") == "locked")


def test_speech_that_asks_for_nothing_leaves_the_lock_locked(hass, say):
    assert say("lock the kitchen door") == "Locking"
    assert eventually(lambda: hass.state("lock.kitchen_door") == "locked")
    for opening in ("don't", "why did you", "tell tom to", "burglars", "if it rains,"):
        assert say(f"{opening} unlock the kitchen door").startswith("Sorry")
    assert hass.state("lock.kitchen_door") == "locked"


def test_the_network_understands_what_the_templates_do_not(hass, say):
    replies = [
        say(text.format(state)) == f"Turned {state} the light"
        and eventually(lambda state=state: hass.state("light.bed_light") == state)
        for text in (
            "turn {} the bed lihgt",
            "hi there, switch the bed light {}, thanks",
            "could you um turn {} the bed light",
            "flick the bed light {}",
            "swich {} the bedlight",
        )
        for state in ("off", "on")
    ]
    assert sum(replies) >= 0.7 * len(replies)


def test_questions_and_refusals_are_spoken_as_by_its_own_agent(hass, say):
    assert say("what is the temperature") == "22 degrees"  # the study's, of three thermostats
    assert re.fullmatch(r"\d+:\d\d [AP]M", say("what time is it"))
    assert re.fullmatch(r"\w+ \d+\w\w, \d{4}", say("what is the date"))
    for text in (
        "is the kitchen window open",
        "which lights are on",
        "how many lights are on",
        "are all the lights off",
        "what's the weather",
        "set the temperature to 21 degrees",
        "timer status",
        "turn on the lights in the attic",
        "add {{ 7 * 7 }} to my shopping list",
        "how tall is a giraffe",
    ):
        assert say(text) == speech(hass.converse(OWN_AGENT, text)) != ""
    assert say("set a timer for 1 hour") == "Timer set for 1 hour"
    assert "left" in say("how much time is left on the timer")
    assert say("cancel all timers") == "Canceled 1 timer."
    assert say("Licht an", language="de") == "Entschuldigung, das habe ich nicht verstanden"


def test_a_new_renamed_or_hidden_device_needs_no_restart(hass, server, say):
    switch = hass.ask("input_boolean/create", name="Sauna")["id"]
    entity_id = f"input_boolean.{switch}"
    hass.expose(entity_id)
    assert eventually(lambda: say("turn on the sauna") == "Turned on the switch")
    assert eventually(lambda: hass.state(entity_id) == "on")
    hass.ask("config/entity_registry/update", entity_id=entity_id, name="Steam Bath")
    assert eventually(lambda: say("turn off the steam bath") == "Turned off the switch")
    hass.expose(entity_id, exposed=False)
    assert eventually(lambda: say("turn on the steam bath").startswith("Sorry"))
    assert server.poll() is None


def test_every_name_that_is_read_is_one_that_it_matches(hass):
    update = "config/entity_registry/update"
    hass.ask(update, entity_id="light.ceiling_lights", name="Spot", aliases=[None, "big light"])
    hass.ask(update, entity_id="light.office_rgbw_lights", name="Strip", area_id="kitchen")
    for entity in asyncio.run(LiveSource(hass.url, hass.ready["token"]).read()).entities:
        for name in (entity.name, *entity.aliases):
            request = {"name": "HassGetState", "data": {"name": name}}
            reply = hass.http.post("/api/intent/handle", json=request).json()
            assert [found["id"] for found in reply["data"]["success"]] == [entity.id]


def test_a_wrong_token_gets_one_message(hass, command):
    for token, cause in (("wrong", "refused the token"), (hass.ready["guest_token"], "may not")):
        process = command("--url", hass.url, token=token)
        (line,) = process.stderr
        assert process.wait(30) == 2 and cause in line and token not in line


def test_the_stand_in_has_only_fields_that_the_real_one_has(hass, stand_in):
    for kind in ("floor", "area", "device"):
        command = f"config/{kind}_registry/list"
        assert stand_in.result({"type": command})[0].keys() <= hass.ask(command)[0].keys()
    entries = hass.ask("config/entity_registry/get_entries", entity_ids=["light.bed_light", "a.b"])
    assert stand_in.entries["light.desk"].keys() <= entries["light.bed_light"].keys()
    assert entries["a.b"] is None


def converse_scripted(hass, language, recognise, talk):
    """Call `talk` with a way to speak to an agent whose recogniser is the function `recognise`."""
    responses = get_intents(language)["responses"]
    recogniser = SimpleNamespace(language=language, responses=responses, recognise=recognise)

    async def serve():
        home, port = await LiveSource(hass.url, hass.ready["token"]).read(), free_port()
        agent = Agent(recogniser, home, Workers(Limits()), True)
        wyoming = WyomingServer(agent.answer, lambda: language, Limits())
        async with wyoming.listening(("127.0.0.1", port)):
            key = await asyncio.to_thread(hass.add_agent, port)
            await asyncio.to_thread(talk, partial(hass.converse, key, language=language))

    asyncio.run(serve())


def test_a_question_keeps_it_listening_and_the_answer_runs_several_commands(hass):
    def recognise(text, area, pending):
        if not pending:
            return Recognition(incomplete=Incomplete(IntentCall("HassTurnOff", {}), "area"))
        lights = IntentCall("HassTurnOff", {"domain": "light", pending.slot: text}, "lights_area")
        return Recognition((lights, IntentCall("HassTurnOn", {"name": "Orchard"}, "valve")))

    def talk(converse):
        asked = converse("lights off and water the orchard")
        assert (speech(asked), asked["continue_conversation"]) == ("In which room?", True)
        done = converse("Kitchen", conversation_id=asked["conversation_id"])
        assert speech(done) == "Turned off the lights\nOpening"

    converse_scripted(hass, "en", recognise, talk)


LIGHT, PLAYER = {"name": "Bed Light"}, {"name": "Walkman"}
ITEM, VACUUM = {"item": "tea", "name": "Shopping list"}, {"name": "Demo vacuum 0 ground floor"}
# Slots for each intent's replies, in an order in which each can succeed. A key's own come second.
SLOTS = {
    "HassTurnOn": LIGHT,
    "HassTurnOff": LIGHT,
    "HassLightSet": LIGHT | {"brightness": 50},
    "HassGetState": LIGHT | {"state": "off"},
    "HassSetPosition": {"name": "Office Blind", "position": 50},
    "HassFanSetSpeed": {"name": "Ceiling Fan", "percentage": 50},
    "HassClimateSetTemperature": {"temperature": 21.0},
    "HassClimateSetFanMode": {"fan_mode": "off"},
    "HassGetWeather": {},
    "HassStartTimer": {"hours": 1, "minutes": 5},
    "HassIncreaseTimer": {"minutes": 1},
    "HassDecreaseTimer": {"minutes": 2, "seconds": 30},
    "HassPauseTimer": {},
    "HassUnpauseTimer": {},
    "HassTimerStatus": {},
    "HassCancelTimer": {},
    "HassCancelAllTimers": {"area": "Study"},
    **dict.fromkeys(("HassMediaPause", "HassMediaUnpause", "HassMediaNext"), PLAYER),
    **dict.fromkeys(("HassMediaPrevious", "HassMediaPlayerMute", "HassMediaPlayerUnmute"), PLAYER),
    "HassSetVolume": PLAYER | {"volume_level": 50},
    "HassSetVolumeRelative": PLAYER | {"volume_step": "up"},
    "HassMediaSearchAndPlay": {"name": "Search", "search_query": "jazz"},
    "HassListAddItem": ITEM,
    "HassListCompleteItem": ITEM,
    "HassShoppingListAddItem": {"item": "jam"},
    "HassShoppingListCompleteItem": {"item": "jam"},
    "HassListRemoveItem": ITEM,
    "HassVacuumStart": VACUUM,
    "HassVacuumCleanArea": VACUUM | {"area": "Kitchen"},
    "HassVacuumReturnToBase": VACUUM,
    "HassLawnMowerStartMowing": {},
    "HassLawnMowerDock": {},
    "HassBroadcast": {"message": "dinner"},
    **dict.fromkeys(("HassGetCurrentDate", "HassGetCurrentTime", "HassRespond"), {}),
    "HassClimateGetTemperature": {},
    "HassNevermind": {},
}
BLINDS = {"device_class": "blind", "domain": "cover"}


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_reply_template_is_spoken(hass, language):
    templates = get_intents(language)["responses"]["intents"]
    assert templates.keys() <= SLOTS.keys()
    mapping = {"area_mapping": {"kitchen": ["kitchen"]}}
    options = {"options_domain": "vacuum", "options": mapping}
    hass.ask(
        "config/entity_registry/update", entity_id="vacuum.demo_vacuum_0_ground_floor", **options
    )

    def recognise(text, area, pending):
        intent, key = text.split()
        slots = dict(SLOTS[intent])
        if key == "cover_device_class":
            slots = {slot: value for slot, value in slots.items() if slot != "name"} | BLINDS
        elif key == "command":
            slots["conversation_command"] = {"en": "what time is it", "de": "wie spät ist es"}[
                language
            ]
        return Recognition((IntentCall(intent, slots, key),))

    def talk(converse):
        for intent in SLOTS:
            for key, template in templates.get(intent, {}).items():
                result = converse(f"{intent} {key}")
                said = speech(result)
                assert result["response"]["response_type"] != "error", said
                assert bool(said) == bool(template) and not re.search(r"None|[{}\[\]]|\.0\b", said)

    converse_scripted(hass, language, recognise, talk)
