"""The rules around the network, with a stand-in that believes whatever a test tells it."""

import json
from random import Random

import numpy as np
import pytest
from hassil.intents import Intents

from midword.home_assistant.understanding.blocks import Action
from midword.home_assistant.understanding.folder import KNOWLEDGE
from midword.home_assistant.understanding.knowledge import FIRST, LATER, OUTSIDE, Knowledge
from midword.home_assistant.understanding.reading.network import Scores, normalised
from midword.home_assistant.understanding.reading.reader import Reader
from midword.home_assistant.understanding.sentences import load_sentences

LIGHTS = json.dumps({"domain": "light"})
ON, OFF = Action("HassTurnOn", "{}", "default"), Action("HassTurnOff", "{}", "default")
LOCK, UNLOCK = Action("HassTurnOn", "{}", "lock"), Action("HassTurnOff", "{}", "lock")
ROOM_OFF = Action("HassTurnOff", LIGHTS, "lights_area")
DIM = Action("HassLightSet", LIGHTS, "brightness")
TIME = Action("HassGetCurrentTime", "{}", "default")


@pytest.fixture(scope="module")
def read(untrained, house):
    """Reads a text whose commands are in brackets, and have the given actions."""
    knowledge = Knowledge.load(untrained / KNOWLEDGE)
    reader = Reader(untrained, Intents.from_dict(load_sentences("en", {})), house)
    slots = {"<name": "name", "<area": "area", "<numb": "brightness"}

    def tag_of(form):
        fitting = (
            place
            for place, tag in enumerate(knowledge.tags)
            if tag.slot == slots.get(form[:5]) and tag.kind not in ("free", "listed")
        )
        return next(fitting, len(knowledge.tags))

    def read(marked, *actions, area=house.areas[0], pending=None):
        text = marked.replace("[", "").replace("]", "")
        edges = [place for place, char in enumerate(marked) if char in "[]"]
        edges = [place - count for count, place in enumerate(edges)]
        spans = list(zip(edges[::2], edges[1::2], strict=True)) or [(0, 999)]

        def scores(tokens):
            rows = []
            for place, token in enumerate(tokens):
                inside = [n for n, (start, end) in enumerate(spans) if start <= token.start < end]
                if not inside:
                    rows.append((OUTSIDE, 0, len(knowledge.tags)))
                    continue
                is_first = not place or tokens[place - 1].start < spans[inside[0]][0]
                action = actions[inside[0]]
                action = action(tokens) if callable(action) else action
                part = FIRST if is_first else LATER
                rows.append((part, knowledge.actions.index(action), tag_of(token.form)))
            sizes = 3, len(knowledge.actions) + 1, len(knowledge.tags) + 1
            labels = zip(sizes, np.array(rows).T, strict=True)
            return Scores(*(normalised(30 * np.eye(size)[own]) for size, own in labels))

        reader._network = scores
        return reader.answer(pending, text, area) if pending else reader.read(text, area)

    return read


def slots(recognition):
    return [dict(call.slots) for call in recognition.calls]


@pytest.mark.parametrize(
    ("text", "action", "expected"),
    [
        ("turn on the desk lmap", ON, {"name": "Desk Lamp"}),
        ("turnon the desklamp", ON, {"name": "Desk Lamp"}),
        ("swich on strip two", ON, {"name": "Strip 2"}),
        ("turn on um the boom box", ON, {"name": "Boom Box"}),
        ("un lock the back door", UNLOCK, {"name": "Back Door"}),
        ("turn of the bedrom lihgts", ROOM_OFF, {"domain": "light", "area": "Bedroom"}),
        (
            "hi, what a week, [kill the lights], cheers",
            ROOM_OFF,
            {"domain": "light", "area": "Kitchen"},
        ),
        (
            "set the brightness to fourty two",
            DIM,
            {"domain": "light", "area": "Kitchen", "brightness": 42},
        ),
    ],
)
def test_slips_and_small_talk_are_understood(read, text, action, expected):
    assert slots(read(text, action)) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "turn off the shed lights",
        "turn off the zorb lights",
        "turn off the mall lights",
        "turn off the lights in the bathroom",
        "shed [lights off]",
        "zorb [lights off]",
        "[turn off the lights] in the shed",
        "[turn off the lights], in the shed",
        "[turn off the lights in the] shed",
        "[turn off the lights] downstairs",
        "[turn off the lights] by the sofa",
        "[turn off the lights] bedroom",
        "[turn off the bedroom lights] and the shed",
    ],
)
def test_a_place_that_the_home_lacks_never_widens_a_command(read, text):
    assert not read(text, ROOM_OFF).calls


@pytest.mark.parametrize(
    "name", ["strip 3", "left spot", "desk fan", "front door", "shed desk lamp"]
)
def test_a_name_that_the_home_lacks_is_not_taken_for_another(read, name):
    assert not read(f"turn on the {name}", ON).calls


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("unlock the back door", LOCK),
        ("lock the back door", UNLOCK),
        ("open the back door", LOCK),
        ("turn on the back door", LOCK),
        ("turn on the back door", ON),
        ("lock the desk lamp", LOCK),
        ("turn off the desk lamp", ON),
        ("turn on the desk lamp", OFF),
        ("turn the desk lamp", ON),
        ("turn the desk lamp", OFF),
        ("turn on the bedroom no the kitchen lights", ROOM_OFF),
        ("turn on the lights", ROOM_OFF),
        ("turn off the desk lamp and on the sonos", OFF),
        ("turn off the desk lamp and the sonos on", OFF),
        ("turn off the desk lamp of the bedroom", ON),
        ("change the desk lamp of the bedroom", OFF),
        ("the [activate the ceiling fan]", ON),
        ("and [lock the back door]", LOCK),
        ("[tell me what time is] it in new york", TIME),
        ("back door locked?", LOCK),
        ("i unlocked the back door", UNLOCK),
        ("you unlocked the back door", UNLOCK),
        ("unlocked the back door", UNLOCK),
        ("i unlock the back door", UNLOCK),
        ("i [unlocked the back door]", UNLOCK),
        ("well i unlocked the back door", UNLOCK),
        ("the back door is unlocked", UNLOCK),
        ("back door unlocked", UNLOCK),
        ("is the back door locked", LOCK),
        ("i turned the desk lamp off", OFF),
        ("i turned off the lights", ROOM_OFF),
        ("the lights are off", ROOM_OFF),
        ("turn off the lights when i leave", ROOM_OFF),
        ("turn off all the lights except the kitchen", ROOM_OFF),
        ("what time is it in tokyo", TIME),
        ("the desk lamp is on", ON),
        ("it's 40 percent in the bedroom", DIM),
        ("set the brightness to 140", DIM),
        ("set the brightness to -40", DIM),
        ("set the brightness to 40 50", DIM),
        ("[what time is it in] new york", TIME),
    ],
)
def test_a_network_that_errs_makes_no_call(read, text, action):
    assert not read(text, action).calls


def test_a_slip_for_either_of_two_opposites_gives_neither(read):
    def as_spelt(tokens):
        return UNLOCK if tokens[0].form == "unlock" else LOCK

    assert read("unlokc the back door", as_spelt).calls[0].intent == "HassTurnOff"
    assert not read("nlock the back door", as_spelt).calls


@pytest.mark.parametrize(
    "marked",
    [
        "don't [%s]",
        "don't, uh, [%s]",
        "never [%s]",
        "why did you [%s]",
        "she told me to [%s]",
        "i forgot to [%s]",
        "we usually [%s]",
        "tell tom to [%s]",
        "burglars [%s]",
        '"[%s]" is what she said',
        "[%s] means to open it",
        "[%s] tomorow",
        "if it rains, [%s]",
        "[%s] when i get home",
        "[%s] tomorrow",
        "[%s] at seven",
        "[%s], no wait",
        "[%s], never mind",
        "[%s] and order a pizza",
        "[%s] or the other one",
    ],
)
def test_speech_that_qualifies_a_command_stops_it(read, marked):
    assert not read(marked % "unlock the back door", UNLOCK).calls


@pytest.mark.parametrize(
    "marked",
    [
        "i saw him [%s]",
        "[%s] tomorow",
        "[%s] tonite",
        "tell tom to [%s]",
        "burglars [%s]",
        "it saves money to [%s]",
        "in the shed, [%s]",
    ],
)
def test_a_command_that_completes_other_speech_is_not_done(read, marked):
    assert not read(marked % "turn off the lights", ROOM_OFF).calls


def test_only_a_pause_parts_unknown_talk_from_unlocking(read):
    assert read("hey jarvis [lock the back door]", LOCK).calls
    assert read("hey jarvis, [unlock the back door]", UNLOCK).calls
    assert not read("hey jarvis [unlock the back door]", UNLOCK).calls


def test_a_complaint_beside_a_command_is_only_its_reason(read):
    found = read("[it's too bright], [turn off the lights]", DIM, ROOM_OFF)
    assert [call.intent for call in found.calls] == ["HassTurnOff"]


def test_a_command_with_no_target_counts_only_where_it_is_joined(read):
    assert len(read("[what time is it] and [lock the back door]", TIME, LOCK).calls) == 2
    assert not read("[what time is it] eh [lock the back door]", TIME, LOCK).calls


def test_several_commands_and_targets_keep_their_order(read):
    found = read("[lock the back door] and then [turn off the sonos and the desk lamp]", LOCK, OFF)
    assert slots(found) == [{"name": "Back Door"}, {"name": "Sonos"}, {"name": "Desk Lamp"}]
    assert [call.response for call in found.calls] == ["lock", "default", "default"]


def test_no_part_of_a_turn_is_done_unless_all_of_it_can_be(read):
    assert not read("[lock the back door] and [turn off the toaster]", LOCK, OFF).calls
    assert not read("[turn on the desk lamp] and [set the brightness to 10]", ON, DIM).calls


def test_a_missing_value_and_room_are_asked_for(read):
    asked = read("set the bedroom brightness", DIM).incomplete
    assert asked.slot == "brightness"
    answered = read("forty percent", DIM, pending=asked)
    assert slots(answered) == [{"domain": "light", "area": "Bedroom", "brightness": 40}]
    assert read("about forty percent", DIM, pending=asked).calls == answered.calls
    assert read("a pizza", DIM, pending=asked) is None

    asked = read("turn off the lights", ROOM_OFF, area=None).incomplete
    assert asked.slot == "area"
    answered = read("in the garage", ROOM_OFF, area=None, pending=asked)
    assert slots(answered) == [{"domain": "light", "area": "Garage"}]


def test_any_text_is_read_without_an_error(read):
    rng = Random(0)
    said = "turn on the desk lamp 2 ٣ 1,5 ½ - , . 灯 <name> <number> İ ß 5min \0 two door and"
    for _ in range(200):
        found = read(
            rng.choice(("", " ")).join(rng.choices(said.split(" "), k=rng.randrange(8))), OFF
        )
        assert not found.calls  # none of them says "off"
