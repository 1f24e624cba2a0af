import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from benchmarks.accuracy.few_examples import __main__ as command
from benchmarks.accuracy.few_examples.baseline import cached_embedder, frozen_baseline
from benchmarks.accuracy.few_examples.sets import SPLITS, all_sets
from benchmarks.common import DATA, record, recorded
from benchmarks.report import few_examples, with_tables
from midword import Frame, Utterance
from midword.runtime.manifest import REVISER
from midword.text.words import plain

SETS = all_sets()
TOY = """backbone: scratch
scratch: {layers: 1, width: 16, feed_forward: 16, heads: 2, embedding: 16}
augment: false
reviser: {steps: 2}
"""


@pytest.mark.parametrize("name", ["office", "home", "home-values", "restaurant", "powerplay11"])
def test_the_splits_are_of_like_size(name):
    if not SETS[name].train[0].exists():
        pytest.skip(f"needs {DATA}")
    tuning, reporting = (SETS[name].rows(split) for split in SPLITS)
    assert tuning[0].text != reporting[0].text
    assert 0.7 * len(tuning) < len(reporting) <= len(tuning)


def test_each_kind_is_halved():
    tuning, reporting = (SETS["office"].rows(split) for split in SPLITS)
    assert len({plain(row.text) for row in (*tuning, *reporting)}) == 220
    assert [sum(row.kind == "past" for row in part) for part in (tuning, reporting)] == [5, 5]


def test_declaring_the_restaurants_slots_changes_no_example():
    bare, declared = (SETS[name].training_data(0) for name in ("restaurant", "restaurant-declared"))
    assert bare.utterances == declared.utterances
    assert declared.schema.slots["toppings"].many and declared.schema.slots["toppings"].values


def test_draws_are_seeded_and_hold_no_out_of_scope_row():
    bot = SETS["sofmattress"]
    if not bot.train[0].exists():
        pytest.skip(f"needs {DATA}")
    rows = bot.training_data(0).utterances
    assert rows == bot.training_data(0).utterances != bot.training_data(1).utterances
    intents = [row.frames[0].intent for row in rows]
    assert max(map(intents.count, intents)) == 10
    assert {f.intent for row in bot.rows("tuning") for f in row.frames} <= set(intents)


def test_a_model_is_trained_once_and_only_reporting_is_recorded(toy_data, tmp_path, capsys):
    for split in SPLITS:
        (tmp_path / split).mkdir()
        shutil.copy(toy_data, tmp_path / split / f"toy-{split}.yml")
        row = {"text": "lock up", "kind": "plain", "calls": [["unknown", {}]]}
        (tmp_path / split / f"toy-{split}.jsonl").write_text(json.dumps(row))
    (tmp_path / "toy.yml").write_text(TOY)
    models, results = tmp_path / "models", tmp_path / "results"

    def run(*arguments):
        options = ["--models", models, "--results", results, "--config", tmp_path / "toy.yml"]
        command.main([*arguments, *map(str, options)], all_sets(tmp_path))
        return capsys.readouterr().out

    assert "gold  unknown()" in run("toy-tuning", "toy-reporting", "--errors")
    assert not results.exists() and not (models / "toy-reporting-seed0").exists()
    model = (models / "toy-tuning-seed0").rename(models / "toy-reporting-seed0")
    before = (model / REVISER).stat().st_mtime_ns
    assert "lock up" not in run("toy-reporting", "--split", "reporting")
    assert (model / REVISER).stat().st_mtime_ns == before
    result = recorded("few_examples-toy-reporting-seed0", results)
    assert result["requests"]["right"] == 0 and not result["settings"]["first_pass"]
    with pytest.raises(SystemExit):
        run("toy-reporting", "--split", "reporting", "--errors")


def test_the_baseline_rejects_as_much_as_it_is_asked_to():
    def rows(*pairs):
        return [Utterance(str(at), (Frame(name, 0, 1),) if name else ()) for at, name in pairs]

    def embed(texts):  # each text is an angle
        angles = np.radians([float(text) for text in texts])
        return np.stack([np.cos(angles), np.sin(angles)], 1)

    train = rows((0, "a"), (2, "a"), (120, "b"), (122, "b"))
    test = rows((5, "a"), (30, "a"), (115, "b"), (110, "a"), (20, None), (200, None))
    found = [frozen_baseline(train, test, test, share, embed) for share in (0, 0.5, 1)]
    assert [(each["rejected"], each["right"], each["wrong"]) for each in found] == [
        (0, 0.75, 0.25),
        (0.5, 0.75, 0.25),
        (1, 0.5, 0.25),
    ]


def test_embeddings_keep_their_order_and_are_cached(backbone, tmp_path):
    folder = backbone("bert")
    settings = Path(folder, "tokenizer_config.json")
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"pad_token": "<pad>"}))
    embed, texts = cached_embedder(tmp_path, folder), ["dim the kitchen lights", "lock"]
    vectors = embed(texts)
    assert np.allclose(vectors[1], embed(["lock"])[0], atol=1e-5)
    shutil.rmtree(folder)
    assert (embed(texts) == vectors).all()


def test_tables_are_means_over_seeds(tmp_path, monkeypatch):
    monkeypatch.setattr(few_examples, "RESULTS", tmp_path)
    for seed, right in enumerate((0.8, 0.9)):
        requests = {"count": 10, "right": right, "wrong": 0.0, "passed_on": 1 - right}
        outcomes = {"requests": requests, "non_requests": {"count": 0, "wrong": None}}
        figures = outcomes | {"by_kind": {"plain": outcomes}}
        record(f"few_examples-office-seed{seed}", None, figures, tmp_path)
    tables = ("actions", "kinds office", "scope", "slots", "values")
    page = with_tables("".join(f"<!-- table: few_examples.{name} -->\n\n" for name in tables))
    assert "| `office` | 85.0 | 0.0 | 15.0 | - | 2 |" in page
    assert "| plain | 10 | 85.0 | 0.0 | 15.0 |" in page and "| CLINC150 | not run |" in page
