"""The package as a user gets it: built, then installed with no extra, outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.slow


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder, ROOT)  # by way of the sdist
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """Runs the installed `midword` in the folder of its own environment."""
    folder = tmp_path_factory.mktemp("installed")
    uv("venv", "--python", sys.executable, folder)
    uv("pip", "install", "--python", folder, wheel)
    program = shutil.which("midword", path=folder / ("Scripts" if os.name == "nt" else "bin"))
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    options = {"cwd": folder, "env": environment, "capture_output": True, "encoding": "utf-8"}
    return lambda *arguments: subprocess.run([program, *arguments], **options)


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = (path for path in (ROOT / "src" / "midword").rglob("[!.]*") if path.is_file())
    wanted = {path.relative_to(ROOT / "src").as_posix() for path in files if path.suffix != ".pyc"}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


def test_it_parses_as_the_checkout_does(installed, toy_model, parser):
    text = "dim the cookhouse and set a timer for ten minutes"
    done = installed("parse", toy_model, "--json", text)
    assert (done.returncode, done.stderr) == (0, "")
    found, expected = json.loads(done.stdout)["frames"], parser.parse(text).frames
    assert [frame["intent"] for frame in found] == [frame.intent for frame in expected] != []


def test_it_reads_and_scores_data_with_no_extra(installed, toy_model, toy_data, tmp_path):
    report = tmp_path / "report.html"
    done = installed("eval", toy_model, toy_data, "--fail-under", "90", "--report", report)
    assert done.returncode == 0 and "<style>" in report.read_text("utf-8"), done.stderr
    assert "Faults found" in installed("check", toy_data).stderr


def test_a_command_that_needs_an_extra_names_it(installed, toy_model):
    for arguments, extra in [
        (["demo"], "train"),
        (["serve", toy_model], "serve"),
        (["listen", toy_model, "command.wav"], "voice"),
    ]:
        done = installed(*arguments)
        assert done.returncode == 2 and f"midword[{extra}]" in done.stderr, done.stderr
