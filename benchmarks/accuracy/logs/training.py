"""What the benchmarks that train on logs share."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

import yaml

import midword
from benchmarks.common import DATA, MODELS, RESULTS, config_file
from benchmarks.download import fetch
from benchmarks.runs import REVISER


def options(about: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--data", type=Path, help="a folder with splits; default: SNIPS")
    parser.add_argument("--config", type=Path, help="settings besides the default ones")
    parser.add_argument("--models", type=Path, default=MODELS / "logs")
    parser.add_argument("--results", type=Path, default=RESULTS)
    return parser


def parsed(parser: argparse.ArgumentParser, argv: Sequence[str] | None) -> argparse.Namespace:
    """The arguments in `argv`, with the corpus at hand."""
    arguments = parser.parse_args(argv)
    logging.basicConfig(format="%(asctime)s %(message)s")
    if arguments.data is None:
        fetch({"snips"})
        arguments.data = DATA / "snips"
    return arguments


def result_name(name: str, seed: int) -> str:
    return f"logs-{name}-seed{seed}" if seed else f"logs-{name}"


def train_once(data: Path, name: str, arguments: argparse.Namespace, scratch: Path) -> Path:
    """The model `name`, trained on one thread if it is not there. An interrupted run goes on."""
    model = arguments.models / f"{name}-seed{arguments.seed}"
    if not model.exists():
        import torch

        torch.set_num_threads(1)
        own = yaml.safe_load(arguments.config.read_text()) if arguments.config else {}
        model.parent.mkdir(parents=True, exist_ok=True)
        midword.train(data, model, seed=arguments.seed, config=config_file(REVISER | own, scratch))
    return model
