import pytest

from midword.corpus import check, read_test, read_training
from midword.errors import MidwordError
from tests.corpus.importers.summary import MISREAD


def intents(corpus):
    return {frame.intent for utterance in corpus.utterances for frame in utterance.frames}


def test_a_file_for_each_intent_is_all_training_data():
    folder = MISREAD / "per-intent"
    train, dev = read_training([folder])
    assert (intents(train), dev) == ({path.stem for path in folder.iterdir()}, None)
    assert read_test([folder]) == train
    assert check([folder]) == []


def test_a_folder_for_each_intent_may_have_splits_inside(write, tmp_path):
    for name, text in (("SpeedTest/all.yml", "a"), ("SpeedTest/dev.yml", "b")):
        write(name, f"intents: {{speed_test: [{text}]}}")
    assert [split.utterances[0].text for split in read_training([tmp_path])] == ["a", "b"]


@pytest.mark.parametrize("name", ["dev_tools.yml", "speed_test.yml"])
def test_a_split_that_shares_no_intent_with_training_is_refused(write, tmp_path, name):
    write("lights.yml", "intents: {lights: [a]}")
    path = write(name, "intents: {start: [b], report: [c]}")
    with pytest.raises(MidwordError, match=f"{name}: its name makes it .*'report', 'start'"):
        read_training([tmp_path])
    assert intents(read_training([tmp_path, path])[0]) == {"lights", "start", "report"}


@pytest.mark.parametrize("name", ["dev.yml", "home_dev.yml", "home_test.yml"])
def test_an_intent_that_is_only_held_out_is_named(write, tmp_path, caplog, name):
    write("home.yml", "intents: {lights: [a]}")
    write(name, "intents: {lights: [b], heating: [c]}")
    assert intents(read_training([tmp_path])[0]) == {"lights"}
    (warning,) = caplog.messages
    assert "not learned: 'heating'" in warning
