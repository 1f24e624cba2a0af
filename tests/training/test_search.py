import pytest

from midword.cli import main
from midword.training.config.io import load_config


def test_tuning_finds_a_better_config_than_a_poor_one(config, toy_data, tmp_path, capsys):
    student = {"layers": 1, "width": 32}
    poor = config(student=student, augment=False, reviser={"steps": 30, "rate": 0.002, "batch": 1})
    out = tmp_path / "best.yml"
    assert main(["tune", str(toy_data), f"--out={out}", f"--config={poor}", "--trials=3"]) == 0
    best, _, first = capsys.readouterr().out.removeprefix("Best score ").split()
    assert float(best.strip(",")) > float(first.strip("."))
    found = load_config(out)
    assert found.reviser.batch > 1 and found.reviser.steps == 30 and found.augment is None


@pytest.mark.parametrize("out", ["data.yml", "nowhere/best.yml", "."])
def test_nothing_but_a_config_is_replaced(tmp_path, capsys, out):
    data = tmp_path / "data.yml"
    data.write_text("intents: {go: [go on]}")
    assert main(["tune", str(data), f"--out={tmp_path / out}"]) == 2
    assert "another file" in capsys.readouterr().err
    assert data.read_text() == "intents: {go: [go on]}"
