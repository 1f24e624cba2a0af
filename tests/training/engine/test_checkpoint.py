import pytest
import torch

from midword.training.config.schema import Schedule
from midword.training.engine import checkpoint, loop

FIRST_PASS = {"embedding": 8, "width": 8, "controller_width": 8, "schedule": {"steps": 10}}


@pytest.fixture
def steps(monkeypatch):
    """Counts the steps of every stage, saves after each, and is interrupted at `stop`."""
    monkeypatch.setattr(checkpoint, "SECONDS", 0)
    share = loop.Plan.share_of_rate

    def counted(plan, step):
        counted.taken += 1
        if counted.taken == counted.stop:
            raise KeyboardInterrupt
        return share(plan, step)

    counted.taken, counted.stop = 0, None
    monkeypatch.setattr(loop.Plan, "share_of_rate", counted)
    return counted


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_run_that_is_interrupted_twice_gives_the_same_model(train, steps, tmp_path):
    settings = {"reviser": {"steps": 20}, "dropout": True, "first_pass": FIRST_PASS}
    whole = train(out="whole", **settings)
    needed, steps.taken = steps.taken, 0
    for steps.stop in (15, 27):  # after the holdout's snapshot, and in the first pass
        with pytest.raises(KeyboardInterrupt):
            train(**settings)
    assert not (tmp_path / "model").exists()
    assert contents(train(**settings)) == contents(whole)
    assert steps.taken == needed + 2 and not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("change", ["settings", "data", "damage"])
def test_progress_that_is_not_this_runs_is_not_used(train, steps, tmp_path, change):
    data, steps.stop = tmp_path / "data.yml", 5
    data.write_text("intents: {go: [go on], stop: [stop it]}")
    with pytest.raises(KeyboardInterrupt):
        train(data, reviser={"steps": 9})
    if change == "data":
        data.write_text("intents: {go: [stop it], stop: [go on]}")
    if change == "damage":
        (saved,) = tmp_path.glob(".model.unfinished/*")
        saved.write_bytes(saved.read_bytes()[:500])
    steps.stop = 5 + 9
    with pytest.raises(KeyboardInterrupt):  # at the ninth step, so it took all of them
        train(data, reviser={"steps": 9}, seed=int(change == "settings"))


def test_a_snapshot_from_the_loops_callback_can_be_gone_back_to():
    model, progress, seen = torch.nn.Linear(1, 1, bias=False), checkpoint.Checkpoint(), []

    def before_step(step):
        seen.append(model.weight.item())
        if step == 2:
            progress.snapshot("early", model)

    plan = loop.Plan.of(Schedule(steps=4), rows=1, examples=1, batch=1, rate=0.1)
    batches = iter(torch.ones(4, 1))
    loop.fit("toy", model, plan, batches, model, progress, before_step=before_step)
    last = model.weight.item()
    with progress.rewound("early", model):
        assert model.weight.item() == seen[2] != last
    assert model.weight.item() == last and len(seen) == 4
