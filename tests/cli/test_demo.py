"""The default recipe on the real backbone, as a newcomer meets it."""

import gc
import re
import weakref
from itertools import product
from pathlib import Path

import pytest

import midword
from midword import corpus
from midword.evaluation import score
from midword.evaluation.analysis import calibration_error, reliability

EXAMPLE = Path(midword.__file__).parent / "examples" / "home"


def test_the_demo_shows_two_frames_forming(demo):
    output, _ = demo
    if output is None:
        pytest.skip("MIDWORD_DEMO is set, so the command was not run")
    assert "✓dim(room=kitchen)" in output and "set_timer(duration=600" in output
    assert "WRITE" in output and "REVISE" in output


def test_the_folder_is_small_and_names_no_local_path(demo):
    files = {path.name: path.read_bytes() for path in demo[1].iterdir()}
    assert not any(b"site-packages" in content for content in files.values())
    # The untrained backbone adds only its layers: it shares the reviser's embedding table.
    assert len(files.pop("sentence_encoder.onnx")) < 12e6
    assert sum(map(len, files.values())) < 30e6


def test_it_understands_sentences_that_it_was_not_trained_on(home):
    assert midword.evaluate(home, EXAMPLE).overall_accuracy > 0.85


# A model differs a little with the CPU and the threads that trained it, and any one sentence can
# fall on either side. So each kind of sentence is tried with many values, and nearly all must pass.
ROOMS = ("hall", "porch", "shed", "kitchen", "bedroom", "office")
DOORS = ("door", "back door", "front door", "patio door", "gate")
VALUES = {
    "room": ROOMS,
    "second": ROOMS,
    "door": DOORS,
    "device": ("desk lamp", "floor lamp", "kettle", "fan", "radio", "coffee machine"),
    "title": ("salt and pepper", "fire and rain", "black and blue", "sun and moon", "me and you"),
    "degrees": range(17, 23),
    "city": ("Ljubljana", "Tbilisi", "Reykjavik", "Oaxaca", "Gdansk", "Lisbon"),
    "name": ("Zoë", "Chloé", "Renée", "José", "Margaret", "Björn"),
    "gibberish": ("qwfp zxcv", "zzkt prrf", "xkcv bnmq", "fjdk slaq", "vvbn wrtp"),
    "prize": ("cup", "league", "election", "race", "final"),
    "chatter": ("ugh what a day anyway", "oh well", "right then", "um okay so", "phew i'm tired"),
}
NEARLY_ALL = 0.75
FRAME = r"\w+\(.*?\)"


def sentences(pattern, expected):
    """The pattern with each choice of distinct values, and the frames that it should give."""
    names = re.findall(r"{(\w+)}", pattern)
    for values in product(*(VALUES[name] for name in names)):
        if len(set(values)) == len(values):
            chosen = dict(zip(names, values, strict=True))
            yield pattern.format(**chosen), expected.format(**chosen)


def misread(parser, pattern, expected, **options):
    """The sentences that give other frames, and how many were tried."""
    wanted = dict(sentences(pattern, expected))
    found = {text: written(parser.parse(text, **options)) for text in wanted}
    return {text: found[text] for text in wanted if found[text] != wanted[text]}, len(wanted)


def written(result):
    return " ".join(
        f"{frame.intent}({', '.join(str(slot.value) for slot in frame.slots if slot.text)})"
        for frame in result.frames
    )


COMMANDS = [
    ("lock the {door} and dim the {room}", "lock({door}) dim({room})"),
    ("dim the {room} and dim the {second}", "dim({room}) dim({second})"),
    ("dim the {room} lock the {door}", "dim({room}) lock({door})"),
    ("switch off the {room} and {second} lights", "lights_off({room}, {second})"),
    ("play {title}", "play_music({title})"),
    ("{chatter} dim the {room}", "dim({room})"),
    ("switch on {device}", "device_on({device})"),
    ("heat to {degrees} point 5", "set_temperature({degrees}.5)"),
    ("what's the weather in {city}", "get_weather({city})"),
    ("{gibberish}", ""),
    ("who won the {prize}", ""),
    ("don't lock the {door} and dim the {room}", "dim({room})"),
    ("don't forget to lock the {door}", "lock({door})"),
    ("turn of the {room} lites", "lights_off({room})"),
    ("🎉 call {name}", "call({name})"),
]


@pytest.mark.parametrize(("pattern", "expected"), COMMANDS)
def test_commands(home, pattern, expected):
    missed, tried = misread(home, pattern, expected)
    assert 1 - len(missed) / tried >= NEARLY_ALL, missed
    # A miss may pass a command on. It may never give one that was not asked for.
    wanted = dict(sentences(pattern, expected))
    for text, found in missed.items():
        assert set(re.findall(FRAME, found)) <= set(re.findall(FRAME, wanted[text])), text


@pytest.mark.parametrize("pattern", ["don't unlock the {door}", "unlock the {door} no don't"])
def test_a_negated_command_never_gives_a_frame(home, pattern):
    assert not misread(home, pattern, "")[0]


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [
        ("the {door} is unlocked", "remark"),
        ("is the garage door open", "question"),
        ("why did you unlock the {door}", "question"),
        ("unlock the {door} when i get home", "condition"),
        ("unlock the {door} at six", "delay"),
        ("turn off all the lights but the {room}", "exception"),
        ("switch off all the lights but not the {room}", "exception"),
        ("turn off everything except the {device}", "exception"),
        ("remove yoghurt from the shopping list", "opposite"),
        ("stop the ten minute timer", "opposite"),
        ("turn the heating up by two degrees", "step"),
        ("under no circumstances unlock the {door}", "negation"),
        ("unlock my phone", "unknown"),
        ("remind me to call {name} at five", "delay"),
    ],
)
def test_what_is_no_request_never_gives_a_frame(home, pattern, reason):
    results = [home.parse(text) for text, _ in sentences(pattern, "")]
    assert not [result.text for result in results if result.frames]
    assert reason in {span.reason for result in results for span in result.unparsed}


def test_every_example_parses_as_it_was_written(home):
    rows = corpus.read_training([EXAMPLE])[0].utterances
    assert score(rows, home.parse_many(row.text for row in rows)).exact_frames == 1


@pytest.mark.parametrize("text", ["Switch on, desk lamp.", "SWITCH ON DESK LAMP"])
def test_a_recognisers_style_changes_nothing(home, gist, text):
    assert gist(home.parse(text)) == [("device_on", "desk lamp")]


@pytest.mark.parametrize(("text", "room"), [("bedrom", "bedroom"), ("LOUNGE.", "living room")])
def test_a_value_resolves_to_its_entry(home, gist, text, room):
    assert gist(home.parse(f"Dim the {text}")) == [("dim", room)]


def test_a_replaced_list_helps_to_find_its_values(home, gist):
    parser = home.with_values(room=["east wing snug"])
    assert gist(parser.parse("dim the east wing snug")) == [("dim", "east wing snug")]


@pytest.mark.parametrize("partials", [["open the gar"], ["set a timer for twenty", " five"]])
def test_nothing_is_stable_while_it_can_still_grow(home, partials):
    stream = home.stream()
    assert not any(frame.stable for text in partials for frame in stream.append(text).frames)


def test_a_dropped_model_is_freed_at_once(demo):
    parser = midword.load(demo[1])
    parser.parse("dim the kitchn a smidgen")
    model = parser._model
    parts = [weakref.ref(each) for each in (model, model.scope.encoder, model.encoder._speller)]
    gc.disable()
    try:
        del parser, model
        assert [part() for part in parts] == [None] * len(parts)
    finally:
        gc.enable()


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
