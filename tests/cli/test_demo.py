"""The default recipe on the real backbone, as a newcomer meets it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import midword

EXAMPLE = Path(midword.__file__).parent / "examples" / "home"
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    command = [sys.executable, "-m", "midword", "demo"]
    output = subprocess.check_output(command, cwd=folder, encoding="utf-8")
    return output, folder / "midword-demo"


@pytest.fixture(scope="module")
def home(demo):
    return midword.load(demo[1])


def test_the_demo_shows_two_frames_forming(demo):
    output, _ = demo
    assert "✓dim(room=kitchen)" in output and "set_timer(duration=600" in output
    assert "WRITE" in output and "REVISE" in output


def test_the_folder_is_small_and_names_no_local_path(demo):
    files = [path.read_bytes() for path in demo[1].iterdir()]
    assert sum(map(len, files)) < 30e6
    assert not any(b"site-packages" in content for content in files)


def test_it_understands_sentences_that_it_was_not_trained_on(home):
    assert midword.evaluate(home, EXAMPLE).overall_accuracy > 0.85


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("lock the door and dim the hall", [("lock", "door"), ("dim", "hall")]),
        ("dim the hall and dim the porch", [("dim", "hall"), ("dim", "porch")]),
        ("dim the hall lock the back door", [("dim", "hall"), ("lock", "back door")]),
        ("switch off the porch and shed lights", [("lights_off", "porch", "shed")]),
        ("play salt and pepper", [("play_music", "salt and pepper")]),
        ("ugh what a day anyway dim the hall", [("dim", "hall")]),
        ("Switch on, desk lamp.", [("device_on", "desk lamp")]),
        ("SWITCH ON DESK LAMP", [("device_on", "desk lamp")]),
        ("heat to 19 point 5", [("set_temperature", 19.5)]),
        ("what's the weather in Ljubljana", [("get_weather", "Ljubljana")]),
        ("qwfp zxcv", []),
        ("who won the cup", []),
        ("don't unlock the door", []),
        ("Dim the LOUNGE.", [("dim", "living room")]),
        ("🎉 call Zoë", [("call", "Zoë")]),
    ],
)
def test_commands(home, gist, text, expected):
    assert gist(home.parse(text)) == expected


def test_a_replaced_list_helps_to_find_its_values(home, gist):
    parser = home.with_values(room=["east wing snug"])
    assert gist(parser.parse("dim the east wing snug")) == [("dim", "east wing snug")]


@pytest.mark.parametrize("partials", [["open the gar"], ["set a timer for twenty", " five"]])
def test_nothing_is_stable_while_it_can_still_grow(home, partials):
    stream = home.stream()
    assert not any(frame.stable for text in partials for frame in stream.append(text).frames)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/parsing.md", "docs/streaming.md", "docs/values.md"]
)
def test_the_docs_examples_run(demo, page, monkeypatch, capsys):
    monkeypatch.chdir(demo[1].parent)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    code = "\n".join(blocks)
    exec(code, {})
    # A comment after a `print` is what it prints.
    promised = re.findall(r"print\(.*\)  # (.*)", code)
    assert promised and set(promised) <= set(capsys.readouterr().out.splitlines())
