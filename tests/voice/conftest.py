import json
from datetime import UTC, datetime

import pytest

import midword


@pytest.fixture(scope="session")
def booking(booking_model):
    return midword.load(booking_model)


@pytest.fixture(scope="session")
def now():
    """A Wednesday afternoon."""
    return datetime(2026, 3, 11, 15, tzinfo=UTC)


@pytest.fixture(scope="session")
def four_turns():
    """A booking: what is said, midword's questions, and the arguments of the one call."""
    said = ["book a table for four", "friday", "at seven pm", "the name is Chen"]
    questions = {"date": "Which day?", ("book_table", "time"): "What time?", "name": "What name?"}
    when = {"date": "2026-03-13", "time": "2026-03-13T19:00:00+00:00"}
    return said, questions, {"party_size": 4, **when, "name": "Chen"}


@pytest.fixture
def log(tmp_path):
    return tmp_path / "passed-on.jsonl"


@pytest.fixture
def rows(log):
    return lambda: [json.loads(line) for line in log.read_text("utf-8").splitlines()]


@pytest.fixture
def anyio_backend():
    return "asyncio"
