import pytest
import yaml

from midword.errors import MidwordError
from midword.home_assistant.home import Area, Entity, Floor, Home
from midword.home_assistant.home_file import home_of, read_home

TEXT = """\
language: en
floors:
  - name: Upstairs
areas:
  - {name: Living\xa0Room, aliases: [lounge], floor: upstairs}
  - {name: 101, id: guest, floor: Cellar}
entities:
  - {name: Lamp, domain: light, area: Lounge, state: "on"}
  - {Name: Lamp, Domain: Light, Area: guest}
  - {name: Blind, id: cover.left, area: Garden, attributes: {device_class: Blind, modes: [a]}}
  - {name: Safe, domain: lock, is_exposed: false}
  -
satellites:
  - {id: assist_satellite.sofa, area: living room}
tests: []
"""
HOME = Home(
    (Floor("upstairs", "Upstairs"), Floor("cellar", "Cellar")),
    (
        Area("living_room", "Living Room", ("lounge",), "upstairs"),
        Area("guest", "101", (), "cellar"),
        Area("garden", "Garden"),
    ),
    (
        Entity("light.lamp", "Lamp", "light", (), "living_room"),
        Entity("light.lamp_2", "Lamp", "light", (), "guest"),
        Entity("cover.left", "Blind", "cover", (), "garden", {"device_class": "blind"}),
    ),
    {"assist_satellite.sofa": "living_room"},
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_and_its_mapping_give_the_same_home(tmp_path, encoding):
    (tmp_path / "home.yml").write_text(TEXT, encoding, newline="\r\n")
    assert read_home(tmp_path / "home.yml") == home_of(yaml.safe_load(TEXT)) == HOME


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("entities:\n- name: Lamp", ":2: this item has no `domain`"),
        ("entities:\n- {name: Lamp, domian: light}", "Did you mean 'domain'"),
        ("entites:\n- {name: Lamp, domain: light}", "Did you mean 'entities'"),
        ("entities:\n- {name: Door, domain: light, id: lock.door}", "not in the domain 'light'"),
        ("entities:\n- {name: A, id: fan.a}\n- {name: B, id: fan.a}", ":3: 'fan.a' comes twice"),
        ("areas:\n- name: Hall\n- name: hall", ":3: 'hall' comes twice"),
        ("areas: [Hall]", "Write it as a mapping"),
        ("", "is empty.*List its `entities`"),
        ("intents: {}", "the home is empty"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "home.yml").write_text(text)
    with pytest.raises(MidwordError, match=message):
        read_home(tmp_path / "home.yml")
