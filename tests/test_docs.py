"""The docs' Python examples, run against the real other side."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import midword

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a page's examples, and then `after` with the names that they made."""

    def run(page, model=None, server=None, after=None):
        monkeypatch.chdir(tmp_path)
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        code = "\n".join(blocks).replace('"midword-demo"', repr(str(model)))
        if server:
            code = code.replace(":5005", f":{server.port}").replace("10500", str(server.wyoming))
        exec(code, names := {})
        if after:
            asyncio.run(after(**names))
        # A comment after a `print` is what it prints.
        promised = re.findall(r"print\(.*\)  # (.*)", code)
        assert promised and set(promised) <= set(capsys.readouterr().out.splitlines())

    return run


@pytest.mark.parametrize(
    "page", ["../README", "parsing", "requests", "streaming", "values", "agents"]
)
def test_library(run, demo, page):
    run(f"docs/{page}.md", demo[1])


@pytest.mark.parametrize("page", ["serving", "rasa"])
def test_server(run, demo, serve, page):
    run(f"docs/{page}.md", server=serve(demo[1]))


def yaml_of(page, path):
    (block,) = re.findall(r"```yaml\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    path.write_text(block, "utf-8")
    return path


def test_home_assistant(tmp_path):
    from midword.home_assistant.home_file import read_home

    home = read_home(yaml_of("docs/home-assistant.md", tmp_path / "home.yml"))
    assert home.speaker_areas == {"assist_satellite.sofa": home.entities[0].area_id}


def test_wyoming(run, serve, tmp_path, seed):
    sizes = {"layers": 1, "width": 32, "feed_forward": 32, "heads": 2, "embedding": 16}
    small = {"backbone": "scratch", "scratch": sizes, "augment": False, "first_pass": False}
    (tmp_path / "small.yml").write_text(
        yaml.safe_dump(small | {"reviser": {"steps": 300, "rate": 0.01}})
    )
    data = yaml_of("docs/wyoming.md", tmp_path / "lights.yml")
    midword.train(data, tmp_path / "model", config=tmp_path / "small.yml", seed=seed)
    run("docs/wyoming.md", server=serve(tmp_path / "model"))


def test_pipecat(run, toy_model):
    from pipecat.frames.frames import TranscriptionFrame, UserStoppedSpeakingFrame
    from pipecat.tests.utils import run_test

    async def speak(understand, **_):
        sent = [TranscriptionFrame("dim the kitchen", "user", ""), UserStoppedSpeakingFrame()]
        await run_test(understand, frames_to_send=sent, start_timeout=30)

    run("docs/pipecat.md", toy_model, after=speak)


def test_livekit(run, toy_model):
    from livekit.agents import AgentSession, ChatContext, ChatMessage, StopResponse

    async def speak(Assistant, **_):
        message = ChatMessage(role="user", content=["dim the kitchen"])
        with pytest.raises(StopResponse):
            await Assistant(AgentSession()).on_user_turn_completed(ChatContext(), message)

    run("docs/livekit.md", toy_model, after=speak)


def test_dask_gives_what_one_process_does(toy_model, parser, tmp_path):
    texts = ["dim the kitchen and call tim", "", "lock up", "word " * 300] * 25
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text("\n".join(texts) + "\n")
    page = (ROOT / "docs" / "scaling.md").read_text("utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    code = code.replace('"midword-demo"', repr(str(toy_model))).replace("transcripts/", "")
    (tmp_path / "job.py").write_text(code)
    subprocess.run([sys.executable, "job.py"], cwd=tmp_path, check=True, timeout=200)
    lines = [line for path in sorted(tmp_path.glob("parsed/*")) for line in path.open()]
    found = list(map(json.loads, lines))
    assert len(found) == 200 and "error" in found[3]
    assert found[100:103] == [parser.parse(text).to_dict() for text in texts[:3]]


def test_audio(run, demo, spoken, tmp_path):
    shutil.copy(spoken, tmp_path / "command.wav")
    run("docs/audio.md", demo[1])
