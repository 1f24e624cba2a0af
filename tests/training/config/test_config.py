import pytest

from midword import MidwordError
from midword.training.config.io import dump_config, load_config
from midword.training.engine.loop import Plan


@pytest.fixture
def load(tmp_path):
    def load(text, **overrides):
        (tmp_path / "mine.yml").write_text(text)
        return load_config(tmp_path / "mine.yml", **overrides)

    return load


@pytest.mark.parametrize("name", ["default", "tiny", "accurate", "bmlm", "tapir"])
def test_the_config_that_a_model_keeps_reads_back_the_same(load, name):
    assert load(dump_config(load_config(name))) == load_config(name)


def test_a_file_changes_only_what_it_names(load):
    config = load("extends: tapir\nreviser: {rate: 1e-3}\nseed: 3", seed=5)
    assert (config.reviser.rate, config.seed) == (0.001, 5)
    assert config.reviser.epochs == load_config("tapir").reviser.epochs


def test_true_and_false_switch_a_group_on_and_off(load):
    config = load("extends: tiny\nstudent: false\nfirst_pass: {schedule: true, tau: false}")
    assert config.student is None and config.first_pass == load_config().first_pass


@pytest.mark.parametrize(
    ("schedule", "steps"),
    [("{}", 50), ("{length: 2}", 100), ("{length: 0.01}", 1), ("{length: 2, steps: 7}", 7)],
)
def test_length_stretches_only_a_schedule_that_follows_the_data(load, schedule, steps):
    reviser = load(f"reviser: {schedule}").reviser
    assert Plan.of(reviser, rows=100, examples=800, batch=16, rate=1e-3).steps == steps


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("reviser: {step: 5}", "Did you mean `steps`"),
        ("reviser: {steps: 2.5}", "`reviser.steps` must be a whole number"),
        ("reviser: {steps: true}", "from 1 to 1000000000, not True"),
        ("augment: {noise: .nan}", "`augment.noise` must be a number from 0 to 1, not nan"),
        ("first_pass: {schedule: {7: 1}}", "unknown setting `first_pass.schedule.7`. Use: steps"),
        ("reviser: false", "`reviser` must be a group of settings"),
        ("dropout: 1", "true or false, not 1"),
        ("backbone: 5", "must be text, not 5"),
        ("export: int4", "one of int8, fp32"),
        ("extends: huge", "default, accurate, bmlm, tapir, tiny"),
        ("augment: [1", "not readable YAML"),
    ],
)
def test_a_slip_is_named(load, text, cause):
    with pytest.raises(MidwordError, match=f"mine.yml.*{cause}"):
        load(text)
