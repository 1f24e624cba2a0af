import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest
from home_assistant_intents import get_intents, get_languages
from hypothesis import given
from hypothesis import strategies as st
from jinja2.sandbox import ImmutableSandboxedEnvironment
from wyoming.handle import Handled
from wyoming.intent import Intent, IntentsStart, IntentsStop, NotRecognized

from midword.home_assistant import agent as agents
from midword.home_assistant import replies
from midword.home_assistant.agent import Agent, OpenQuestions
from midword.home_assistant.home_file import home_of
from midword.home_assistant.recognition import Incomplete, IntentCall, Recognition
from midword.home_assistant.understanding import Recogniser
from midword.serving.limits import Limits
from midword.serving.workers import OverloadError, Workers

HOME = home_of(
    {
        "areas": [{"name": "Study", "floor": "Upstairs"}, {"name": "Hall"}, {"name": "Attic"}],
        "entities": [
            {"name": "Lamp", "domain": "light", "area": "Study"},
            {"name": "Lamp", "domain": "light", "area": "Hall"},
            {"name": "Door", "domain": "lock", "area": "Hall"},
        ],
        "satellites": [{"id": "ear", "area": "Study"}, {"id": "tablet", "area": "Hall"}],
    }
)
RESPONSES = {code: get_intents(code)["responses"] for code in ("en", "de")}
SORRY = [NotRecognized("Sorry, I couldn't understand that")]
TIMER = Incomplete(IntentCall("HassStartTimer", {}), "minutes")
LOCK = IntentCall("HassTurnOn", {"name": "Door"}, "lock")


def scripted(recognise, language="en", check_targets=True, **limits):
    responses = RESPONSES.get(language, {})
    recogniser = SimpleNamespace(language=language, responses=responses, recognise=recognise)
    return Agent(recogniser, HOME, Workers(Limits(**limits)), check_targets)


def always(*calls, **options):
    return scripted(lambda *_, **__: Recognition(calls), **options)


def say(agent, text="a", language=None, **context):
    return asyncio.run(agent.answer({"text": text, "language": language, "context": context}))


def slots(intent):
    return {entity.name: entity.value for entity in intent.entities}


def test_the_room_is_the_satellites_or_else_the_devices():
    agent = Agent(Recogniser.from_templates("en", HOME), HOME, Workers(Limits()), True)
    (intent,) = say(agent, "turn on the lights", satellite_id="ear", device_id="tablet")
    assert (intent.name, intent.text) == ("HassTurnOn", "Turned on the lights")
    assert slots(intent) == {"domain": "light", "area": "Study", "preferred_area_id": "study"}
    (intent,) = say(agent, "turn on the lights", satellite_id="new", device_id="tablet")
    assert slots(intent)["area"] == "Hall"
    assert not isinstance(say(agent, "turn on the lights")[0], Intent)
    asyncio.run(agent.move_to(replace(HOME, speaker_areas={"ear": "hall"})))
    assert slots(*say(agent, "turn on the lights", satellite_id="ear"))["area"] == "Hall"


def test_several_commands_are_one_batch_and_all_or_none():
    lights = IntentCall("HassTurnOff", {"domain": "light", "area": "Hall"}, "lights_area")
    start, *intents, stop = say(always(LOCK, lights))
    assert (start, stop) == (IntentsStart(), IntentsStop())
    assert [intent.text for intent in intents] == ["Locking", "Turned off the lights"]
    nowhere = replace(lights, slots={"domain": "light", "area": "Attic"})
    refusal = NotRecognized("Sorry, I am not aware of any light in the Attic area")
    assert say(always(LOCK, nowhere)) == [refusal]
    assert len(say(always(LOCK, nowhere, check_targets=False))) == 4


@pytest.mark.parametrize(
    ("intent", "given", "speaker", "said"),
    [
        ("HassTurnOn", {"name": "lamp"}, None, "Es wurden mehrere lamp gefunden"),
        ("HassTurnOn", {"name": "Lamp"}, "ear", None),
        ("HassTurnOn", {"name": "Lamp", "floor": "Upstairs"}, None, None),
        ("HassGetState", {"name": "Door", "area": "Study"}, None, "Door ist im Bereich Study"),
        ("HassGetState", {"domain": "fan", "state": "on"}, None, None),
        ("HassTurnOn", {"device_class": ["blind"], "floor": "Upstairs"}, None, "keine Jalousie"),
        ("HassFanSetSpeed", {"area": "Hall", "percentage": 5}, None, "kein Ventilator"),
        ("HassCancelTimer", {"name": "pasta", "area": "Attic"}, None, None),
        ("HassVacuumCleanArea", {"area": "Attic"}, None, None),
    ],
)
def test_only_what_can_reach_nothing_is_refused(intent, given, speaker, said):
    (answer,) = say(always(IntentCall(intent, given), language="de"), satellite_id=speaker)
    assert isinstance(answer, NotRecognized if said else Intent)
    assert not said or said in answer.text


def test_another_language_is_refused_in_that_language():
    agent = always(LOCK)
    assert [say(agent, language=code)[0].text for code in ("en-GB", "de_DE", "tlh")] == [
        "Locking",
        "Entschuldigung, das habe ich nicht verstanden",
        SORRY[0].text,
    ]


def asks_for_minutes(text, area, pending):
    if pending and text.isdigit():
        return Recognition((replace(pending.call, slots={pending.slot: int(text)}),))
    return Recognition(incomplete=TIMER if text == "timer" else None)


def test_a_missing_slot_is_asked_for_and_only_that_conversations_next_turn_answers():
    agent = scripted(asks_for_minutes)
    asked = [Handled("For how long?", continue_conversation=True)]
    assert say(agent, "timer", conversation_id="a") == asked
    assert say(agent, "5", conversation_id="b") == SORRY
    assert say(agent, "5", conversation_id="a", satellite_id="ear") == SORRY
    assert slots(*say(agent, "5", conversation_id="a")) == {"minutes": 5}
    assert say(agent, "5", conversation_id="a") == SORRY


def test_nothing_is_asked_without_a_conversation_or_the_words_to_ask():
    assert say(scripted(asks_for_minutes), "timer") == SORRY
    assert say(scripted(asks_for_minutes, "fi"), "timer", conversation_id="a") == SORRY


def test_questions_are_forgotten_when_old_or_too_many():
    now = [0]
    questions = OpenQuestions(lambda: now[0])
    for number in range(agents.MOST_QUESTIONS + 1):
        questions.put(b"%d" % number, TIMER)
    assert (questions.take(b"0"), questions.take(b"1")) == (None, TIMER)
    now[0] = agents.ANSWER_SECONDS + 1
    assert questions.take(b"2") is None


def test_limits_and_failures_are_spoken_and_not_echoed(caplog):
    assert say(always(LOCK), "a" * (agents.LONGEST_TEXT + 1)) == say(always(LOCK), None) == SORRY
    with pytest.raises(OverloadError):
        say(always(LOCK, waiting=0))
    failing = scripted(lambda text, **_: {}[text])
    assert say(failing, "private") == [NotRecognized("An unexpected error occurred")]
    assert "KeyError" in caplog.text and "private" not in caplog.text


def rendered(call, language="en"):
    """The reply, with the slots that Wyoming gives a template."""
    template = replies.reply_template(call, RESPONSES[language])
    text = ImmutableSandboxedEnvironment().from_string(template).render(slots=call.slots)
    return " ".join(text.split())


def test_a_reply_reads_its_slots_as_text():
    timer = IntentCall("HassStartTimer", {"hours": 1.0, "minutes": 5})
    assert rendered(timer) == "Timer set for 1 hour and 5 minutes"
    assert rendered(timer, "de") == "Timer für 1 Stunde und 5 Minuten gestartet"
    warm = IntentCall("HassClimateSetTemperature", {"temperature": 20.5})
    assert rendered(warm) == "Temperature set to 20.5 degrees"
    garage = IntentCall("HassTurnOn", {"device_class": "garage"}, "cover_device_class")
    assert rendered(replace(garage, spoken={"device_class": "garage door"})).endswith("garage door")


@given(st.lists(st.sampled_from(['"', "\\", "}) %}", "{{ 7*7 }}", "{%", "#}", "x"]), min_size=1))
def test_names_and_the_speakers_words_stay_text(parts):
    words = "".join(parts)
    for call in (
        IntentCall("HassListAddItem", {"item": words}, "item_added", {"item": words}),
        IntentCall("HassTurnOn", {"name": words}, "scene", {"name": words + "!"}),
    ):
        template = RESPONSES["de"]["intents"][call.intent][call.response]
        assert replies.reply_template(call, RESPONSES["de"]) == template
    odd = IntentCall("HassClimateSetFanMode", {"fan_mode": "low"}, spoken={"fan_mode": words})
    assert rendered(odd) in ("Fan mode set to low", f"Fan mode set to {words}")
    assert words in replies.error_text("no_entity", {"entity": words}, RESPONSES["en"])


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_has_its_own_words(language):
    mentioned = dict.fromkeys(("entity", "area", "floor", "state"), "X")
    mentioned |= {"domain": "light", "device_class": "blind"}
    errors = RESPONSES[language]["errors"]
    texts = [replies.error_text(key, mentioned, RESPONSES[language]) for key in errors]
    assert all(texts) and texts.count(replies.not_understood(language)) == 1
    assert replies.error_text("no_area", {}, RESPONSES[language]) == texts[0]


def test_our_questions_cover_the_same_slots_in_each_language():
    asking = [code for code in get_languages() if replies.question("other", code)]
    assert {"en", "de", "de-CH", "pt-BR"} < set(asking)
    for code in asking:
        found = {replies.question(slot, code) for slot in ("area", "minutes", "color", "other")}
        assert len(found) == 4
