import shutil

import pytest

from benchmarks.accuracy.logs import nlupp, replay, snips
from benchmarks.accuracy.logs.turns import write_log
from benchmarks.common import recorded
from benchmarks.report import logs, plots, with_tables
from midword.runtime.manifest import REVISER

TOY = """backbone: scratch
scratch: {layers: 1, width: 16, feed_forward: 16, heads: 2, embedding: 16}
augment: false
reviser: {steps: 2}
"""


@pytest.fixture
def options(toy_data, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    for split in ("train", "test"):
        shutil.copy(toy_data, tmp_path / "data" / f"{split}.yml")
    (tmp_path / "config").write_text(TOY)
    for module in (logs, plots):
        monkeypatch.setattr(module, "result", lambda name: recorded(name, tmp_path / "results"))
    return [f"--{name}={tmp_path / name}" for name in ("data", "config", "models", "results")]


def test_nlupp_counts_a_slot_on_other_words_as_wrong():
    def row(text, span, value):
        return {"text": text, "slots": {"people": {"span": span, "value": value}}}

    rows = [
        row("for two", [4, 7], 2),
        row("me and jo, 2 beds", [0, 9], 2),
        row("just me", [5, 7], 1),
    ]
    figures = nlupp.measure(nlupp.gold_rows([*rows, {"text": "hello"}]), None)
    assert (figures["rows"], figures["aligned"], figures["wrong"]) == (3, 2 / 3, 0.5)


def test_snips_scores_the_alignment_and_trains_on_calls(options, tmp_path):
    snips.main(options)
    assert recorded("logs-snips-alignment", tmp_path / "results")["precision"] == 1
    assert not (tmp_path / "models").exists()
    snips.main([*options, "--train"])
    assert "| calls | " in with_tables("<!-- table: logs.snips_models -->\n")


def test_the_replay_reuses_its_models_and_is_plotted(options, tmp_path):
    replay.main([*options, "--turns", "15"])
    graph = tmp_path / "models" / "replay15-seed0" / REVISER
    before = graph.stat().st_mtime_ns
    replay.main([*options, "--turns", "15", "--error-rate", "1"])
    assert graph.stat().st_mtime_ns == before
    assert "| 15 | " in with_tables("<!-- table: logs.replay -->\n")
    assert list(plots.replay().axes[0].lines[0].get_xdata()) == [15]


def test_nothing_is_taken_over_where_no_threshold_is_safe(toy_model, toy_rows, tmp_path):
    rows = [row for row in toy_rows.utterances if row.frames and not row.frames[0].slots]
    right = write_log(rows, tmp_path / "right.jsonl")
    (wrong := tmp_path / "wrong.jsonl").write_text(
        right.read_text().replace('"name": "', '"name": "x')
    )
    assert replay.take_over(toy_model, right, right, 0.05)["taken_over"] > 0.5
    assert replay.take_over(toy_model, wrong, right, 0.05)["taken_over"] == 0
