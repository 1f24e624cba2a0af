"""Going on from an earlier model, at toy size."""

import logging
import shutil
from random import Random

import numpy as np
import pytest
import torch
import yaml

import midword
from midword.cli import main
from midword.runtime.labels import Labels
from midword.runtime.model import Model
from midword.schema import SlotLabel
from midword.training import pipeline
from midword.training.config.schema import FirstPass
from midword.training.data.splits import split_dev
from midword.training.export import onnx as export
from midword.training.models.first_pass import FirstPassModel
from midword.training.warm_start.weights import load_first_pass, read_weights
from midword.utterance import Frame, Utterance

pytestmark = pytest.mark.xdist_group("warm start")

SMALL = {"embedding": 16, "width": 24, "controller_width": 8}
MISLABELLED = "count the tall giraffe down"


@pytest.fixture(scope="module")
def earlier(tmp_path_factory, toy_data, backbone, seed):
    """A folder with a model and its data, which has one example under a wrong intent."""
    folder = tmp_path_factory.mktemp("earlier")
    data = yaml.safe_load(toy_data.read_text(encoding="utf-8"))
    data["intents"]["lock"].append(MISLABELLED)
    (folder / "data.yml").write_text(yaml.safe_dump(data))
    config = {
        "seed": seed,
        "backbone": backbone("bert"),
        "augment": False,
        "reviser": {"steps": 100, "rate": 0.005},
        "first_pass": SMALL | {"schedule": {"steps": 60, "rate": 0.03}},
    }
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    midword.train(folder / "data.yml", folder / "model", config=folder / "config.yml")
    return folder


@pytest.fixture
def data(earlier):
    return yaml.safe_load((earlier / "data.yml").read_text())


@pytest.fixture
def model(earlier, tmp_path):
    return shutil.copytree(earlier / "model", tmp_path / "model")


@pytest.fixture
def go_on(data, model, tmp_path, monkeypatch):
    """Trains the `model` in place on the `data` as it then is. Training afresh raises."""

    def afresh(*arguments):
        raise TrainedAfreshError

    def go_on(from_model=model, **options):
        (tmp_path / "data.yml").write_text(yaml.safe_dump(data))
        midword.train(tmp_path / "data.yml", model, from_model=from_model, **options)

    monkeypatch.setattr(pipeline, "train_reviser", afresh)
    return go_on


class TrainedAfreshError(Exception):
    pass


def chance(folder, text, intent):
    """What the network itself, with no table of examples, gives the `intent`."""
    model = Model.open(folder, threads=1)
    labels = model.manifest.labels
    rows = model.revise(model.encoder.split(text.split()), finished=True).rows
    return np.exp(rows[:, labels.groups.intent][:, labels.intents.index(intent)]).mean()


def test_intents_and_slots_come_and_go_and_the_rest_stays(data, model, go_on, gist):
    del data["intents"]["call"]
    data["intents"]["boil"] = [f"boil the [{food}](food)" for food in ("egg", "rice", "tea")]
    go_on()
    parser = midword.load(model)
    assert parser.manifest.labels.intents == ("boil", "dim", "lock", "set_timer")
    assert [slot.name for slot in parser.manifest.labels.slots] == ["duration", "food", "room"]
    kept = {"dim the hall": "dim", "start a timer": "set_timer", "lock the door": "lock"}
    for text, intent in (kept | {"boil the egg": "boil"}).items():
        assert chance(model, text, intent) > 0.7, text
    assert gist(parser.stream(tau=1).update("dim the hall")) == [("dim", "hall")]


def test_a_deleted_example_is_unlearned_and_a_relabelled_one_learned(data, model, go_on):
    assert chance(model, MISLABELLED, "lock") > 0.9 < chance(model, "lock up", "lock")
    data["intents"]["lock"] = ["lock the door", "please lock the front door"]
    data["intents"]["dim"].append("lock up")
    go_on()
    assert chance(model, MISLABELLED, "lock") < 0.3
    assert "lock" not in {frame.intent for frame in midword.load(model).parse(MISLABELLED).frames}
    assert chance(model, "lock up", "dim") > 0.7 < chance(model, "lock the door", "lock")


def test_the_command_goes_on_with_the_models_own_config(earlier, model, caplog):
    (more := model.with_name("more.yml")).write_text("intents: {lock: [lock the hall door]}")
    caplog.set_level(logging.INFO, "midword")
    files, out = [str(earlier / "data.yml"), str(more)], model.with_name("new")
    assert not main(["train", *files, "--out", str(out), "--from", str(model)])
    assert "1 new, 0 relabelled and 0 deleted" in caplog.text
    assert (out / "config.yml").read_text() == (model / "config.yml").read_text()


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda data, model: data["none"].pop(), "wording of a deleted example"),
        (lambda data, model: data["none"].extend(f"hm {n}" for n in range(30)), "too much"),
        (lambda data, model: (model / "config.yml").open("a").write("#"), "config.yml has been"),
    ],
)
def test_what_cannot_be_gone_on_from_is_trained_afresh(data, model, go_on, caplog, edit, reason):
    edit(data, model)
    with pytest.raises(TrainedAfreshError):
        go_on()
    assert reason in caplog.text


def test_another_config_is_trained_afresh(model, go_on, caplog, tmp_path):
    config = yaml.safe_load((model / "config.yml").read_text())
    (tmp_path / "other.yml").write_text(yaml.safe_dump(config | {"alpha": 0.3}))
    with pytest.raises(TrainedAfreshError):
        go_on(config=tmp_path / "other.yml")
    assert "another config" in caplog.text


def test_format_1_is_trained_afresh(earlier, toy_model, go_on, caplog):
    with pytest.raises(TrainedAfreshError):
        go_on(toy_model, config=earlier / "config.yml")
    assert "an older midword saved it" in caplog.text


def test_a_missing_model_or_another_language_stops_the_run(go_on, tmp_path):
    with pytest.raises(midword.MidwordError, match="no such model folder"):
        go_on(tmp_path / "typo")
    with pytest.raises(midword.MidwordError, match="is for the language 'en'"):
        go_on(language="de")


@torch.no_grad()
def test_a_deep_first_pass_is_read_back_under_other_labels(tmp_path):
    torch.manual_seed(0)
    settings = FirstPass(layers=2, **SMALL)
    old = Labels(("b", "c"), (SlotLabel("y"),), ((0,), ()), 1)
    new = Labels(("a", "b"), (SlotLabel("x"), SlotLabel("y")), ((0,), (1,)), 2)
    saved, read = (FirstPassModel(torch.randn(7, 16), own, settings, 0) for own in (old, new))
    export.save(export.step_graph(saved), tmp_path / "step.onnx", "fp32")
    load_first_pass(read, read_weights(tmp_path / "step.onnx"), old)
    words = torch.tensor([3, 1, 4]), torch.arange(3)[None]
    before, after = (model.eval()(*words)[2][0] for model in (saved, read))
    assert torch.allclose(
        before[:, old.groups.intent][:, 0], after[:, new.groups.intent][:, 1], atol=1e-5
    )
    assert torch.allclose(before[:, old.groups.slot], after[:, new.groups.slot][:, ::2], atol=1e-5)


@pytest.mark.parametrize("deleted", [1, 5, 20])
def test_an_edit_leaves_the_dev_split_nearly_as_it_was(seed, deleted):
    rows = [Utterance(f"go {number}", (Frame("go", None, None),)) for number in range(1600)]
    before = split_dev(rows, seed)[1]
    after = split_dev(Random(seed).sample(rows, len(rows) - deleted), seed)[1]
    assert len({row.text for row in after} - {row.text for row in before}) <= deleted
