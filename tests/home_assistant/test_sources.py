import asyncio
import logging
from contextlib import aclosing

import pytest

from midword.errors import MidwordError
from midword.home_assistant import registries, sources
from midword.home_assistant.home import Area, Entity, Floor
from midword.home_assistant.sources import FileSource, LiveSource
from midword.home_assistant.websocket import websocket_url


def run(work):
    return asyncio.run(asyncio.wait_for(work, 60))


def read(stand_in, token=None, **options):
    async def read():
        async with stand_in.running(**options) as url:
            return await LiveSource(url, token or stand_in.token).read()

    return run(read())


def names(home):
    return {entity.id: (entity.name, *entity.aliases) for entity in home.entities}


def test_the_home_has_what_is_exposed_and_where_speakers_stand(stand_in):
    stand_in.add("lock.safe", "Safe", exposed=False)
    stand_in.add("cover.a", "Blind", registered=False, attributes={"device_class": "blind", "x": 1})
    stand_in.exposed["light.removed"] = {"conversation": True}
    stand_in.add("assist_satellite.b", "Ear", exposed=False, device_id="hub", area_id="hall")
    home = read(stand_in, f" {stand_in.token}\n")
    assert home.floors == (Floor("up", "Upstairs", ("top",)),)
    assert home.areas == (Area("study", "Study", ("office",), "up"), Area("hall", "Hall"))
    assert home.entities == (
        Entity("cover.a", "Blind", "cover", (), None, {"device_class": "blind"}),
        Entity("light.desk", "Desk Lamp", "light", (), "study"),
    )
    assert home.speaker_areas == {
        "hub": "study",
        "assist_satellite.hub": "study",
        "assist_satellite.b": "hall",
    }
    assert home.language == "en"


def test_an_entity_has_the_names_that_home_assistant_would_match(stand_in):
    stand_in.add_device("left", "Left", parent_device_id="hub", next_name_part="parent_device")
    stand_in.add("switch.a", "Plug", device_id="left", aliases=["kettle", None])
    stand_in.add("switch.b", "Plug", name="Radio")
    stand_in.add("switch.c", "Plug", aliases=["heater"])
    stand_in.add("switch.d", "Plug", aliases=[])
    stand_in.add("switch.e", "Plug", aliases=["toaster"])
    del stand_in.entries["switch.e"]["next_name_part"]  # as in older releases
    home = read(stand_in)
    assert list(names(home).values())[1:] == [
        ("kettle", "Hub Left Plug"),
        ("Radio",),
        ("heater",),
        ("switch.d",),
        ("Plug", "toaster"),
    ]
    assert home.entities[1].area_id == "study"


def test_a_big_home_passes_the_size_limits_of_both_sides(stand_in):
    for number in range(3000):
        stand_in.add(f"light.number_{number}", "Lamp", attributes={"effects": "x" * 2000})
    assert len(read(stand_in, max_size=20_000).entities) == 3001


def test_changes_are_followed(stand_in, monkeypatch):
    monkeypatch.setattr(registries, "_SETTLE_SECONDS", 0)

    async def follow():
        async with (
            stand_in.running() as url,
            aclosing(LiveSource(url, stand_in.token).follow()) as homes,
        ):

            async def expect(expected):
                while names(await anext(homes)) != expected:
                    pass

            await expect({"light.desk": ("Desk Lamp",)})
            stand_in.entries["light.desk"]["name"] = "Torch"
            await stand_in.fire("entity_registry_updated", {})
            await expect({"light.desk": ("Torch",)})
            del stand_in.exposed["light.desk"]
            stand_in.add("fan.a", "Fan", registered=False)
            await stand_in.fire("subscribe_entities", {"a": {"fan.a": stand_in.states["fan.a"]}})
            await expect({"fan.a": ("Fan",)})
            change = {"+": {"a": {"friendly_name": "Breeze"}}}
            await stand_in.fire("subscribe_entities", {"c": {"fan.a": change}})
            await expect({"fan.a": ("Breeze",)})
            await stand_in.fire("subscribe_entities", {"r": ["fan.a"]})
            await expect({})
            monkeypatch.setattr(registries, "_POLL_SECONDS", 0.01)
            stand_in.exposed["light.desk"] = {"conversation": True}  # with no event
            await expect({"light.desk": ("Torch",)})

    run(follow())


def test_it_reconnects_with_one_warning_but_not_with_a_refused_token(stand_in, monkeypatch, caplog):
    monkeypatch.setattr(sources, "_FIRST_PAUSE", 0.01)
    caplog.set_level(logging.DEBUG)
    caplog.handler.addFilter(lambda record: record.name != "websockets.server")
    token = stand_in.token

    async def follow():
        async with stand_in.running() as url:
            homes = LiveSource(url, token).follow()
            await anext(homes)
        later = asyncio.ensure_future(anext(homes))
        await asyncio.sleep(0.2)
        stand_in.add("fan.a", "Fan")
        async with stand_in.running():
            assert "fan.a" in names(await later)
        assert caplog.text.count("trying again") == caplog.text.count("Connected to") == 1
        stand_in.token = "another"
        async with stand_in.running():
            with pytest.raises(MidwordError, match="refused the token"):
                await anext(homes)

    run(follow())
    assert stand_in.logins == 3
    assert token not in caplog.text and "access_token" not in caplog.text


def test_a_wrong_token_or_address_has_its_message(stand_in):
    with pytest.raises(MidwordError, match="refused the token. Set HASS_TOKEN"):
        read(stand_in, "wrong")
    with pytest.raises(MidwordError, match="answers with HTTP 404"):
        read(stand_in, process_request=lambda connection, _: connection.respond(404, ""))
    stand_in.admin = False
    with pytest.raises(MidwordError, match="may not list.*administrator"):
        read(stand_in)
    with pytest.raises(MidwordError, match="Cannot reach.*nothing accepts"):
        run(LiveSource(f"127.0.0.1:{stand_in.port}", "a").read())


def test_the_token_follows_no_redirect(stand_in):
    def redirect(connection, request):
        if request.path != "/elsewhere":
            response = connection.respond(302, "")
            response.headers["Location"] = "/elsewhere"
            return response
        return None

    with pytest.raises(MidwordError, match="redirects"):
        read(stand_in, process_request=redirect)
    assert stand_in.logins == 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ha.local:8123", "ws://ha.local:8123/api/websocket"),
        (" HTTPS://ha.example/lovelace/0?edit=1", "wss://ha.example/api/websocket"),
        ("http://[::1]:8123/", "ws://[::1]:8123/api/websocket"),
        ("ws://supervisor/core/websocket", "ws://supervisor/core/websocket"),
    ],
)
def test_an_address_may_be_typed_in_any_usual_way(typed, meant):
    assert websocket_url(typed) == meant


@pytest.mark.parametrize("typed", ["", "ftp://ha", "ha:port", "http://[", "http://me:hush@ha"])
def test_what_is_no_address_is_refused_unquoted(typed):
    with pytest.raises(MidwordError, match="address") as caught:
        websocket_url(typed)
    assert "hush" not in str(caught.value)


def test_a_file_is_followed_past_a_faulty_edit(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sources, "_FILE_POLL_SECONDS", 0.01)
    path = tmp_path / "home.yml"

    async def follow():
        path.write_text("entities: [{name: Lamp, domain: light}]")
        homes = FileSource(path).follow()
        assert list(names(await anext(homes))) == ["light.lamp"]
        later = asyncio.ensure_future(anext(homes))
        path.write_text("entities: [{name: Fan}]")
        while "has no `domain`" not in caplog.text:
            await asyncio.sleep(0.01)
        path.write_text("entities: [{name: Fan, domain: fan}]")
        assert list(names(await later)) == ["fan.fan"]

    run(follow())
