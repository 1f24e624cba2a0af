from dataclasses import replace
from datetime import datetime
from unittest.mock import patch

import httpx
import pytest

import midword
from midword import Frame, Slot, Utterance
from midword.runtime.manifest import Manifest
from midword.schema import SlotSpec
from midword.serving.compat import rasa
from midword.serving.compat.duckling import duckling_entity
from midword.values.typed import resolve


def test_the_route_answers_in_rasas_shape(serve):
    # As Rasa's docs call it with curl: JSON under another content type, and extra keys.
    body = '{"text": "make it darker in the lounge", "message_id": "1", "token": null}'
    answer = httpx.post(f"{serve().url}/model/parse", content=body).json()
    chances = [each["confidence"] for each in answer["intent_ranking"]]
    assert answer["intent"] == answer["intent_ranking"][0] and answer["intent"]["name"] == "dim"
    assert len(chances) == 4 and chances == sorted(chances, reverse=True)
    (entity,) = answer["entities"]
    assert entity.pop("confidence_entity") > 0.5
    place = {"start": 22, "end": 28}
    assert entity == {"entity": "room", **place, "value": "living room", "extractor": "midword"}


@pytest.mark.parametrize("text", ["", "how tall is a giraffe", "call tim and don't lock the door"])
def test_nothing_understood_is_the_fallback(parser, text):
    answer = rasa.parse(parser, text)
    assert answer["intent"]["name"] == "nlu_fallback" and not answer["entities"]


def test_frames_of_one_intent_are_groups(parser):
    text = "call tim and call tom"
    frames = [Frame("call", 0, 8, (Slot("contact", 5, 8, "tim", "tim"),))]
    frames.append(Frame("call", 13, 21, (Slot("contact", 18, 21, "tom", "tom"),)))
    with patch.object(type(parser), "parse_ranked", return_value=(Utterance(text, frames), [])):
        entities = rasa.parse(parser, text)["entities"]
    assert [(each["value"], each["group"]) for each in entities] == [("tim", "1"), ("tom", "2")]


def test_several_frames_give_the_first_unless_the_data_had_a_joint_label(parser, toy_copy):
    def gist(parser):
        answer = rasa.parse(parser, "call tim and dim the hall")
        assert len(answer["frames"]) == 2
        return answer["intent"]["name"], [entity["value"] for entity in answer["entities"]]

    assert gist(parser) == ("call", ["tim"])
    replace(Manifest.read(toy_copy), joint_labels=(("dim", "call"),)).write(toy_copy)
    assert gist(midword.load(toy_copy)) == ("dim+call", ["tim", "hall"])


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("/affirm", ("affirm", 1), []),
        (' /inform@0.5{"kind": "deposit", "n": [1, 2]}', ("inform", 0.5), ["deposit", 1, 2]),
        ('/inform{"kind": NaN}', ("inform", 1), []),
        ("/inform{broken}", ("inform", 1), []),
    ],
)
def test_buttons_name_their_own_intent(parser, text, intent, entities):
    answer = rasa.parse(parser, text)
    assert tuple(answer["intent"].values()) == intent
    assert [entity["value"] for entity in answer["entities"]] == entities


def details(kind, value, text="a", **fields):
    slot = Slot("a", 0, len(text), text, value, **fields)
    return duckling_entity(kind, slot, "en").get("additional_info")


def test_typed_slots_have_ducklings_details():
    assert details("money", 100, unit="USD") == {"type": "value", "value": 100, "unit": "$"}
    assert details("duration", 600).items() >= {"value": 10, "unit": "minute", "minute": 10}.items()
    moment = details("time", "2026-03-15T05:45:00+01:00")
    assert (moment["value"], moment["grain"]) == ("2026-03-15T05:45:00.000+01:00", "minute")
    month = details("time", "2026-02-01", until="2026-02-28")
    assert [month[end]["value"][:16] for end in ("from", "to")] == [
        "2026-02-01T00:00",
        "2026-03-01T00:00",
    ]
    assert details("time", None) is None and details("number", "all") is None


@pytest.mark.parametrize(
    ("text", "count", "unit"),
    [
        ("60 minutes", 60, "minute"),
        ("Sixty Seconds", 60, "second"),
        ("48 hrs", 48, "hour"),
        ("fourteen days", 14, "day"),
        ("three weeks", 3, "week"),
        ("a fortnight", 14, "day"),
        ("seven months", 7, "month"),
        ("five years", 5, "year"),
        ("0 minutes", 0, "minute"),
        ("half an hour", 30, "minute"),
        ("two and a half hours", 150, "minute"),
        ("1 hour 60 minutes", 120, "minute"),
        ("3.5 months", 105, "day"),
        ("half a year", 6, "month"),
        ("one year and two months", 14, "month"),
        ("1.5 seconds", 1.5, "second"),
    ],
)
def test_a_duration_keeps_its_spoken_unit(text, count, unit):
    seconds = resolve("duration", text, "en", datetime(2026, 3, 14)).value
    info = details("duration", seconds, text)
    assert (info["value"], info["unit"], info[unit]) == (count, unit, count)
    assert info["normalized"] == {"value": pytest.approx(seconds, rel=0.02), "unit": "second"}


def test_the_route_keeps_the_spoken_unit(toy_copy):
    manifest = Manifest.read(toy_copy)
    schema = replace(manifest.schema, slots={"duration": SlotSpec(type="duration")})
    replace(manifest, schema=schema).write(toy_copy)
    entity = rasa.parse(midword.load(toy_copy), "set a timer for 60 minutes")["entities"][0]
    assert (entity["value"], entity["additional_info"]["unit"]) == (60, "minute")
    assert entity["additional_info"]["normalized"]["value"] == 3600
