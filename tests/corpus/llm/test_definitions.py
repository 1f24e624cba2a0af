import json

import pytest

from midword import MidwordError, corpus
from midword.schema import IntentSpec, SlotSpec

PARAMETERS = {
    "type": "object",
    "$defs": {"Size": {"type": "string", "enum": ["small", "extra_large"]}},
    "properties": {
        "dish": {"type": "string"},
        "size": {"anyOf": [{"$ref": "#/$defs/Size"}, {"type": "null"}]},
        "count": {"type": ["integer", "null"]},
        "extras": {"type": "array", "items": {"type": "string"}},
        "day": {"type": "string", "description": "As YYYY-MM-DD"},
        "wait": {"type": "integer", "description": "How long, in seconds"},
    },
    "required": ["dish", "size", "count"],
}
HEAD = {"name": "order", "description": "Order\n a dish"}
SHAPES = {
    "chat": [{"type": "function", "function": HEAD | {"parameters": PARAMETERS}}],
    "responses": [HEAD | {"type": "function", "parameters": PARAMETERS}],
    "anthropic": {"tools": [HEAD | {"input_schema": PARAMETERS}]},
    "mcp": {"jsonrpc": "2.0", "result": {"tools": [HEAD | {"inputSchema": PARAMETERS}]}},
    "one": HEAD | {"parameters": PARAMETERS},
}


def tool(name, **properties):
    return {"name": name, "input_schema": {"type": "object", "properties": properties}}


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_schema(load, shape, indent, caplog):
    schema = load("tools.json", json.dumps(SHAPES[shape], indent=indent)).schema
    assert schema.intents == {"order": IntentSpec(("dish",), description="Order a dish")}
    assert schema.slots == {
        "dish": SlotSpec(many=False),
        "size": SlotSpec({"small": (), "extra_large": ()}, many=False, closed=True),
        "count": SlotSpec(type="number", many=False),
        "extras": SlotSpec(many=True),
        "day": SlotSpec(type="date", many=False),
        "wait": SlotSpec(type="duration", many=False),
    }
    assert "not carried over" not in caplog.text


def test_what_is_not_carried_over_is_named(load, caplog):
    first = tool(
        "a",
        on={"type": "boolean"},
        address={"type": "object"},
        minutes={"type": "integer", "maximum": 9},
        mode={"enum": ["x"]},
    )
    tools = [first, tool("b", mode={"type": "string"}), {"type": "web_search"}]
    slots = load("tools.json", json.dumps(tools)).schema.slots
    assert slots.keys() == {"minutes", "mode"} and not slots["mode"].closed
    for named in ("'on'", "'address'", "'maximum'", "unit of 'minutes'", "enum of", "web_search"):
        assert named in caplog.text


@pytest.mark.parametrize("order", [1, -1])
def test_the_users_own_declarations_win(write, order):
    own = "intents:\n  order: {required: [size]}\n"
    own += "slots:\n  size: {closed: no}\n  count: {type: ordinal}"
    paths = [write("own.yml", own), write("tools.json", json.dumps(SHAPES["chat"]))]
    schema = corpus.read(paths[::order]).schema
    assert schema.intents["order"].required == ("size",)
    assert not schema.slots["size"].closed and schema.slots["count"].type == "ordinal"


def test_a_tool_without_examples_names_the_command_that_writes_them(write, caplog):
    tools = write("tools.json", json.dumps([tool("a"), tool("b")]))
    for read in (corpus.read_training, corpus.check):
        with pytest.raises(MidwordError, match="'a', 'b'.*midword write"):
            read([tools])
    corpus.read_training([tools, write("a.yml", "intents:\n  a: [go]")])
    assert "examples of 'b' yet" in caplog.text and "midword write" in caplog.text


@pytest.mark.parametrize("target", ["#/properties/x", "#/$defs/no", "https://example.com/x"])
def test_a_reference_that_leads_nowhere_is_refused(refusal, target):
    assert "refer" in refusal("tools.json", json.dumps([tool("a", x={"$ref": target})]))
