"""Each peer's own environment, made by uv, and processes that run in it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.common import ROOT

# The Python that each needs, and what is installed.
PEERS = {
    "rasa": ("3.10", ["rasa==3.6.21", "setuptools<80"]),
    "spacy": ("3.11", ["spacy"]),
    "crf": ("3.11", ["python-crfsuite", "scikit-learn"]),
    "transformers": ("3.11", ["torch==2.13.0", "transformers"]),
    "midword": ("3.11", [str(ROOT)]),
}
_QUIET = {
    "RASA_TELEMETRY_ENABLED": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "PYTHONPATH": str(ROOT),
}
_BRIEF_STEPS = "200"  # spaCy saves its first trained model then
_THREADS = ("OMP_NUM_THREADS", "TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS")


def install(peer: str, place: Path) -> Path:
    folder, (python, packages) = place / "environments" / peer, PEERS[peer]
    uv = [sys.executable, "-m", "uv", "--quiet"]
    if not folder.exists():
        subprocess.run([*uv, "venv", "--python", python, folder], check=True)
    options = ["--python", folder, "--compile-bytecode", "--reinstall-package", "midword"]
    subprocess.run([*uv, "pip", "install", *options, *packages], check=True)
    return folder


def describe(environment: Path) -> dict[str, Any]:
    (packages,) = environment.glob("lib/*/site-packages")
    sizes = (path.stat().st_size for path in packages.rglob("*") if path.is_file())
    versions = dict(path.stem.split("-") for path in packages.glob("*.dist-info"))
    named = ("rasa", "spacy", "scikit_learn", "python_crfsuite", "transformers", "onnxruntime")
    return {
        "installed_mb": sum(sizes) / 1e6,
        "versions": {name: versions[name] for name in named if name in versions},
    }


def _command(environment: Path, action: str, folder: Path) -> list[Any]:
    python = environment / "bin" / "python"
    return [python, "-m", "benchmarks.peers.worker", f"with_{environment.name}", action, folder]


def train(environment: Path, splits: list[Any], folder: Path, brief: bool) -> float:
    """The seconds that it took, on all cores. A finished training is kept with its time.

    A `brief` one is only for timing the model.
    """
    done = folder / "seconds.json"
    if not done.exists():
        folder.mkdir(parents=True, exist_ok=True)
        began, command = time.perf_counter(), _command(environment, "train", folder)
        steps = {"MOST_STEPS": _BRIEF_STEPS} if brief else {}
        options = {"cwd": folder, "env": os.environ | _QUIET | steps, "text": True}
        subprocess.run(command, input=json.dumps(splits), check=True, **options)
        done.write_text(json.dumps(time.perf_counter() - began))
    return json.loads(done.read_text())


class Worker:
    """A process that holds one model, and parses on one thread unless it may use `threads`."""

    def __init__(self, environment: Path, folder: Path, threads: int = 1) -> None:
        self._process = subprocess.Popen(
            _command(environment, "serve", folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env=os.environ | _QUIET | dict.fromkeys(_THREADS, str(threads)),
            text=True,
        )

    def ask(self, batches: list[list[str]]) -> dict[str, list[Any]]:
        print(json.dumps(batches), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    def close(self) -> None:
        self._process.communicate()
