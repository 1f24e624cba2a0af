import json
import re
from dataclasses import replace

import pytest
from openai.types.chat import ChatCompletionMessageFunctionToolCall

import midword
from midword import Frame, MidwordError, Slot
from midword.runtime.manifest import Manifest
from midword.schema import IntentSpec, Schema, SlotSpec
from midword.voice import tool_calls, tool_definitions


def arguments(*said):
    frame = Frame("a", 0, 1, tuple(Slot(value[0], 0, 1, value, value) for value in said))
    return [" ".join(json.loads(c["function"]["arguments"]).values()) for c in tool_calls([frame])]


def test_calls_have_openais_shape_and_fit_the_definitions(parser):
    tools = {tool["function"]["name"]: tool["function"] for tool in tool_definitions(parser)}
    result = parser.parse("dim the lounge and set a timer for ten minutes")
    calls = [ChatCompletionMessageFunctionToolCall(**call) for call in tool_calls(result.frames)]
    assert [call.function.name for call in calls] == ["dim", "set_timer"]
    assert json.loads(calls[0].function.arguments) == {"room": "living room"}
    timer = tools["set_timer"]["parameters"]
    assert timer["required"] == ["duration"]
    assert json.loads(calls[1].function.arguments).keys() == timer["properties"].keys()


def test_each_target_is_a_call():
    assert arguments("a1", "a2", "b1") == ["a1 b1", "a2 b1"]
    assert arguments("a1", "b1", "a2", "b2") == ["a1 b1", "a2 b2"]
    assert arguments("a1", "a2", "b1", "b2") == ["a1 b1", "a1 b2", "a2 b1", "a2 b2"]
    with pytest.raises(MidwordError, match="targets"):
        arguments(*(f"{name}{number}" for name in "abcdefghij" for number in range(9)))


def test_definitions_have_descriptions_enums_and_arrays(toy_copy):
    manifest = Manifest.read(toy_copy)
    intents = {"dim": IntentSpec(("level",), description="Lower the lights")}
    slots = {
        "room": SlotSpec({"hall": (), "den": ()}, closed=True),
        "duration": SlotSpec(type="duration", many=True),
    }
    replace(manifest, schema=Schema("en", intents, slots)).write(toy_copy)
    parser = midword.load(toy_copy).with_values(room=["attic", "hall"])
    tools = {tool["function"]["name"]: tool["function"] for tool in tool_definitions(parser)}
    assert tools["dim"]["description"] == "Lower the lights"
    room = {"type": "string", "enum": ["attic", "hall"]}
    assert tools["dim"]["parameters"]["properties"]["room"] == {
        "anyOf": [room, {"type": "array", "items": room}]
    }
    [call] = tool_calls(parser.parse("set a timer for ten minutes").frames)
    assert json.loads(call["function"]["arguments"]) == {"duration": [600]}
    duration = tools["set_timer"]["parameters"]["properties"]["duration"]
    assert (duration["type"], duration["items"]["type"]) == ("array", "number")


def test_any_intent_gets_a_valid_name_of_its_own():
    frames = [
        Frame(name, 0, 1) for name in ("faq/hours", "faq hours", "faq_hours", "开灯", "a" * 99)
    ]
    names = {call["function"]["name"] for call in tool_calls(frames)}
    assert len(names) == 5 and all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in names)
