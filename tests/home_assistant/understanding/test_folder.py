import subprocess
import sys

import pytest

from midword import MidwordError
from midword.home_assistant.home import Home
from midword.home_assistant.understanding import Recogniser, ensure_model, folder


@pytest.fixture
def trainings(monkeypatch):
    """The folders that were trained into, by a stand-in for the child process."""
    trained = []

    def run(command, check):
        trained.append(new := folder.Path(command[-1]))
        for name in (folder.KNOWLEDGE, folder.WEIGHTS):
            (new / name).write_text(str(len(trained)))
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(folder.subprocess, "run", run)
    return trained


def test_only_an_outdated_model_is_trained_again(tmp_path, house, trainings, monkeypatch):
    model, own = tmp_path / "model", tmp_path / "own.yaml"

    def trains(*arguments):
        before = len(trainings)
        ensure_model(model, *arguments)
        return len(trainings) > before

    assert trains(house, "en")
    assert not trains(Home(), "en-US")
    assert trains(house, "de")
    for sentence in ("hallo", "tschüss"):
        own.write_text(f"intents: {{Greet: {{data: [{{sentences: [{sentence}]}}]}}}}", "utf-8")
        assert trains(house, "de", [own])
        assert not trains(house, "de", [own])
    (model / folder.WEIGHTS).unlink()
    assert trains(house, "de", [own])
    monkeypatch.setattr(folder, "version", lambda package: "2099.1.1")
    assert trains(house, "de", [own])


@pytest.mark.parametrize("name", ["notes.txt", "midword.json", folder.MANIFEST])
def test_another_folder_is_never_replaced(tmp_path, house, trainings, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(MidwordError, match="not a model"):
        ensure_model(tmp_path, house, "en")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_failed_training_leaves_the_old_model(tmp_path, house, trainings, monkeypatch):
    ensure_model(model := tmp_path / "model", house, "en")
    killed = subprocess.CompletedProcess([], -9)
    monkeypatch.setattr(folder.subprocess, "run", lambda command, check: killed)
    with pytest.raises(MidwordError, match="lack of memory"):
        ensure_model(model, house, "de")
    assert folder.read_manifest(model)["language"] == "en"
    assert list(tmp_path.iterdir()) == [model]


def test_a_damaged_model_is_named(tmp_path, house, trainings):
    ensure_model(tmp_path, house, "en")
    with pytest.raises(MidwordError, match="damaged"):
        Recogniser.open(tmp_path, house)


def test_training_and_serving_leave_no_torch_in_the_process(tmp_path):
    script = """
import sys
from pathlib import Path
from midword.home_assistant.home import Home
from midword.home_assistant.understanding import Recogniser, ensure_model
ensure_model(Path(sys.argv[1]), Home(), "sw", steps=2)
Recogniser.open(Path(sys.argv[1]), Home()).recognise("washa taa zote")
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "model"], check=True)
