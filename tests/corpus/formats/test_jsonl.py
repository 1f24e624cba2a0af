import json

import pytest

from midword.corpus import read_predictions
from midword.utterance import Frame, Slot

TEXT = "dim hall and porch"
HALL = {"name": "room", "start": 4, "end": 8}
PORCH = {"name": "room", "start": 13, "end": 18}


def row(*frames, **more):
    return json.dumps({"text": TEXT, "frames": frames, **more}) + "\n"


def frame(*slots, **more):
    return {"intent": "dim", "slots": slots, **more}


def test_a_minimal_row_is_filled_in(load):
    (utterance,) = load("a.jsonl", row(frame(HALL))).utterances
    assert utterance.frames == (Frame("dim", 0, 18, (Slot("room", 4, 8, "hall", "hall"),)),)


@pytest.mark.parametrize(
    ("frames", "spans"),
    [
        ([frame(HALL), frame(HALL)], [(0, 18), (0, 18)]),
        ([frame(HALL), frame(PORCH)], [(None, None), (None, None)]),
        ([frame(PORCH, start=13, end=18), frame(HALL, start=0, end=8)], [(0, 8), (13, 18)]),
    ],
)
def test_frame_spans(load, frames, spans):
    (utterance,) = load("a.jsonl", row(*frames)).utterances
    assert [(f.start, f.end) for f in utterance.frames] == spans


def test_no_frames_key_is_unlabelled_and_no_frames_is_out_of_scope(load):
    corpus = load("a.json", '\ufeff{"Text": "a\u2028b"}\r\n\r\n' + row())
    assert corpus.unlabelled == ("a\u2028b",)
    assert [(u.frames, u.origin[-2:]) for u in corpus.utterances] == [((), ":3")]


def test_a_foreign_key_is_reported_once(load, caplog):
    load("a.jsonl", row(speaker=1, final=True) * 3)
    (warning,) = caplog.messages
    assert "'speaker'" in warning


def test_predictions_keep_every_row_in_order(write):
    lines = ['{"schema": {}}\n{"text": ""}\n', row(frame(), error="too long"), row(frame())]
    rows = read_predictions(write("p.jsonl", "".join(lines)))
    assert [(u.text, len(u.frames)) for u in rows] == [("", 0), (TEXT, 0), (TEXT, 1)]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ('{"text": "a",}', "column"),
        ("[1]", "not an object"),
        pytest.param("[" * 100_000, "deeply", id="deep"),
        pytest.param('{"text": ' + "9" * 5000 + "}", "too long", id="long number"),
        ('{"text": 7}', "text in quotes"),
        ('{"text": "\\ud83c"}', "surrogate"),
        ('{"text": "a", "text": "b"}', "twice"),
        ('{"frames": []}', "no 'text'"),
        ('{"text": "a", "frame": []}', "Did you mean 'frames'"),
        ('{"text": "a", "intent": "b"}', "no 'frames'"),
        ('{"text": "a", "frames": {}}', "a list"),
        ('{"schema": {"slots": {"s": {"type": "colour"}}}}', "number, ordinal"),
        (row({}), "no 'intent'"),
        (row(frame(confidence=float("nan"))), "finite"),
        (row(frame({"name": "room", "value": "hall"})), "no 'start'"),
        (row(frame({**HALL, "end": None})), "only one"),
        (row(frame({**HALL, "start": True})), "whole number"),
        (row(frame({**HALL, "end": 99})), "outside the text"),
        (row(frame({**HALL, "start": -1})), "outside the text"),
        (row(frame({**HALL, "text": "hal"})), "select 'hall'"),
        (row(frame({**HALL, "value": []})), "one text or number"),
        (row(frame(HALL, {**PORCH, "start": 6})), "overlap"),
        (row(frame(HALL), frame({**PORCH, "start": 6})), "overlap"),
        (row(frame(PORCH, start=0, end=8)), "outside its frame"),
        (row(frame(start=0, end=8), frame(start=4, end=18)), "partly overlap"),
        (row(frame(HALL, start=0, end=8), frame(start=0, end=8)), "different slots"),
        (row(frame(start=0, end=8), frame()), "only some"),
    ],
)
def test_mistakes_name_line_and_remedy(refusal, line, hint):
    message = refusal("a.jsonl", row() + line)
    assert "a.jsonl:2: " in message
    assert hint in message
