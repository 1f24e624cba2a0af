"""Several commands in one line of YAML."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midword.corpus import to_jsonl
from midword.corpus.formats.markup import read_example
from midword.errors import MidwordError


def under(key, example):
    return f"intents:\n  {key}: |\n    {example}\n"


@pytest.mark.parametrize(
    ("key", "example", "text", "expected"),
    [
        (
            "add",
            "[a [salad](item)]<add> and [[four](n) [cokes](item:cola)]<add>",
            "a salad and four cokes",
            [("add", "a salad", ["salad"]), ("add", "four cokes", ["four", "cola"])],
        ),
        (
            "dim+lock",
            "🎉[ lock up ]< lock >then [dim it]<dim>.",
            "🎉 lock up then dim it.",
            [("lock", "lock up", []), ("dim", "dim it", [])],
        ),
    ],
)
def test_each_command_is_a_frame_with_its_own_slots(load, key, example, text, expected):
    corpus = load("a.yml", under(key, example))
    (row,) = corpus.utterances
    assert row.text == text
    found = [(f.intent, text[f.start : f.end], [s.value for s in f.slots]) for f in row.frames]
    assert found == expected
    assert load("again.jsonl", "\n".join(to_jsonl(corpus))) == corpus


def test_angle_brackets_elsewhere_stay_text(load):
    (row,) = load("a.yml", under("a", "<b> [x](s)<a> [y](s:z]<a>)")).utterances
    assert row.text == "<b> x<a> y"
    assert [slot.value for slot in row.frames[0].slots] == ["x", "z]<a>"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (under("a", "[x]<a> and [y]<b>"), "marks 'a+b', but is listed under 'a'"),
        (under("a+b", "[x]<a> and y"), "marks 'a', but is listed under 'a+b'"),
        (under("a", "[x]<a> and [y](s)"), "outside every command"),
        (under("a", "[x [y]<a>]<a>"), "cannot read the markup"),
        (under("a", "[x] <a>"), "[words]<intent>"),
        (under("a", "[x [y](s)"), "cannot read the markup"),
        (under("a", "[ ]<a> x"), "no words"),
        (under("a", "[x]<>"), "is empty"),
        ("none:\n\n  - x [y]<a>\n", "a command is marked"),
    ],
)
def test_faulty_commands(refusal, content, cause):
    message = refusal("a.yml", content)
    assert "a.yml:3" in message and cause in message


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["[", "]<a>", "[x]<a>", "[y](s)", "]", " ", "z", "<a>"])))
def test_commands_never_overlap_and_slots_keep_true_offsets(pieces):
    try:
        text, slots, commands = read_example("".join(pieces), "a.yml:1", lambda *_: None)
    except MidwordError as error:
        assert "a.yml:1" in str(error)
        return
    edges = [0, *(edge for command in commands for edge in command[1:]), len(text)]
    assert edges == sorted(edges) and not set(text) & set("[]")
    assert all(text[slot.start : slot.end] == slot.text for slot in slots)
