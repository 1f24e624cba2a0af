"""Programs that start as a new user's does: with an empty home folder, and no switch set."""

import os
import subprocess
import sys

import pytest

FORK = """
import os, signal, sys, midword
parser = midword.load(sys.argv[1], threads={threads})
expected = parser.parse("call tim")
if not (child := os.fork()):
    signal.alarm(60)  # ends a child that hangs
    sys.exit(parser.parse("call tim") != expected)
print(os.waitpid(child, 0)[1], parser.parse("call tim") == expected)
"""
# A stand-in, since the real one would start to report as soon as it is imported.
RUNTIME_FIRST = """
import sys, unittest.mock
runtime = sys.modules["onnxruntime"] = unittest.mock.MagicMock()
import midword
print(runtime.disable_telemetry_events.call_count)
"""


@pytest.fixture
def run(tmp_path, toy_model):
    """Gives what a program prints, and checks that it left the home folder empty."""

    def run(program, **variables):
        # onnxruntime is also quiet where it sees a CI service's variables.
        kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
        environment = kept | {"HOME": str(tmp_path)} | variables
        command = [sys.executable, "-c", program, toy_model]
        output = subprocess.check_output(command, env=environment, text=True)
        assert not list(tmp_path.rglob("*"))
        return output.split()

    return run


@pytest.mark.parametrize(
    "program",
    [
        "import sys, midword; print(len(midword.load(sys.argv[1]).parse('lock up').frames))",
        "import midword.runtime.backends.onnx, onnxruntime.quantization; print(1)",
    ],
    ids=["parsing", "a module alone"],
)
def test_nothing_is_kept_in_the_home_folder(run, program):
    assert run(program) == run(program, ORT_DISABLE_TELEMETRY="") == ["1"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("threads", [1, 2])
def test_a_forked_child_parses_and_exits(run, threads):
    assert run(FORK.format(threads=threads)) == ["0", "True"]


def test_onnxruntime_imported_first_is_told_to_stop_unless_the_user_chose_otherwise(run):
    assert run(RUNTIME_FIRST) == ["1"]
    assert run(RUNTIME_FIRST, ORT_DISABLE_TELEMETRY="0") == ["0"]
    assert run("import onnxruntime, midword; print(1)", ORT_DISABLE_TELEMETRY="1") == ["1"]


@pytest.mark.parametrize("imports", ["midword", "huggingface_hub.constants, midword"])
def test_downloads_say_nothing_of_the_machine(run, imports):
    headers = "huggingface_hub.utils.build_hf_headers()"
    program = f"import {imports}, huggingface_hub.utils; print({headers}['user-agent'])"
    parts = run(program, HF_HUB_OFFLINE="1")
    assert [part.partition("/")[0] for part in parts] == ["unknown", "hf_hub", "python"]
