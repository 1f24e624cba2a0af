from datetime import datetime

import pytest

import midword
from midword.runtime.decoding.decoder import Command
from midword.runtime.dialogue import DialogueConstraints
from midword.runtime.model import Model

ROOM = ("dim", "room")


@pytest.mark.parametrize("text", ["lounge", "The Lounge.", "um in the lounge please"])
def test_a_bare_value_answers_the_question(parser, gist, text):
    result = parser.parse(text, expect=ROOM)
    assert gist(result) == [("dim", "living room")] and not result.unparsed


def test_an_answer_has_the_intents_own_slots_and_none_missing(parser):
    parser = parser.with_values(duration=["a while"])
    (frame,) = parser.parse("a while", expect=("set_timer", "duration")).frames
    assert [slot.name for slot in frame.slots] == ["duration", "domain"] and not frame.missing


@pytest.mark.parametrize("text", ["lock up", "call tim", "dim the hall", "what a day", ""])
def test_what_is_no_answer_parses_as_it_would_anyway(parser, text):
    assert parser.parse(text, expect=ROOM) == parser.parse(text)


def test_other_intents_give_no_frames_and_are_passed_on(parser, gist):
    text = "call tim and lock up"
    result = parser.parse(text, intents=["lock"])
    assert gist(result) == [("lock",)]
    assert [text[span.start : span.end] for span in result.unparsed] == ["call tim"]
    assert parser.parse_many([text], intents=iter([]))[0].frames == ()


def test_a_command_that_is_not_listened_for_is_no_answer_either(parser):
    assert not parser.parse("call tim", expect=ROOM, intents=["lock"]).frames


@pytest.mark.parametrize("options", [{"expect": ROOM}, {"intents": ["lock"]}])
@pytest.mark.parametrize("text", ["the living room", "call tim and lock up"])
def test_a_stream_ends_as_parse_does(parser, options, text):
    stream = parser.stream(**options)
    early = [frame for word in text.split() for frame in stream.append(f"{word} ").frames]
    assert stream.finish().frames == parser.parse(text, **options).frames
    assert {frame.intent for frame in early} <= {*options.get("intents", ["dim", "call", "lock"])}


@pytest.mark.parametrize(
    "options",
    [
        {"expect": "room"},
        {"expect": ("dim", "colour")},
        {"expect": ("fly", "room")},
        {"intents": "dim"},
        {"intents": ["fly"]},
        {"intents": 3},
    ],
)
def test_unknown_names_are_refused(parser, options):
    for call in (parser.stream, lambda **given: parser.parse("lock up", **given)):
        with pytest.raises(midword.MidwordError):
            call(**options)


def test_a_threshold_leaves_out_the_less_sure_frames(parser, toy_model):
    text = "dim the kitchen and call tim"
    low, high = sorted(frame.confidence for frame in parser.parse(text).frames)
    result = midword.load(toy_model, threshold=(low + high) / 2).parse(text)
    assert [frame.confidence for frame in result.frames] == [high] and result.unparsed
    with pytest.raises(midword.MidwordError, match="between 0 and 1"):
        midword.load(toy_model, threshold=50)


def test_a_symbol_alone_is_no_command(toy_model):
    model = Model.open(toy_model, threads=1)
    heard = model.prepare("🎉 call Zoë", datetime.now())
    symbol, spoken = Command((0,), 0, 1, (), (1.0,)), Command((0,), 1, 3, (), (1.0,))
    assert DialogueConstraints(model, None, None).select(heard, [], [symbol, spoken]) == [spoken]
