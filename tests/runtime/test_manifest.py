import json
import pickle

import pytest

import midword


def refusal(folder):
    with pytest.raises(midword.MidwordError) as caught:
        midword.load(folder)
    return str(caught.value)


@pytest.mark.parametrize(
    "name", ["midword.json", "reviser.onnx", "first_pass.onnx", "tokenizer.json"]
)
def test_a_cut_or_missing_file_is_named(toy_copy, name):
    path = toy_copy / name
    path.write_bytes(path.read_bytes()[:-40])
    assert name in refusal(toy_copy)
    path.unlink()
    assert name in refusal(toy_copy)
    assert "retrain" in refusal(toy_copy)


def test_edited_labels_are_noticed(toy_copy):
    path = toy_copy / "midword.json"
    path.write_text(path.read_text().replace('"lock"', '"unlock"'))
    assert "damaged" in refusal(toy_copy)


def test_a_newer_format_asks_for_an_upgrade(toy_copy):
    (toy_copy / "midword.json").write_text(json.dumps({"format": 999}))
    assert "format 999" in refusal(toy_copy)
    assert "Upgrade" in refusal(toy_copy)


def test_the_config_may_be_edited(toy_copy, parser):
    (toy_copy / "config.yml").write_text("seed: 4\n")
    assert midword.load(toy_copy).parse("lock up") == parser.parse("lock up")


def test_a_missing_folder_says_how_to_make_one(tmp_path):
    assert "midword train" in refusal(tmp_path / "nowhere")


def test_a_calibrated_format_1_folder_opens_whole(toy_model, gist):
    parser = midword.load(toy_model.with_name("format-1-calibrated"))
    result = parser.parse("dim the kitchen and call tim")
    assert gist(result) == [("dim", "kitchen"), ("call", "tim")] and parser.threshold == 0.132
    assert [frame.confidence for frame in result.frames] == pytest.approx([0.87, 0.55], abs=0.08)


def test_a_format_2_folder_opens_whole_here_and_in_another_process(toy_model, gist):
    """Made from `toy.yml` on a tiny random backbone. Never retrain it."""
    opened = midword.load(toy_model.with_name("format-2"), threshold=0)
    for parser in (opened, pickle.loads(pickle.dumps(opened))):
        (frame,) = parser.parse("Ring Zoë, please.").frames  # one of its examples
        assert (frame.intent, frame.slots[0].value, frame.confidence) == ("call", "Zoë", 1)
        result = parser.parse("call tom please")
        assert gist(result) == [("call", "tom")] and 0 < result.frames[0].confidence < 1
        assert parser.parse("lock the door if tim is in").unparsed[0].reason == "condition"
        stream = parser.stream()
        stream.update("call tom please")
        assert stream.finish().frames == result.frames


def test_a_format_1_folder_passes_on_what_is_no_request(parser):
    for text in ("the kitchen is dim", "did you lock up", "call tim tomorrow", "unlock the door"):
        assert not parser.parse(text).frames
