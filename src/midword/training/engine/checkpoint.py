"""Keeping a run's progress beside its model, so that the same command can go on from there."""

import hashlib
import logging
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from midword.training.engine.device import Machine
from midword.training.export.atomic_folder import progress_folder

log = logging.getLogger("midword")

SECONDS = 30.0  # between saves, or more where that would take over ...
_MOST_TIME = 0.02  # ... this share of the run

Stage = dict[str, Any]


class Checkpoint:
    """Each stage's latest state. Without a path, nothing is saved."""

    def __init__(self, path: Path | None = None, stages: dict[str, Stage] | None = None) -> None:
        self.stages = stages or {}
        self._path = path
        self._due = time.monotonic() + SECONDS

    @property
    def due(self) -> bool:
        return self._path is not None and time.monotonic() >= self._due

    def keep(self, name: str, stage: Stage) -> None:
        self.stages[name] = stage
        if self._path is None or not self.due:
            return
        began, partial = time.monotonic(), self._path.with_suffix(f".{os.getpid()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            torch.save(self.stages, partial)
            partial.replace(self._path)
        except (OSError, RuntimeError) as error:  # torch reports a full disk as the second
            log.warning("Cannot save progress in %s (%s). Training goes on.", partial.parent, error)
            self._path = None
        finally:
            with suppress(OSError):
                partial.unlink()
        now = time.monotonic()
        self._due = now + (SECONDS and max(SECONDS, (now - began) / _MOST_TIME))

    def pin(self, name: str, model: nn.Module) -> None:
        """Keep the weights as they are now; a resumed run gets them back at the same point."""
        if name in self.stages:
            restore(trainable(model), self.stages[name]["weights"])
        else:
            self.stages[name] = {"weights": copied(trainable(model))}


def trainable(model: nn.Module) -> list[nn.Parameter]:
    return [weight for weight in model.parameters() if weight.requires_grad]


def copied(weights: Iterable[Tensor]) -> list[Tensor]:
    return [weight.detach().to("cpu", copy=True) for weight in weights]


@torch.no_grad()
def restore(weights: Iterable[Tensor], values: Iterable[Tensor]) -> None:
    for weight, value in zip(weights, values, strict=True):
        weight.copy_(value)


@contextmanager
def resumable(out: Path, inputs: object, machine: Machine) -> Iterator[tuple[Checkpoint, Path]]:
    """The checkpoint of the run with these inputs, and a free path that lasts as long as it."""
    folder = progress_folder(out)
    run = inputs, machine.processes, version("midword"), version("torch")
    own = folder / machine.agree(hashlib.sha256(ascii(run).encode()).hexdigest()[:16])
    path = own.with_suffix(".pt")
    stages = machine.agree(_read(path) if machine.leads else {})
    try:
        yield Checkpoint(path if machine.leads else None, stages), own
    except KeyboardInterrupt:
        if machine.leads and any(folder.glob("*")):
            log.warning("\nThe same command goes on from the progress saved in %s.", folder)
        raise
    else:
        if machine.leads:
            shutil.rmtree(folder, ignore_errors=True)
    finally:
        with suppress(OSError):
            folder.rmdir()


def _read(path: Path) -> dict[str, Stage]:
    if not path.exists():
        return {}
    try:
        stages: dict[str, Stage] = torch.load(path, "cpu", weights_only=True)
    except Exception:  # what a damaged file raises depends on where it is damaged
        log.warning("%s is damaged, so training starts again.", path)
        return {}
    log.info("Resuming from %s.", path.parent)
    return stages
