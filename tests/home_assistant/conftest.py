import json
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager, suppress

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from midword.home_assistant.home import Home
from midword.home_assistant.understanding import ensure_model

# The command as it is, except that it trains nothing and so knows the templates alone.
UNTRAINED = """
import sys
from midword.cli import main
from midword.home_assistant import server

def remember(folder, home, language, extra, **_):
    server.Recogniser.open = lambda *_: server.Recogniser.from_templates(language, home, extra)

server.ensure_model = remember
sys.exit(main())
"""
STEPS = 2000
BRIEFLY_TRAINED = f"""
import functools, sys
from midword.cli import main
from midword.home_assistant import server

server.ensure_model = functools.partial(server.ensure_model, steps={STEPS})
sys.exit(main())
"""


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """An English model from a short training. Its tests share the group `home_assistant`."""
    ensure_model(folder := tmp_path_factory.mktemp("trained"), Home(), "en", steps=STEPS)
    return folder


class Command(subprocess.Popen):
    """A running `midword home-assistant`, and what it has logged so far."""

    log = ""

    def wait_for(self, pattern):
        for line in self.stderr:
            self.log += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(self.log)

    def wait_for_port(self):
        self.wyoming = int(self.wait_for(r"tcp://127.0.0.1:(\d+)")[1])
        return self


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """Starts `midword home-assistant` with the given arguments and token, and a `trained` model."""
    started = []

    def command(*arguments, token="", model=None):
        script = BRIEFLY_TRAINED if model else UNTRAINED
        model = model or tmp_path_factory.mktemp("model")
        program = [sys.executable, "-c", script, "home-assistant", model, "--wyoming", "0"]
        environment = os.environ | {"HASS_TOKEN": token}
        options = {"env": environment, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(Command([*program, *arguments], **options))
        return started[-1]

    yield command
    for process in started:
        process.kill()
        process.wait()
        process.stderr.close()


class StandIn:
    """Home Assistant's WebSocket API in small. `real/` checks its fields against the real one's."""

    token = "the-secret-token"

    def __init__(self):
        self.port, self.admin, self.logins, self._subscribers = 0, True, 0, {}
        self.floors = [{"floor_id": "up", "name": "Upstairs", "aliases": ["top"]}]
        self.areas = [
            {"area_id": "study", "name": "Study", "aliases": ["office"], "floor_id": "up"},
            {"area_id": "hall", "name": "Hall", "aliases": [], "floor_id": None},
        ]
        self.devices, self.entries, self.states, self.exposed = [], {}, {}, {}
        self.add_device("hub", "Hub", area_id="study")
        self.add("light.desk", "Desk Lamp", device_id="hub", area_id="study")
        self.add("assist_satellite.hub", "Ear", exposed=False, device_id="hub")

    def add_device(self, key, name, **fields):
        empty = dict.fromkeys(("area_id", "name_by_user", "next_name_part", "parent_device_id"))
        self.devices.append({**empty, "id": key, "name": name, **fields})

    def add(self, key, original_name, exposed=True, registered=True, attributes=(), **fields):
        self.states[key] = {"s": "on", "a": {"friendly_name": original_name, **dict(attributes)}}
        self.exposed[key] = {"conversation" if exposed else "cloud.alexa": True}
        if registered:
            entry = dict.fromkeys(("area_id", "device_id", "name")) | {"aliases": [None]} | fields
            link = "area" if entry["area_id"] else entry["device_id"] and "device"
            self.entries[key] = {"original_name": original_name, "next_name_part": link, **entry}

    def result(self, request):
        return {
            "get_config": {"language": "en"},
            "homeassistant/expose_entity/list": {"exposed_entities": self.exposed},
            "config/floor_registry/list": self.floors,
            "config/area_registry/list": self.areas,
            "config/device_registry/list": self.devices,
            "config/entity_registry/get_entries": {
                key: self.entries.get(key) for key in request.get("entity_ids", ())
            },
        }.get(request["type"])

    async def fire(self, subscription, event):
        websocket, number = self._subscribers[subscription]
        await websocket.send(json.dumps({"id": number, "type": "event", "event": event}))

    @asynccontextmanager
    async def running(self, **options):
        async with serve(self._talk, "127.0.0.1", self.port, **options) as server:
            self.port = server.sockets[0].getsockname()[1]
            yield f"http://127.0.0.1:{self.port}"

    async def _talk(self, websocket):
        await websocket.send('{"type": "auth_required"}')
        self.logins += 1
        if json.loads(await websocket.recv()) != {"type": "auth", "access_token": self.token}:
            await websocket.send('{"type": "auth_invalid"}')
            return
        await websocket.send('{"type": "auth_ok"}')
        with suppress(ConnectionClosed):
            async for message in websocket:
                await self._answer(websocket, json.loads(message))

    async def _answer(self, websocket, request):
        reply = {"success": True, "result": self.result(request)}
        if "expose" in request["type"] and not self.admin:
            reply = {"success": False, "error": {"code": "unauthorized"}}
        await websocket.send(json.dumps({"id": request["id"], "type": "result", **reply}))
        self._subscribers[request.get("event_type", request["type"])] = websocket, request["id"]
        if request["type"] == "subscribe_entities":
            await self.fire("subscribe_entities", {"a": self.states})


@pytest.fixture
def stand_in():
    return StandIn()
