import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import midword

TWO = "dim the kitchen and set a timer for ten minutes"


def test_a_format_1_folder_gives_the_documented_shape(parser):
    result = parser.parse(TWO).to_dict()
    for frame in result["frames"]:
        for part in (frame, *frame["slots"]):
            assert 0.5 < part.pop("confidence") <= 1
    room = {"name": "room", "start": 8, "end": 15, "text": "kitchen", "value": "kitchen"}
    said = "ten minutes"
    duration = {"name": "duration", "start": 36, "end": 47, "text": said, "value": said}
    domain = {"name": "domain", "start": None, "end": None, "text": None, "value": "timer"}
    assert result == {
        "text": TWO,
        "frames": [
            {"intent": "dim", "start": 0, "end": 15, "missing": [], "slots": [room]},
            {
                "intent": "set_timer",
                "start": 20,
                "end": 47,
                "missing": [],
                "slots": [duration, domain],
            },
        ],
        "unparsed": [],
    }


def test_synonyms_resolve_and_missing_slots_are_named(parser):
    slot = parser.parse("make it darker in the Lounge.").frames[0].slots[0]
    assert (slot.text, slot.value) == ("Lounge", "living room")
    assert parser.parse("start a timer").frames[0].missing == ("duration",)


@pytest.mark.parametrize("name", ["Zoë", "Zoe\u0308"])
def test_offsets_are_code_points_into_the_callers_text(parser, name):
    text = f"  RING\u00a0 {name}, please!"
    result = parser.parse(text)
    slot = result.frames[0].slots[0]
    assert result.text == text
    assert text[slot.start : slot.end] == slot.text == name


@pytest.mark.parametrize("text", ["", "   ", "?!", "how tall is a giraffe"])
def test_no_command_gives_no_frames(parser, text):
    assert parser.parse(text).frames == ()


@given(st.lists(st.sampled_from([*TWO.split(), " ", "\n"]) | st.text(max_size=4), max_size=15))
def test_any_text_gives_ordered_frames_that_hold_their_slots(parser, parts):
    text = " ".join(parts)
    result, done = parser.parse(text), 0
    for frame in result.frames:
        assert done <= frame.start < frame.end <= len(text)
        done = frame.end
        for slot in frame.slots:
            if slot.text is not None:
                assert frame.start <= slot.start < slot.end <= frame.end
                assert text[slot.start : slot.end] == slot.text
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False))["text"] == text


def test_batches_and_threads_change_nothing(parser):
    texts = [TWO, "", "call tim", "lock up " * 60, "zzz"] * 8
    alone = [parser.parse(text) for text in texts]
    assert parser.parse_many(texts) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(parser.parse, texts)) == alone


@pytest.mark.parametrize("text", ["lock up " * 101, "x" * 20_001])
def test_long_text_is_refused_not_cut(parser, text):
    with pytest.raises(midword.TooLongError, match="at most"):
        parser.parse(text)


@pytest.mark.parametrize("text", [None, b"lock up", "lock \ud800"])
def test_what_is_not_text_is_refused(parser, text):
    with pytest.raises(midword.MidwordError):
        parser.parse(text)


def test_parsing_needs_no_torch_and_no_network(toy_model):
    program = f"""
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.connect") and sys.exit("network"))
import midword
parser = midword.load({str(toy_model)!r})
print(parser.parse("lock up").frames[0].intent, parser.stream().update("lock up").frames[0].intent)
print(*{{"torch", "transformers", "onnx"}} & set(sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["lock", "lock"]


def test_lists_can_be_replaced_without_retraining(parser, gist):
    other = parser.with_values(room={"Cellar": ["kitchen"]}, person=["Timothy"])
    assert gist(other.parse("dim the kitchen")) == [("dim", "Cellar")]
    assert gist(other.stream().update("dim the lounge")) == [("dim", "lounge")]
    assert gist(parser.parse("dim the lounge")) == [("dim", "living room")]
