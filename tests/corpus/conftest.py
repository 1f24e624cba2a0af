import pytest

from midword.corpus import read
from midword.errors import MidwordError


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def load(write):
    return lambda name, content: read([write(name, content)])


@pytest.fixture
def refusal(load):
    def refusal(name, content):
        with pytest.raises(MidwordError) as caught:
            load(name, content)
        message = str(caught.value)
        assert name in message
        assert message.isprintable()
        return message

    return refusal
