import httpx
import pytest

from midword import MidwordError, corpus
from midword.cli import main
from midword.serving.playground.examples import Example, check_example


def row(text="dim the hall", intent="dim", slot="room", start=8, copies=1, **more):
    slots = [{"name": slot, "start": start, "end": 12}]
    frames = [{"intent": intent, "start": 0, "end": 12, "slots": slots}] * copies
    return {"text": text, "frames": frames, "kind": "playground", **more}


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (row(intent="dimm"), "no intent 'dimm'"),
        (row(slot="..."), "no slot '...'"),
        (row(start=9), "whole words"),
        (row(copies=2), "twice"),
        (row(unparsed=[{"start": 0, "end": 3}]), "overlap"),
        (row(text="dim the hall" + " up" * 3000), "[Ss]plit|[Ss]horte"),
        (row(text=" ", copies=0), "no words"),
    ],
)
def test_a_row_that_training_could_not_use_is_refused(parser, faulty, message):
    with pytest.raises(MidwordError, match=message):
        check_example(Example(**faulty), parser)


def test_writing_is_guarded_and_outlasts_a_kill(serve, tmp_path):
    path, allowed = tmp_path / "fixes.jsonl", {"Authorization": "Bearer s3cret"}
    server = serve(token="s3cret", data=path, body=1000)
    url = f"{server.url}/playground/examples"
    (entry,) = httpx.post(url, json=row(), headers=allowed).json()["examples"]
    before, other = path.read_bytes(), row("dim the shed")
    for headers, status in (({}, 401), (allowed | {"Origin": "http://other.example"}, 403)):
        assert httpx.get(url, headers=headers).status_code == status
        assert httpx.post(url, json=other, headers=headers).status_code == status
        assert httpx.delete(f"{url}/{entry['id']}", headers=headers).status_code == status
    for body, status in ((row("dim the shed" + " " * 1000), 413), (row(intent="dimm"), 422)):
        assert httpx.post(url, json=body, headers=allowed).status_code == status
    server.kill()
    assert path.read_bytes() == before
    assert corpus.read([path]).utterances[0].frames[0].slots[0].text == "hall"


def test_without_a_file_nothing_is_written(serve):
    answer = httpx.post(f"{serve().url}/playground/examples", json=row())
    assert answer.status_code == 409 and "--data" in answer.json()["error"]


def test_a_file_that_training_would_replace_is_refused(toy_copy, capsys):
    assert main(["serve", str(toy_copy), "--data", str(toy_copy / "fixes.jsonl")]) == 2
    assert "in the model's folder" in capsys.readouterr().err
