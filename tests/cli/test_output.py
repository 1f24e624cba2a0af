"""Closed pipes, full disks, exhausted memory, and names that would drive a terminal."""

import errno
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword import MidwordError, api
from midword.cli import main
from midword.cli.output import escape
from midword.runtime.manifest import Manifest

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
HOSTILE = "a\x1b[2J\x9b31m\x07z"


def command(*arguments):
    return [sys.executable, "-m", "midword", *map(str, arguments)]


@contextmanager
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_does_not_hide_the_verdict(toy_model, toy_data, tmp_path, unbuffered):
    (half := tmp_path / "test.yml").write_text("intents:\n  lock: [lock up, call tim]")
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    for arguments, verdict in [
        (("eval", toy_model, half, "--fail-under", 99.9), 1),
        (("eval", toy_model, half, "--fail-under", 50), 0),
        (("check", toy_data), 1),
        (("check", tmp_path / "missing.yml"), 2),
    ]:
        with closed_pipe() as pipe:
            code = subprocess.call(command(*arguments), stdout=pipe, stderr=pipe, env=environment)
        assert code == verdict, arguments


@pytest.mark.parametrize("name", ["parse", "stream"])
def test_endless_input_stops_quietly_when_the_reader_leaves(toy_model, name):
    options = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        closed_pipe() as pipe,
        subprocess.Popen(command(name, toy_model), stdout=pipe, **options) as process,
    ):
        process.stdin.write(b"lock up\n")
        process.stdin.flush()  # and left open
        assert (process.wait(120), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's full device")
def test_output_to_a_full_disk_is_one_message(toy_model, toy_data):
    for arguments in [("parse", toy_model, "lock up"), ("convert", toy_data)]:
        with Path("/dev/full").open("w") as full:
            done = subprocess.run(command(*arguments), stdout=full, stderr=subprocess.PIPE)
        assert done.returncode == 2 and done.stderr.count(b"\n") == 1
        assert b"No space left" in done.stderr


def gpu_memory():
    import torch

    raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 2.00 GiB.\nSee the docs.")


def gpu_memory_while_loading():
    try:
        gpu_memory()
    except RuntimeError as error:
        raise MidwordError("Cannot load it. Give a model's name.") from error


def main_memory():
    import torch

    torch.empty(2**60, dtype=torch.uint8)


def temporary_folder():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "int8.onnx")


@pytest.mark.parametrize(
    ("exhaust", "cause"),
    [
        (gpu_memory, "GPU ran out of memory"),
        (gpu_memory_while_loading, "GPU ran out of memory"),
        (main_memory, "machine ran out of memory"),
        (temporary_folder, "int8.onnx: No space left"),
    ],
)
def test_running_out_of_room_is_one_message(monkeypatch, capsys, exhaust, cause):
    monkeypatch.setattr(api, "train", lambda *_, **__: exhaust())
    assert main(["train", "data", "--out", "model"]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_a_bug_keeps_its_traceback(monkeypatch):
    monkeypatch.setattr(api, "train", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        main(["train", "data", "--out", "model"])


def test_no_command_prints_a_labels_escape_codes(toy_copy, tmp_path, capsys):
    manifest = Manifest.read(toy_copy)
    intents = tuple(HOSTILE if name == "call" else name for name in manifest.labels.intents)
    replace(manifest, labels=replace(manifest.labels, intents=intents)).write(toy_copy)
    slots = [{"name": HOSTILE, "start": 5, "end": 8}]
    row = {"text": "call tim", "frames": [{"intent": HOSTILE, "slots": slots}]}
    (data := tmp_path / "data.jsonl").write_text(json.dumps(row))
    for arguments in [
        ("parse", toy_copy, "call tim"),
        ("parse", toy_copy, "call tim", "--json"),
        ("eval", toy_copy, data),
        ("eval", toy_copy, data, "--json"),
        ("check", data),
        ("convert", data),
        ("convert", data, "--to", "conll"),
        ("parse", tmp_path / HOSTILE, "call tim"),
    ]:
        main(list(map(str, arguments)))
        shown = "".join(capsys.readouterr())
        assert "[2J" in shown and not CONTROL.search(shown), arguments


def test_colours_still_reach_a_terminal(toy_model, capsys, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    main(["parse", str(toy_model), "call tim \x1b[2J"])
    shown = capsys.readouterr().out
    assert "\x1b[2m" in shown and "\x1b[2J" not in shown


@given(st.text(st.characters(max_codepoint=0x100)))
def test_escaped_json_reads_back_the_same(text):
    line = escape(json.dumps(text, ensure_ascii=False))
    assert json.loads(line) == text and not CONTROL.search(line)
