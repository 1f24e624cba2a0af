"""The default recipe on the real backbone, as a newcomer meets it."""

from pathlib import Path

import pytest

import midword
from midword import corpus
from midword.evaluation.errors import calibration_error, reliability

EXAMPLE = Path(midword.__file__).parent / "examples" / "home"


def test_the_demo_shows_two_frames_forming(demo):
    output, _ = demo
    assert "✓dim(room=kitchen)" in output and "set_timer(duration=600" in output
    assert "WRITE" in output and "REVISE" in output


def test_the_folder_is_small_and_names_no_local_path(demo):
    files = [path.read_bytes() for path in demo[1].iterdir()]
    assert sum(map(len, files)) < 30e6
    assert not any(b"site-packages" in content for content in files)


def test_it_understands_sentences_that_it_was_not_trained_on(home):
    assert midword.evaluate(home, EXAMPLE).overall_accuracy > 0.85


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("lock the door and dim the hall", [("lock", "door"), ("dim", "hall")]),
        ("dim the hall and dim the porch", [("dim", "hall"), ("dim", "porch")]),
        ("dim the hall lock the back door", [("dim", "hall"), ("lock", "back door")]),
        ("switch off the porch and shed lights", [("lights_off", "porch", "shed")]),
        ("play salt and pepper", [("play_music", "salt and pepper")]),
        ("ugh what a day anyway dim the hall", [("dim", "hall")]),
        ("Switch on, desk lamp.", [("device_on", "desk lamp")]),
        ("SWITCH ON DESK LAMP", [("device_on", "desk lamp")]),
        ("heat to 19 point 5", [("set_temperature", 19.5)]),
        ("what's the weather in Ljubljana", [("get_weather", "Ljubljana")]),
        ("qwfp zxcv", []),
        ("who won the cup", []),
        ("don't unlock the door", []),
        ("unlock the door no don't", []),
        ("don't lock the door and dim the hall", [("dim", "hall")]),
        ("don't forget to lock the door", [("lock", "door")]),
        ("turn of the kitchen lites", [("lights_off", "kitchen")]),
        ("dim the bedrom", [("dim", "bedroom")]),
        ("Dim the LOUNGE.", [("dim", "living room")]),
        ("🎉 call Zoë", [("call", "Zoë")]),
    ],
)
def test_commands(home, gist, text, expected):
    assert gist(home.parse(text)) == expected


def test_a_replaced_list_helps_to_find_its_values(home, gist):
    parser = home.with_values(room=["east wing snug"])
    assert gist(parser.parse("dim the east wing snug")) == [("dim", "east wing snug")]


@pytest.mark.parametrize("partials", [["open the gar"], ["set a timer for twenty", " five"]])
def test_nothing_is_stable_while_it_can_still_grow(home, partials):
    stream = home.stream()
    assert not any(frame.stable for text in partials for frame in stream.append(text).frames)


def test_a_repair_replaces_the_value(home):
    (frame,) = home.parse("wake me at six no seven").frames
    assert [slot.text for slot in frame.slots] == ["seven"]


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("uh for an hour and a half please", ("set_timer", "duration"), [("set_timer", 5400)]),
        ("ten minutes and lock up", ("set_timer", "duration"), [("set_timer", 600), ("lock",)]),
        ("never mind", ("set_timer", "duration"), []),
        ("the kitchen", ("set_timer", "duration"), []),
        ("Margaret", ("call", "contact"), [("call", "Margaret")]),
        ("don't dim the kitchen", ("dim", "room"), []),
    ],
)
def test_answers(home, gist, text, expect, expected):
    assert gist(home.parse(text, expect=expect)) == expected


def test_confidence_is_about_as_high_as_frames_are_right(home):
    gold = corpus.read_test([EXAMPLE]).utterances
    pairs = list(zip(gold, home.parse_many(row.text for row in gold), strict=True))
    assert calibration_error(reliability(pairs)) < 0.15
