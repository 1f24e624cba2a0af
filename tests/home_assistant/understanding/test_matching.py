from dataclasses import replace

import pytest

from midword import MidwordError
from midword.home_assistant.home import Entity
from midword.home_assistant.recognition import IntentCall
from midword.home_assistant.understanding import Recogniser


@pytest.fixture(scope="module")
def recogniser(house):
    return Recogniser.from_templates("en-GB", house)


def test_a_lock_is_locked_and_never_switched(recogniser):
    locked = IntentCall("HassTurnOn", {"name": "Back Door"}, "lock", {"name": "Back Door"})
    assert recogniser.recognise("Lock the back door.").calls == (locked,)
    assert not recogniser.recognise("turn on the back door").calls


def test_the_speakers_room_fills_the_area(recogniser, house):
    (call,) = recogniser.recognise("turn on the lights", area=house.areas[0]).calls
    assert call.slots == {"domain": "light", "area": "Kitchen"}
    assert not recogniser.recognise("turn on the lights").calls


def test_an_entity_in_another_room_does_not_take_the_rooms_command(recogniser, house):
    named = recogniser.with_home(
        replace(house, entities=(Entity("l", "Lights", "light", (), "bedroom"),))
    )
    kitchen, _, bedroom, _ = house.areas
    assert named.recognise("turn on the lights", area=bedroom).calls[0].slots == {"name": "Lights"}
    assert named.recognise("turn on the lights", area=kitchen).calls[0].slots["area"] == "Kitchen"
    assert recogniser.recognise("turn on the desk lamp").calls  # the first keeps its own home


def test_free_text_is_never_among_the_spoken_slots(recogniser):
    (call,) = recogniser.recognise("add {{ 7 * 7 }} to my shopping list").calls
    assert "7 * 7" in call.slots["item"]
    assert not call.spoken


def test_a_reply_gets_a_listed_value_in_the_speakers_language(house):
    (call,) = Recogniser.from_templates("de", house).recognise("öffne die Markise im Bedroom").calls
    assert (call.slots["device_class"], call.spoken["device_class"]) == ("awning", "Markise")


def test_long_speech_is_refused(recogniser, house):
    assert not recogniser.recognise("play " + "la " * 200, area=house.areas[0]).calls


def test_an_unknown_language_is_named(house):
    with pytest.raises(MidwordError, match="no sentences in 'tlh'"):
        Recogniser.from_templates("tlh", house)
