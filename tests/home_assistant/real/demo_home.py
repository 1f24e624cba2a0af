"""Runs a real Home Assistant on loopback, with its demo devices and a satellite in the study.

Run it with the Python of `make .home-assistant/.installed`: `demo_home.py FOLDER PORT`. Once
it is ready it prints a line of JSON, with tokens and the satellite's ids.
"""

# ruff: noqa: E402

import asyncio
import json
import logging
import signal
import sys
from datetime import timedelta
from unittest.mock import Mock


def stay_on_loopback(event, arguments):
    """Home Assistant looks for its own address by aiming a socket outside; this refuses that."""
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] != "127.0.0.1":
            raise PermissionError("only loopback")


sys.addaudithook(stay_on_loopback)
# These two need a compiler, and only audio goes through them.
sys.modules["pymicro_vad"] = sys.modules["pyspeex_noise"] = Mock()

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import demo, intent
from homeassistant.components.demo.media_player import DemoSearchPlayer
from homeassistant.components.http.config import async_get_and_load_store
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import (
    area_registry,
    device_registry,
    entity_registry,
    floor_registry,
)
from homeassistant.setup import async_setup_component

# The other platforms, such as cameras, need more libraries.
demo.COMPONENTS_WITH_DEMO_PLATFORM[:] = []
PLATFORMS = "climate cover fan lawn_mower light lock media_player switch vacuum valve weather"
demo.COMPONENTS_WITH_CONFIG_ENTRY_DEMO_PLATFORM[:] = PLATFORMS.split()
# No demo player can both search and play.
DemoSearchPlayer._attr_supported_features = (
    MediaPlayerEntityFeature.SEARCH_MEDIA | MediaPlayerEntityFeature.PLAY_MEDIA
)
DemoSearchPlayer.play_media = lambda *_, **__: None
ROOMS = {
    "Study": ["light.bed_light", "climate.hvac", "fan.ceiling_fan"],
    "Kitchen": ["light.kitchen_lights", "climate.heatpump", "cover.kitchen_window"],
    "Attic": [],
}


async def start(folder, port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}, "demo": {}}
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    await async_process_ha_core_config(hass, {"time_zone": "UTC"})
    for name in ["homeassistant", "http", "websocket_api", "api", "config", "wyoming", "demo"]:
        assert await async_setup_component(hass, name, config), name
    # New HTTP settings are undone after a few minutes unless they are confirmed.
    await (await async_get_and_load_store(hass)).async_promote_pending()
    await hass.config_entries.flow.async_init(
        "shopping_list", context={"source": "import"}, data={}
    )
    await hass.async_block_till_done()
    await hass.async_start()
    await hass.async_block_till_done()
    return hass


def furnish(hass):
    """Put devices in rooms, and return the ids of a satellite that can run timers."""
    entities, devices = entity_registry.async_get(hass), device_registry.async_get(hass)
    floor = floor_registry.async_get(hass).async_create("Upstairs")
    for name, members in ROOMS.items():
        area = area_registry.async_get(hass).async_create(name, floor_id=floor.floor_id)
        for entry in map(entities.async_get, members):
            if entry.device_id:
                devices.async_update_device(entry.device_id, area_id=area.id)
            else:
                entities.async_update_entity(entry.entity_id, area_id=area.id)
    (owner,) = hass.config_entries.async_entries("demo")
    device = devices.async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("demo", "speaker")}, name="Speaker"
    )
    devices.async_update_device(device.id, area_id="study")
    satellite = entities.async_get_or_create("assist_satellite", "demo", "1", device_id=device.id)
    hass.states.async_set(satellite.entity_id, "idle")
    intent.async_register_timer_handler(hass, device.id, lambda *_: None)
    return {"satellite_id": satellite.entity_id, "device_id": device.id}


async def token(hass, group):
    user = await hass.auth.async_create_user(group, group_ids=[group])
    refresh = await hass.auth.async_create_refresh_token(
        user,
        client_name="midword",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=1),
    )
    return hass.auth.async_create_access_token(refresh)


async def main(folder, port):
    hass = await start(folder, int(port))
    tokens = {"token": await token(hass, "system-admin")}
    tokens["guest_token"] = await token(hass, "system-users")
    print(json.dumps({**tokens, "speaker": furnish(hass)}), flush=True)
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    await stop.wait()
    await hass.async_stop()


logging.basicConfig(level="WARNING")
asyncio.run(main(*sys.argv[1:]))
