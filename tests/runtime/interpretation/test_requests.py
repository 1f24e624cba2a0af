"""What is passed on however sure the network is that it is a command."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword.calls import may_be_qualified

DOOR = "[front door](door)"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"<unlock> the {DOOR} is unlocked", "remark"),
        ("<close> the [blinds](cover) are closed", "remark"),
        ("<device_on> turning on the [heater](device) <> costs a fortune", "remark"),
        (f"<unlock> to unlock the {DOOR} <> you press the button", "remark"),
        (f"<unlock> unlock the {DOOR} <> is what he shouted", "reported"),
        (f"<> don't you dare <unlock> unlock the {DOOR}", "question"),
        (f"<unlock> pretend to unlock the {DOOR}", "remark"),
        ("<call> sorry for calling [tom](contact)", "remark"),
        ("<call> good call [tom](contact)", "remark"),
        (f"<> last time we <unlock> unlocked the {DOOR}", "past"),
        ("<> we're gonna <call> call [tom](contact)", "remark"),
        ("<> no time to <call> call [tom](contact)", "negation"),
        ("<call> apparently [tom](contact) called", "remark"),
        ("<call> [ann](contact) could you call [tom](contact)", "overheard"),
        (f"<unlock> you can unlock the {DOOR} from the app", "remark"),
        (f"<unlock> instructions to unlock the {DOOR}", "remark"),
        (f"<lock> lock the {DOOR} after me", "delay"),
        ("<add_to_shopping_list> we like [coffee](item)", "remark"),
        ("<open> is the [garage door](cover) open", "question"),
        ("<unlock> why did you unlock the [door](door)", "question"),
        (f"<unlock> the plumber unlocked the {DOOR}", "past"),
        (f"<> she told me to <unlock> unlock the {DOOR}", "reported"),
        (f"<unlock> unlock the {DOOR} <> she says", "reported"),
        (f"<unlock> unlock the {DOOR} when i get home", "condition"),
        (f"<unlock> unlock the {DOOR} <> when i get home", "condition"),
        (f"<> if it is the postman <unlock> unlock the {DOOR}", "condition"),
        (f"<lock> lock up <> and <unlock> unlock the {DOOR} <> if it rains", "condition"),
        ("<call> call [mum if she is awake](contact)", "condition"),
        (f"<unlock> unlock the {DOOR} at six", "delay"),
        (f"<unlock> unlock the {DOOR} <set_alarm> at [six](time)", "delay"),
        ("<lights_on> turn on the lights for [ten minutes](duration)", "delay"),
        ("<call> call [mum tomorrow](contact)", "delay"),
        ("<call> remind me to call [mum](contact) at five", "delay"),
        (f"<unlock> unlock the {DOOR} tommorow", "delay"),
        (f"<> on sunday <unlock> unlock the {DOOR}", "delay"),
        ("<lights_off> turn off all the lights but the [hall](room)", "exception"),
        ("<lights_off> switch off all the lights <> but not the porch", "exception"),
        ("<lock> we need to lock the [back door](door) more often", "delay"),
        ("<call> call [tom](contact) regularly", "delay"),
        ("<device_on> turn on the [fan](device) now and then", "delay"),
        ("<device_on> turn on the [fan](device) twice a day", "delay"),
        ("<device_off> turn off everything except the [oven](device)", "exception"),
        ("<play_music> play anything [but jazz](music)", "exception"),
        ("<add_to_shopping_list> remove [yoghurt](item) from the shopping list", "opposite"),
        ("<set_timer> stop the [ten minute](duration) timer", "opposite"),
        (f"<lock> unlock the {DOOR}", "opposite"),
        ("<lights_on> turn off the lights", "opposite"),
        ("<lights_on> turn of the lights", "opposite"),
        ("<lights_on> the [hall](room) lights", "unknown"),
        ("<set_temperature> turn the heating up by [two](temperature) degrees", "step"),
        ("<set_temperature> make it [three](temperature) degrees warmer", "step"),
        (f"<unlock> under no circumstances unlock the {DOOR}", "negation"),
        (f"<> don't <unlock> unlock the {DOOR}", "negation"),
        (f"<unlock> unlock the {DOOR} <> no don't", "retraction"),
        ("<set_timer> set a timer for [ten minutes](duration) in the [hall](room)", "detail"),
    ],
)
def test_it_is_passed_on_with_a_reason(house, text, reason):
    assert house.reasons(text) == [reason]


@pytest.mark.parametrize(
    "text",
    [
        "would you mind unlocking the {}",
        "why don't you unlock the {}",
        "don't forget to unlock the {}",
        "i was wondering if you could unlock the {}",
        "is it possible to unlock the {}",
        "unlock the {} if you don't mind",
        "when you get a chance unlock the {}",
        "the {} needs unlocking",
        "i i was um wondering if you could could unlock the {}",
        "the {} is stuck so unlock it",
    ],
)
def test_a_polite_or_indirect_request_stands(house, text):
    assert house.calls(f"<unlock> {text.format(DOOR)}") == [("unlock", {"door": "front door"})]


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("<get_weather> was it sunny or is it going to rain", ("get_weather", {})),
        ("<dim> it's much too bright in the [hall](room)", ("dim", {"room": "hall"})),
        (
            "<add_to_shopping_list> i'm out of [tea](item)",
            ("add_to_shopping_list", {"item": "tea"}),
        ),
        ("<play_music> play [don't stop](music)", ("play_music", {"music": "don't stop"})),
        ("<device_off> stop the [fan](device)", ("device_off", {"device": "fan"})),
    ],
)
def test_the_examples_win(house, text, call):
    assert house.calls(text) == [call]


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("<device_on> the [oven](device) is cold turn on the [heater](device)", "remark"),
        ("<open> the [window](cover) is open <device_on> turn on the [heater](device)", "remark"),
        ("<device_on> turn on the [heater](device) <> we have guests tomorrow", "remark"),
        ("<device_on> turn on the [heater](device) <> and if it rains <lock> lock up", "condition"),
        ("<lock> don't lock up <> and <device_on> turn on the [heater](device)", "negation"),
    ],
)
def test_it_works_by_clause(house, text, rest):
    assert house.calls(text) == [("device_on", {"device": "heater"})]
    result = house.parse(text)
    assert [span.reason for span in result.unparsed] == [rest]
    assert may_be_qualified(result) == (rest != "remark")


@pytest.mark.parametrize("joiner", ["and", "and then", "but also", ", and"])
def test_a_joiner_beside_a_command_is_never_unparsed(house, joiner):
    for text in (f"<lock> lock up <> {joiner} who is it", f"<> who is it {joiner} <lock> lock up"):
        result = house.parse(text)
        assert [result.text[span.start : span.end] for span in result.unparsed] == ["who is it"]


@pytest.mark.parametrize("answer", ["not the [hall](room)", "the [hall](room) if it is dark"])
def test_an_answer_that_is_denied_or_qualified_gives_no_frame(house, answer):
    assert house.parse("<> maybe the [hall](room)", expect=("dim", "room")).frames
    assert not house.parse(f"<> {answer}", expect=("dim", "room")).frames


@pytest.mark.parametrize(
    "rest",
    [
        "<device_on> if the [fan](device) is on",
        "<lights_off> except the [porch](room) lights",
        "<set_alarm> at [six](time) [tomorrow](day) morning",
    ],
)
def test_nothing_is_stable_that_the_next_words_qualify(house, rest):
    words = house.text(f"<lights_off> turn off the lights {rest}").split()
    stream = house.parser.stream()
    updates = [stream.append(f" {word}") for word in words]
    assert not any(frame.stable for update in updates for frame in update.frames)
    assert not stream.finish().frames


def test_a_command_is_stable_once_another_request_follows(house):
    words = house.text("<lock> lock up <> and <dim> dim the [hall](room) please").split()
    stream = house.parser.stream()
    last = [stream.append(f" {word}") for word in words][-1]
    assert [frame.stable for frame in last.frames] == [True, False]


PIECES = (
    "<lock> <dim> <play_music> <set_alarm> <> [hall](room) [six](time) [x y](music) [ten](level)"
)
WORDS = "lock up dim play the no not if and but sorry at is it she said don't please um , wait"


@given(
    st.lists(st.sampled_from([*WORDS.split(), *PIECES.replace("x y", "x").split()]), max_size=14)
)
def test_frames_and_unparsed_speech_never_overlap_and_a_stream_agrees(house, pieces):
    result = house.parse(" ".join(["so", *pieces]))
    spans = sorted((each.start, each.end) for each in (*result.frames, *result.unparsed))
    assert all(start < end for start, end in spans)
    assert all(one[1] <= other[0] for one, other in zip(spans, spans[1:], strict=False))
    assert all(f.start <= s.start < s.end <= f.end for f in result.frames for s in f.slots)
    assert all(span.reason for span in result.unparsed)
    stream = house.parser.stream(now=house.NOW)
    stream.update(result.text)
    assert stream.finish().frames == result.frames
