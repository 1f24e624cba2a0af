import json

import pytest

from midword import corpus
from midword.calls import Call
from midword.cli import main
from midword.evaluation.outcomes.arguments import same_call

TEXT, ARGUMENTS = "a timer for ten minutes", {"length": 600}
FUNCTION = {"name": "timer", "arguments": json.dumps(ARGUMENTS)}


def user(content):
    return {"role": "user", "content": content}


def says(content):
    return {"role": "assistant", "content": content}


def does(name, arguments):
    function = {"name": name, "arguments": arguments}
    return says(None) | {"tool_calls": [{"id": "1", "type": "function", "function": function}]}


def lines(*conversations):
    return "\n".join(json.dumps({"messages": each}) for each in conversations)


CALL = does(**FUNCTION)
USE = {"type": "tool_use", "id": "1", "name": "timer", "input": ARGUMENTS}
RESULT = {"type": "tool_result", "tool_use_id": "1", "content": "ok"}
OPENAI = [
    {"role": "system", "content": "Help."},
    user(TEXT),
    CALL,
    {"role": "tool", "content": "ok"},
]
SHAPES = {
    "openai": {"messages": [*OPENAI, says("Done.")]},
    "bare": OPENAI,
    "older": {"messages": [user(TEXT), says(None) | {"function_call": FUNCTION}]},
    "anthropic": {
        "messages": [user([{"type": "text", "text": TEXT}]), says([USE]), user([RESULT])]
    },
    "pair": {"request": {"messages": [user(TEXT)]}, "response": {"choices": [{"message": CALL}]}},
    "anthropic pair": {"request": {"messages": [user(TEXT)]}, "response": says([USE])},
    "responses": {
        "request": {"input": TEXT},
        "response": {"output": [{"type": "reasoning"}, {"type": "function_call", **FUNCTION}]},
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_row(load, shape):
    one = SHAPES[shape]
    for name, text in {
        "a.jsonl": f"{json.dumps(one)}\r\n\r\n{json.dumps(one)}",
        "b.json": json.dumps(one, indent=1),
        "c.json": json.dumps([one]),
    }.items():
        (row,) = load(name, text).utterances
        assert (row.text, row.calls) == (TEXT, (Call("timer", ARGUMENTS),))


def test_only_turns_that_speak_for_themselves_are_kept(load, caplog):
    picture = [{"type": "text", "text": "this"}, {"type": "image_url", "image_url": {}}]
    log = lines(
        [says("What'll it be?"), user("nice day"), says("It is. Anything else?"), user(TEXT), CALL],
        [user("set a timer"), says("For how long?"), user("ten minutes"), CALL],
        [user("cut short"), does("timer", '{"length": 6')],
        [user("nested"), does("timer", '{"a": {"b": 1}}')],
        [user(picture), CALL],
        [user("hello")],
    )
    rows = load("log.jsonl", log).utterances
    assert [(row.text, len(row.frames)) for row in rows] == [("nice day", 0), (TEXT, 1)]
    for cause in (
        "question back",
        "answered a question",
        "valid JSON",
        "besides words",
        "no reply",
    ):
        assert cause in caplog.text


def test_training_marks_a_log_through_the_tools_in_it_and_counts_the_rest(write, caplog):
    properties = {"length": {"type": "integer"}, "loud": {"type": "boolean", "default": False}}
    tools = [{"name": "timer", "input_schema": {"properties": properties}}]
    quiet = does("timer", '{"length": 600, "loud": false}')
    log = json.dumps({"tools": tools, "messages": [user(TEXT), quiet]})
    log += "\n" + lines([user("again"), CALL], [user("once more"), CALL])
    train, _ = corpus.read_training([write("log.jsonl", log)])
    (row,) = train.utterances
    assert [slot.text for slot in row.frames[0].slots] == ["ten minutes"]
    assert train.schema.slots["length"].type == "duration"
    assert "log.jsonl:2: left out, with 1 more: an argument is not in the words" in caplog.text


def test_a_log_is_gold_without_the_defaults_that_were_not_said(write):
    tools = [
        {"name": "add", "input_schema": {"properties": {"n": {"type": "integer", "default": 1}}}}
    ]
    log = lines(*([user(text), does("add", '{"n": 1}')] for text in ("a tea", "one tea")))
    rows = corpus.read_test([write("t.json", json.dumps(tools)), write("l.jsonl", log)]).utterances
    assert [row.calls[0].arguments for row in rows] == [{}, {"n": 1}]


def test_a_logged_time_of_day_matches_a_parsed_time():
    gold = Call("a", {"at": "19:00"})
    assert same_call(gold, Call("a", {"at": "2026-03-12T19:00:00+01:00"}))
    assert not same_call(gold, Call("a", {"at": "2026-03-12T07:00:00+01:00"}))


def test_the_same_words_are_kept_only_if_they_are_mostly_answered_alike(load, caplog):
    stop, off = ([user("stop"), does(name, "")] for name in ("stop", "off"))
    undo = ([user("undo it"), does(name, "")] for name in ("open", "close"))
    (row,) = load("log.jsonl", lines(stop, stop, stop, off, *undo)).utterances
    assert row.calls == (Call("stop", {}),) and "led to different calls" in caplog.text


def test_convert_shows_the_marks(write, capsys):
    assert main(["convert", "--align", str(write("log.jsonl", lines(OPENAI)))]) == 0
    assert '"text": "ten minutes"' in capsys.readouterr().out


def test_a_faulty_line_is_named(refusal):
    assert "log.jsonl:2" in refusal("log.jsonl", lines(OPENAI) + '\n{"messages": [')
    assert "role 'human'" in refusal("log.jsonl", lines([{"role": "human", "content": "hi"}]))
    assert "no 'messages'" in refusal("log.jsonl", lines(OPENAI) + '\n{"other": 1}')


def test_a_role_called_user_does_not_make_a_log(load):
    slot = {"name": "who", "start": 0, "end": 2, "role": "user"}
    row = {"text": "me", "frames": [{"intent": "a", "slots": [slot]}]}
    assert load("rows.jsonl", json.dumps(row)).utterances[0].frames[0].slots[0].role == "user"
