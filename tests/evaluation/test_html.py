import json
from html.parser import HTMLParser

import pytest

import midword
from midword import Frame, Utterance
from midword.evaluation.analysis import calibration_error, confusions, reliability


def said(*intents, confidence=None):
    frames = (Frame(name, at, at + 1, (), confidence) for at, name in enumerate(intents))
    return Utterance("abc", tuple(frames))


def test_confusions_pair_what_is_left_over():
    pairs = [(said("a", "b"), said("a", "c")), (said(), said("a")), (said(), said())]
    assert confusions(pairs) == {("a", "a"): 1, ("b", "c"): 1, (None, "a"): 1, (None, None): 1}


def test_calibration_error_weighs_bins_by_their_frames():
    sure = [(said(gold), said("a", confidence=1.0)) for gold in "aab"]
    bins = reliability([*sure, (said("a"), said("a", confidence=0.5))])
    assert calibration_error(bins) == pytest.approx((3 * (1 / 3) + 0.5) / 4)


def test_the_page_shows_each_error_and_keeps_markup_as_text(parser, tmp_path):
    attack = "<img src=x onerror=alert(1)>"
    slot = {"name": attack, "start": 0, "end": 4}
    rows = [
        {"text": f"call tim {attack}", "frames": [{"intent": attack, "slots": [slot]}]},
        {"text": "lock up", "frames": [{"intent": "lock"}]},
    ]
    (tmp_path / "test.jsonl").write_text("\n".join(map(json.dumps, rows)))
    midword.evaluate(parser, tmp_path / "test.jsonl", report=tmp_path / "a.html", chart=[attack])
    tags, texts, page = [], [], HTMLParser()
    page.handle_starttag, page.handle_data = lambda tag, _: tags.append(tag), texts.append
    page.feed((tmp_path / "a.html").read_text("utf-8"))
    assert "mark" in tags and not {"img", "script", "link"} & set(tags)
    assert {attack, "Errors: 1 of 2", "chatter", "FINAL", "onerror"} <= set(texts)


def test_a_report_never_replaces_a_data_file(parser, toy_data, tmp_path):
    with pytest.raises(midword.MidwordError, match="FILE.html"):
        midword.evaluate(parser, toy_data, report=tmp_path / "test.yml")
