import logging

import pytest

import midword
from midword import corpus
from midword.evaluation import score

UNTRAINED = {"reviser": {"steps": 1}, "memorise": True}


def test_examples_parse_as_written_however_little_the_network_learned(train, toy_rows):
    parser = midword.load(train(**UNTRAINED))
    rows = toy_rows.utterances
    assert score(rows, parser.parse_many(row.text for row in rows)).exact_frames == 1
    stream = parser.stream()
    stream.update("Dim the hall and porch.")
    assert [slot.value for slot in stream.finish().frames[0].slots] == ["hall", "porch"]


def test_the_folder_keeps_no_free_value(train, backbone):
    folder = train(**UNTRAINED, backbone=backbone("bert"))
    kept = [path.read_text("latin-1") for path in folder.iterdir() if "tokenizer" not in path.name]
    assert not any("twenty five" in content or '"mum"' in content for content in kept)


def test_the_score_of_training_is_the_networks(tmp_path, toy_data, config):
    assert (
        midword.train(toy_data, tmp_path / "model", config=config(**UNTRAINED)).exact_frames < 0.5
    )


def test_a_text_with_two_labels_is_left_to_the_network(train, tmp_path):
    (tmp_path / "data.yml").write_text("intents:\n  a: [go, left]\n  b: [go, right]\n")
    assert len(corpus.read([tmp_path / "data.yml"]).utterances) == 4
    parser = midword.load(train(tmp_path / "data.yml", **UNTRAINED))
    assert [frame.confidence for frame in parser.parse("left").frames] == [1]
    assert all(frame.confidence < 1 for frame in parser.parse("go").frames)


@pytest.mark.parametrize(("language", "warns"), [("en", False), ("sv", True)])
def test_training_says_what_a_language_lacks(tmp_path, toy_data, config, caplog, language, warns):
    with caplog.at_level(logging.WARNING, "midword"):
        midword.train(toy_data, tmp_path / "model", config=config(**UNTRAINED), language=language)
    assert ("does not know what a request is" in caplog.text) == warns
