"""Each recipe and baseline, at toy size, through the runner."""

import hashlib
import json
from dataclasses import replace
from random import Random

import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import download, run
from benchmarks.accuracy import candidates
from benchmarks.common import NOISY_SETS, config_file, recorded, result_file
from benchmarks.draws import keeping_labels
from benchmarks.papers import demonsf, generation, generative
from benchmarks.runs import RUNS
from midword import Frame, corpus
from midword.evaluation import score
from midword.training.config.io import load_config

FEW = {"steps": 3, "batch": 4}


@pytest.fixture(scope="module")
def rows(toy_rows):
    return [row for row in toy_rows.utterances if row.frames]


@pytest.fixture
def data(tmp_path, rows):
    def data(*files, intents=True):
        some = [
            row if intents else replace(row, frames=(replace(row.frames[0], intent=None),))
            for row in rows
            if intents or row.frames[0].slots and row.frames[0].slots[0].text
        ]
        for name in files:
            (path := tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(corpus.to_jsonl(corpus.Corpus(tuple(some)))), "utf-8")
        return [tmp_path / "data"]

    return data


@pytest.fixture
def perform(tmp_path, seed):
    def perform(name, settings, **fields):
        run.perform(
            name, RUNS[name].changed(settings | {"seed": seed}, **fields), tmp_path, tmp_path
        )
        return recorded(f"accuracy-{name}", tmp_path)

    return perform


def test_every_run_has_a_valid_config(tmp_path):
    configs = {name: load_config(config_file(r.settings, tmp_path)) for name, r in RUNS.items()}
    assert configs["bmlm-mixatis-10-rate0.0002"].reviser.batch == 8
    assert (
        configs["tapir-delay2"].first_pass.schedule == configs["tapir-delay0"].first_pass.schedule
    )


def test_bmlm_and_its_baseline_learn_the_toy_data(perform, data, backbone, tmp_path, rows):
    # Writing goes through a frozen random head, and a narrow one learns on some seeds only.
    wide = backbone("llama", hidden_size=128)
    settings = {"backbone": wide, "reviser": {"epochs": 100, "rate": 0.004}}
    options = {"data": data("train.jsonl", "test.jsonl"), "share": 100}
    names = "bmlm-atis-100", "generative-atis-100"
    for name in names:
        result = perform(name, settings, **options)
        assert result["test"]["intent_accuracy"] > 0.6, name
        right = int(result["right_rows"], 16).bit_count() / len(rows)
        assert right == pytest.approx(result["test"]["overall_accuracy"], abs=1e-3)
    compared = generation.compare("atis-100", rows[:3], tmp_path, tmp_path)
    assert compared["rows"] == 3 and compared["seconds"].keys() == {"bmlm", "generative"}
    for name, bits in zip(names, ("3", "6"), strict=True):
        result_file(f"accuracy-{name}", tmp_path).write_text(json.dumps({"right_rows": bits}))
    cases = generation.compare("atis-100", rows[:3], tmp_path, tmp_path)["cases"]
    assert [(case["right"], case["text"]) for case in cases] == [
        ("bmlm", rows[0].text),
        ("generative", rows[2].text),
    ]


def test_tapir_is_streamed_on_each_noisy_set(perform, data, tmp_path):
    files = data("train.jsonl", *(f"test/{name}/x.jsonl" for name in NOISY_SETS), intents=False)
    small = {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16}
    first_pass = {"layers": 1, "width": 8, "controller_layers": 1, "controller_width": 8}
    first_pass |= {"schedule": FEW, "generator": {"layers": 1, "schedule": FEW}}
    reviser = {"steps": 200, "rate": 0.005, "patience": False}
    settings = {"scratch": small, "reviser": reviser, "first_pass": first_pass}
    assert perform("tapir-delay0", settings, data=files)["sets"]["typos"]["slot_f1"] > 0.8
    streamed = recorded("streaming-tapir-delay0", tmp_path)
    assert streamed["sets"]["speech"]["restart"]["call_rate"] == 1
    assert streamed["padded_ms"].keys() == set(NOISY_SETS)
    assert [len(chart["rows"]) for chart in streamed["charts"].values()] == [4, 5]


def test_demonsf_learns_to_write_slots(perform, data, tmp_path):
    files = data("train.jsonl", *(f"test/{name}/x.jsonl" for name in NOISY_SETS), intents=False)
    tokenizer = transformers.AutoTokenizer.from_pretrained("google-t5/t5-small")
    sizes = {"d_model": 32, "d_ff": 32, "d_kv": 8, "num_heads": 4, "num_layers": 1}
    torch.manual_seed(0)
    toy = transformers.T5Config(decoder_start_token_id=0, dropout_rate=0, **sizes)
    for part in (tokenizer, transformers.T5ForConditionalGeneration(toy)):
        part.save_pretrained(tmp_path / "t5")
    settings = {"backbone": str(tmp_path / "t5"), "reviser": {"epochs": 100, "rate": 0.02}}
    clean = perform("demonsf", settings, data=files, share=100)["sets"]["clean"]
    assert clean["slot_f1"] >= clean["pairs_f1"] > 0.3


@pytest.mark.parametrize("name", ["snips-accurate", "snips-tiny"])
def test_our_other_recipes_give_a_scored_model(name, perform, data, backbone):
    settings = {"backbone": backbone("bert"), "reviser": {"steps": 150, "rate": 0.005}}
    settings["teacher"] = None
    result = perform(name, settings, data=data("train.jsonl", "test.jsonl"), teacher=None)
    assert result["test"]["intent_accuracy"] > 0.5 and result["training_seconds"] > 0


def test_a_candidate_is_judged_on_dev_and_spared_rows(data, backbone, tmp_path, rows):
    small = {"backbone": backbone("bert"), "reviser": {"steps": 150, "rate": 0.005}}
    settings = candidates.BASE | candidates.CANDIDATES["plain"] | small
    candidates.judge("plain", data("train.jsonl", "dev.jsonl")[0], 2, settings, tmp_path)
    dev = recorded("plain", tmp_path)["dev"]
    assert dev["count"] == len(rows) + 2 and dev["intent_accuracy"] > 0.5


def test_written_answers_read_back_as_their_rows(rows):
    found = [generative.read(row.text, generative.written(row)) for row in rows]
    assert score(rows, found).overall_accuracy == 1
    assert demonsf.read("what is love is song, six is time, no link") == [
        ("song", "what is love"),
        ("time", "six"),
    ]


@pytest.mark.parametrize("slots", ["{'room': ['hall'", "[1]", "{'room': 3}", "{'room': ['den']}"])
def test_a_broken_or_invented_answer_keeps_its_intent(slots):
    found = generative.read("dim the hall", f"intent: dim\nentity_slot: {slots}")
    assert found.frames == (Frame("dim", 0, 12),)


@given(st.integers(0, 100), st.integers(0, 17))
def test_a_draw_keeps_every_label_and_lies_within_a_larger_one(rows, seed, count):
    small, large = (keeping_labels(rows, size, Random(seed)) for size in (count, 18))
    assert {row.frames[0].intent for row in small} == {row.frames[0].intent for row in rows}
    assert small == large[: len(small)] and len(small) >= count


def test_finished_runs_are_skipped(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["run", "home"])
    run.main()
    assert "skipped" in capsys.readouterr().out


def test_a_download_must_be_the_pinned_file(tmp_path):
    (source := tmp_path / "owner" / "commit" / "a.txt").parent.mkdir(parents=True)
    source.write_text("right")
    pinned = ["set/a.txt", hashlib.sha256(b"right").hexdigest(), "owner", "commit", "a.txt"]
    (sources := tmp_path / "sources.tsv").write_text(
        "file\tsha256\trepository\tcommit\tpath\n" + "\t".join(pinned)
    )
    download.fetch(["set"], tmp_path / "good", sources, tmp_path.as_uri())
    assert (tmp_path / "good" / "set" / "a.txt").read_text() == "right"
    source.write_text("wrong")
    with pytest.raises(SystemExit, match="pins"):
        download.fetch(["set"], tmp_path / "bad", sources, tmp_path.as_uri())
    assert not (tmp_path / "bad").exists()
