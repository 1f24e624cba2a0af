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
from midword.training.engine.paths import progress_folder

log = logging.getLogger("midword")

SECONDS = 30.0  # the least time between saves
_MOST_TIME = 0.02  # the share of the run that saving may take: a large model is saved less often

Stage = dict[str, Any]


class Checkpoint:
    """Each stage's latest state. Without a path, nothing is saved."""

    def __init__(self, path: Path | None = None, stages: dict[str, Stage] | None = None) -> None:
        self.stages = stages or {}
        self._path = path
        self._due = time.monotonic() + SECONDS

    @property
    def due(self) -> bool:
        """Whether it is time to save again."""
        return self._path is not None and time.monotonic() >= self._due

    def keep(self, name: str, stage: Stage) -> None:
        """Record `stage` as the state of the stage `name`, and save all stages if that is due."""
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

    def snapshot(self, name: str, model: nn.Module) -> None:
        """Remember the model's present weights under `name`. They are saved with the stages."""
        self.stages[name] = {"weights": copied(trainable(model))}

    @contextmanager
    def rewound(self, name: str, model: nn.Module) -> Iterator[None]:
        """Within the block, the model has the weights of the snapshot `name`."""
        weights = trainable(model)
        latest = copied(weights)
        restore(weights, self.stages[name]["weights"])
        try:
            yield
        finally:
            restore(weights, latest)


def trainable(model: nn.Module) -> list[nn.Parameter]:
    """The weights of `model` that are not frozen."""
    return [weight for weight in model.parameters() if weight.requires_grad]


def copied(weights: Iterable[Tensor]) -> list[Tensor]:
    """Copies of `weights`, on the CPU."""
    return [weight.detach().to("cpu", copy=True) for weight in weights]


@torch.no_grad()
def restore(weights: Iterable[Tensor], values: Iterable[Tensor]) -> None:
    """Overwrite `weights` with `values`, in place."""
    for weight, value in zip(weights, values, strict=True):
        weight.copy_(value)


@contextmanager
def resumable(out: Path, inputs: object, machine: Machine) -> Iterator[tuple[Checkpoint, Path]]:
    """The checkpoint of the run that writes `out`, and a free path that lasts as long as it.

    Progress is only resumed if the repr of `inputs` is the same. It is deleted on success.
    """
    folder = progress_folder(out)
    run = inputs, machine.processes, version("midword"), version("torch")
    own = folder / machine.broadcast(hashlib.sha256(ascii(run).encode()).hexdigest()[:16])
    path = own.with_suffix(".pt")
    stages = machine.broadcast(_read(path) if machine.is_main_process else {})
    try:
        yield Checkpoint(path if machine.is_main_process else None, stages), own
    except KeyboardInterrupt:
        if machine.is_main_process and any(folder.glob("*")):
            log.warning("\nThe same command goes on from the progress saved in %s.", folder)
        raise
    else:
        if machine.is_main_process:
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
