"""Where the benchmarks find data and models, and how they record a result."""

import argparse
import json
import os
import platform
import subprocess
import time
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from midword.training.config.schema import Config
from midword.training.engine.paths import progress_folder

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("MIDWORD_DATA", ROOT.parent / "shared" / "data"))
MODELS = ROOT / "benchmarks" / "models"
NOISY_DEV = MODELS / "noisy-dev"
RESULTS = ROOT / "benchmarks" / "results"
NOISY_SETS = ("clean", "verbose", "paraphrase", "simplification", "typos", "speech")
_PERFORMANCE = ("speed", "streams", "lines", "scale", "load", "interfaces", "processes", "edits")

# Taken at the start, so that it names the code that ran.
_COMMIT = subprocess.run(
    "git rev-parse --short HEAD", shell=True, cwd=ROOT, capture_output=True, text=True
).stdout.strip()


class Stopwatch:
    """Times the training of a model, unless it goes on from an earlier process's work."""

    def __init__(self, model: Path) -> None:
        self._resumed = progress_folder(model).exists()
        self._began = time.perf_counter()

    def seconds(self) -> float | None:
        return None if self._resumed else time.perf_counter() - self._began


def model_options(about: str, **runs: str) -> argparse.ArgumentParser:
    """A command's options for model folders: one for each of the `runs`, which is its default."""
    options = argparse.ArgumentParser(description=about)
    for name, run in runs.items():
        options.add_argument(
            f"--{name}",
            type=lambda path: Path(path).resolve(),
            default=MODELS / run,
            metavar="FOLDER",
            help=f"a model in place of that of the run {run}",
        )
    return options


def config_file(settings: dict[str, Any], folder: Path) -> Path:
    (folder / "config.yml").write_text(yaml.safe_dump(settings))
    return folder / "config.yml"


def result_file(name: str, folder: Path = RESULTS) -> Path:
    """Where the result `name` lies under `folder`, which has a folder for each group.

    A run's results, `accuracy-RUN` and `streaming-RUN`, go with the first of `runs.GROUPS` that
    has the run. Those of `benchmarks.performance` go together, and any other by its first word.
    """
    from benchmarks.runs import GROUPS  # not at the top, because it imports this module

    kind, _, run = name.partition("-")
    group = "performance" if kind in _PERFORMANCE else kind
    if kind in ("accuracy", "streaming"):
        group = next((title for title, runs in GROUPS.items() if run in runs), kind)
    return folder / group / f"{name}.json"


def record(name: str, model: Path | None, figures: dict[str, Any], folder: Path = RESULTS) -> None:
    """Save `figures` as the result `name`, with the commit, hardware and `model`'s settings."""
    config = yaml.safe_load((model / "config.yml").read_text()) if model else {}
    if config.get("teacher"):
        config["teacher"] = Path(config["teacher"]).name  # a run's name, and no path
    result = {
        "commit": _COMMIT,
        **{key: config[key] for key in ("backbone", "seed") if config},
        **({"settings": _changes(config, asdict(Config()))} if config else {}),
        "hardware": _hardware(),
        "versions": {name: version(name) for name in ("torch", "transformers", "onnxruntime")},
        **figures,
    }
    # Through JSON once more, to round every number wherever it is.
    rounded = json.loads(json.dumps(result), parse_float=lambda text: _round(float(text)))
    path = result_file(name, folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(rounded, indent=1) + "\n")
    print(json.dumps(rounded))


def recorded(name: str, folder: Path = RESULTS) -> Any:
    """What `record` saved as `name`, or None."""
    path = result_file(name, folder)
    return json.loads(path.read_text()) if path.exists() else None


def _round(number: float) -> float:
    return round(number, 4) if abs(number) >= 0.01 else float(f"{number:.3g}")


def _changes(config: dict[str, Any], default: dict[str, Any]) -> dict[str, Any]:
    """The settings that are not the default config's. An older model's config lacks some."""
    return {
        key: _changes(config[key], usual) if config[key] and type(usual) is dict else config[key]
        for key, usual in default.items()
        if config.get(key, usual) != usual and key not in ("backbone", "seed")
    }


def _hardware() -> str:
    import torch

    cpu = torch.cpu.get_capabilities()
    features = [name for name in ("avx512_vnni", "avx512_bf16", "amx_bf16") if cpu.get(name)]
    gpu = [torch.cuda.get_device_name()] if torch.cuda.is_available() else []
    name = cpu.get("cpu_name", platform.machine())
    return ", ".join([name, f"{os.cpu_count()} cores", *features, *gpu])
