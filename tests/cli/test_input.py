import io
import json
import subprocess
import sys
from itertools import chain
from unittest.mock import Mock, patch

from hypothesis import given
from hypothesis import strategies as st

from midword.cli.input import arrivals

BYTES = [b"a", b" ", b"\n", b"\r", b"\r\n", b"\xff", b"\xef\xbb\xbf", "é\u2028".encode(), b"\x0c"]


@given(st.lists(st.sampled_from(BYTES)).map(b"".join), st.integers(1, 9))
def test_lines_are_those_of_a_text_file_however_the_bytes_arrive(data, size):
    source = io.BytesIO(data)
    with patch.object(sys, "stdin", Mock(buffer=Mock(read1=lambda _: source.read(size)))):
        found = list(chain.from_iterable(arrivals()))
    whole = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "surrogateescape")
    assert found == [line.removesuffix("\n") for line in whole]


def test_a_line_is_answered_before_the_next_is_whole(toy_model):
    command = [sys.executable, "-m", "midword", "parse", toy_model, "--json"]
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for sent, text in ((b"lock up\ncall", "lock up"), (b" tim\n", "call tim")):
            process.stdin.write(sent)
            assert json.loads(process.stdout.readline())["text"] == text
