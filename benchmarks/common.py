"""Where the benchmarks find data and models, and how they record a result."""

import json
import os
import platform
import subprocess
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from midword.training.config import Config

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("MIDWORD_DATA", ROOT.parent / "shared" / "data"))
MODELS = ROOT / "benchmarks" / "models"
NOISY_DEV = MODELS / "noisy-dev"
RESULTS = ROOT / "benchmarks" / "results"
NOISY_SETS = ("clean", "verbose", "paraphrase", "simplification", "typos", "speech")

# Taken at the start, so that it names the code that ran.
_COMMIT = subprocess.run(
    "git rev-parse --short HEAD", shell=True, cwd=ROOT, capture_output=True, text=True
).stdout.strip()


def record(name: str, model: Path | None, figures: dict[str, Any]) -> None:
    config = yaml.safe_load((model / "config.yml").read_text()) if model else {}
    result = {
        "commit": _COMMIT,
        **{key: config[key] for key in ("backbone", "seed") if config},
        **({"settings": _changes(config, asdict(Config()))} if config else {}),
        "hardware": _hardware(),
        "versions": {name: version(name) for name in ("torch", "transformers", "onnxruntime")},
        **figures,
    }
    # Through JSON once more, to round every number wherever it is.
    rounded = json.loads(json.dumps(result), parse_float=lambda text: round(float(text), 4))
    (RESULTS / f"{name}.json").write_text(json.dumps(rounded, indent=1) + "\n")
    print(json.dumps(rounded))


def recorded(name: str) -> Any:
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else None


def _changes(config: dict[str, Any], default: dict[str, Any]) -> dict[str, Any]:
    """The settings that are not the default config's."""
    return {
        key: _changes(config[key], usual) if isinstance(config[key], dict) else config[key]
        for key, usual in default.items()
        if config[key] != usual and key not in ("backbone", "seed")
    }


def _hardware() -> str:
    import torch

    cpu = torch.cpu.get_capabilities()
    features = [name for name in ("avx512_vnni", "avx512_bf16", "amx_bf16") if cpu.get(name)]
    gpu = [torch.cuda.get_device_name()] if torch.cuda.is_available() else []
    name = cpu.get("cpu_name", platform.machine())
    return ", ".join([name, f"{os.cpu_count()} cores", *features, *gpu])
