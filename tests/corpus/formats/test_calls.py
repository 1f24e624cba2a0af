import json

import pytest

from midword import MidwordError, corpus
from midword.calls import Call

ORDER = {
    "text": "two burgers no onions or pickles",
    "kind": "plain",
    "now": "2026-03-11T10:00:00+00:00",
    "calls": [["add", {"quantity": 2, "without": ["onions", "pickles"], "size": None}]],
}


@pytest.fixture
def file(tmp_path):
    def write(*rows, name="rows.jsonl"):
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return [tmp_path / name]

    return write


def test_rows_of_calls_are_written_as_they_were_read(file, caplog):
    rows = [ORDER, {"text": "nice day", "calls": []}]
    data = corpus.read(file(*rows))
    assert data.utterances[0].calls == (Call(*ORDER["calls"][0]),)
    assert list(map(json.loads, corpus.to_jsonl(data))) == rows and not caplog.text
    list(corpus.to_conll(data))
    assert "cannot hold calls" in caplog.text


def test_keys_in_any_case_and_a_call_without_arguments(file):
    (row,) = corpus.read(file({"Text": "stop", "Calls": [["stop"]], "KIND": 3})).utterances
    assert (row.calls, row.kind) == ((Call("stop", {}),), "3")


@pytest.mark.parametrize("name", ["train.jsonl", "dev.jsonl"])
def test_training_marks_calls_or_leaves_them_out(file, tmp_path, name, caplog):
    marked = {"text": "stop", "frames": [{"intent": "stop"}], "calls": [["stop", {}]]}
    assert corpus.read_training(file(marked, name="train.jsonl"))[0].utterances
    file(marked, ORDER, ORDER | {"text": "the same again"}, name=name)
    _, order = corpus.read_training([tmp_path])[name == "dev.jsonl"].utterances
    assert [slot.text for slot in order.frames[0].slots] == ["two", "onions", "pickles"]
    assert f"{name}:3: left out: an argument is not in the words" in caplog.text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"calls": ["add", {}]}, "not a pair"),
        ({"calls": [{"name": "add"}]}, "not a pair"),
        ({"calls": {"add": {}}}, "a list"),
        ({"calls": [["", {}]]}, "is empty"),
        ({"calls": [["add", [1]]]}, "mapping"),
        ({"calls": [["add", {"x": {"y": 1}}]]}, "argument 'x' is a mapping"),
        ({"now": "tomorrow"}, "ISO time"),
    ],
)
def test_a_faulty_row_is_named(file, change, cause):
    with pytest.raises(MidwordError, match=f"rows.jsonl:2: .*{cause}"):
        corpus.read(file(ORDER, ORDER | change))
