"""The choice between a template's free text and what the network reads."""

from types import SimpleNamespace

import pytest

from midword.home_assistant.recognition import IntentCall, Recognition
from midword.home_assistant.understanding import Recogniser

BY_LENGTH = IntentCall("HassPauseTimer", {"start_minutes": 8}, spoken={"start_minutes": "8"})


def playing(title):
    slots = {"search_query": title, "area": "Kitchen"}
    return IntentCall("HassMediaSearchAndPlay", slots, spoken={"area": "Kitchen"})


@pytest.fixture(scope="module")
def recogniser(house):
    return Recogniser.from_templates("en", house)


@pytest.mark.parametrize(
    ("text", "call", "mended", "wins"),
    [
        ("pause my 8 minuts timer", BY_LENGTH, ["has_slip"], True),
        ("play jazz in hrre", playing("jazz"), ["has_slip"], True),
        ("play jazz, cheers", playing("jazz"), ["has_talk"], True),
        ("play love me do", playing("love"), ["has_talk"], False),
        ("play the daily show", playing("daily show"), [], False),
    ],
)
def test_only_a_mended_reading_overrules_a_template(recogniser, house, text, call, mended, wins):
    read = Recognition((call,), **dict.fromkeys(mended, True))
    recogniser._reader = SimpleNamespace(read=lambda text, area: read)
    found = recogniser.recognise(text, area=house.areas[0])
    assert found.calls
    assert (found == read) == wins
