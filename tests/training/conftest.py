import pytest
import yaml

import midword


@pytest.fixture
def config(tmp_path, seed):
    """Writes a config with settings given as keywords, by default a very small reviser alone."""

    def config(name="config.yml", **settings):
        small = {
            "seed": seed,
            "backbone": "scratch",
            "scratch": {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16},
            "reviser": {"steps": 150, "rate": 0.01},
            "first_pass": False,
            "memorise": False,  # else a test on the examples would say nothing of the network
        }
        (tmp_path / name).write_text(yaml.safe_dump(small | settings))
        return tmp_path / name

    return config


@pytest.fixture
def train(tmp_path, toy_data, config):
    def train(data=toy_data, out="model", **settings):
        midword.train(data, tmp_path / out, config=config(**settings))
        return tmp_path / out

    return train
