import shutil
from pathlib import Path

import pytest
from hypothesis import settings

import midword

FIXTURES = Path(__file__).parent / "fixtures"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def toy_data():
    return FIXTURES / "toy.yml"


@pytest.fixture(scope="session")
def toy_model():
    """A folder saved in model format 1. Never retrain it: later releases must open this one."""
    return FIXTURES / "format-1"


@pytest.fixture
def toy_copy(toy_model, tmp_path):
    return Path(shutil.copytree(toy_model, tmp_path / "model"))


@pytest.fixture(scope="session")
def parser(toy_model):
    return midword.load(toy_model)


@pytest.fixture(scope="session")
def gist():
    """A result as [(intent, slot value, ...), ...], with spoken slots only."""
    return lambda result: [
        (frame.intent, *(slot.value for slot in frame.slots if slot.text))
        for frame in result.frames
    ]
