import json

import pytest

import midword
from midword.training.stages.distillation import Teacher

STUDENT = {"extends": "tiny", "student": {"layers": 1, "width": 32}}


def test_transcripts_teach_what_the_examples_lack(train, toy_model, tmp_path, share_right):
    data = tmp_path / "data"
    data.mkdir()
    (data / "home.yml").write_text("intents: {dim: ['dim the [hall](room)']}")
    texts = ["call tim", "call tom", "lock up", "dim the kitchen"]
    (data / "heard.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    parser = midword.load(train(data, teacher=str(toy_model), **STUDENT))
    frames = [("call", "tim"), ("call", "tom"), ("lock",), ("dim", "kitchen")]
    assert share_right(parser, {t: [frame] for t, frame in zip(texts, frames, strict=True)}) >= 0.75


def test_only_new_transcripts_with_sure_commands_are_labelled(toy_model):
    texts = ["lock up", "Lock up!", "call tim", "", "word " * 300]
    rows = Teacher(toy_model).label(texts, [midword.Utterance("Call Tim.")])
    assert [[frame.intent for frame in row.frames] for row in rows] == [["lock"]]


def test_a_bmlm_teacher_is_trained_first_and_not_kept(
    train, config, backbone, tmp_path, share_right
):
    schedule = {"steps": 40, "batch": 8, "rate": 0.01}
    settings = {"backbone": backbone("llama"), "reviser": schedule, "export": "torch"}
    teacher = config("teacher.yml", extends="bmlm", **settings)
    folder = train(teacher=str(teacher), backbone=backbone("bert"), **STUDENT)
    expected = {f"dim the {room}": [("dim", room)] for room in ("kitchen", "hall")}
    expected |= {"call tim": [("call", "tim")], "lock up": [("lock",)]}
    assert share_right(midword.load(folder), expected) >= 0.75
    assert not list(tmp_path.glob(".*")) and not list(folder.glob("*.safetensors"))


def test_a_teacher_that_does_not_fit_is_named(train, toy_model, tmp_path):
    (tmp_path / "data.yml").write_text("intents: {fly: [take off]}")
    with pytest.raises(midword.MidwordError, match="does not know the label 'fly'"):
        train(tmp_path / "data.yml", teacher=str(toy_model))
    with pytest.raises(midword.MidwordError, match="neither a model folder nor a config"):
        train(teacher=str(tmp_path))
