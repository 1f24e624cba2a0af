"""The one training loop."""

import logging
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil, isfinite
from typing import TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from midword.errors import MidwordError
from midword.training.config import Schedule

log = logging.getLogger("midword")

T = TypeVar("T")
_HALVINGS = (0.6, 0.8, 0.9)  # TAPIR's epochs 30, 40 and 45 of 50


@dataclass(frozen=True)
class Plan:
    """A schedule with its open choices made."""

    schedule: Schedule
    steps: int
    batch: int
    rate: float
    epoch: int  # steps

    @classmethod
    def of(cls, schedule: Schedule, rows: int, draws: float, batch: int, rate: float) -> "Plan":
        """`draws` (examples to train on), `batch` and `rate` fill what the schedule leaves open."""
        batch = schedule.batch or batch
        epoch = ceil(rows / batch)
        steps = schedule.steps or (schedule.epochs or 0) * epoch or ceil(draws / batch)
        return cls(schedule, steps, batch, rate if schedule.rate is None else schedule.rate, epoch)

    def share_of_rate(self, step: int) -> float:
        warm = min(1.0, (step + 1) / max(1.0, self.schedule.warmup * self.steps))
        done = step / self.steps
        if self.schedule.decay == "linear":
            return min(warm, (1 - done) / max(1e-9, 1 - self.schedule.warmup))
        halvings = sum(done >= mark for mark in _HALVINGS) if self.schedule.decay == "halve" else 0
        return warm / (1 << halvings)


def progress(items: Iterable[T], name: str, total: int | None = None) -> Iterable[T]:
    """A bar with the time left; in a log file, a line now and then."""
    return tqdm(
        items,
        name,
        total,
        bar_format="{desc:<12}{percentage:3.0f}% |{bar:24}| {elapsed}, {remaining} left",
        mininterval=0.2 if sys.stderr.isatty() else 15,
        maxinterval=60,
        smoothing=0.02,
        disable=log.level > logging.INFO,
    )


def fit(
    name: str,
    model: nn.Module,
    plan: Plan,
    batches: Iterator[T],
    loss_of: Callable[[T], Tensor],
    validate: Callable[[], float] | None = None,
    dropout: bool = True,
    paces: Mapping[Tensor, float] | None = None,
) -> None:
    """Train the model's unfrozen weights.

    `validate` is used where the schedule has patience. `paces` multiplies some weights' rates.
    """
    schedule = plan.schedule
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    groups = defaultdict(list)
    for weight in weights:
        groups[(paces or {}).get(weight, 1.0)].append(weight)
    optimiser = torch.optim.AdamW(
        [{"params": group, "pace": pace} for pace, group in groups.items()],
        plan.rate,
        (0.9, schedule.beta2),
        schedule.epsilon,
        schedule.weight_decay,
        fused=True,
    )
    best, best_step, kept = float("-inf"), 0, None
    model.train(dropout)
    for step in progress(range(plan.steps), name):
        for group in optimiser.param_groups:
            group["lr"] = plan.rate * plan.share_of_rate(step) * group["pace"]
        loss = loss_of(next(batches))
        if not isfinite(loss.item()):
            raise MidwordError(f"Training the {name} diverged. Lower its `rate` in the config.")
        loss.backward()
        if schedule.clip:
            nn.utils.clip_grad_norm_(weights, schedule.clip, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        if (
            validate
            and schedule.patience
            and (step + 1 == plan.steps or (step + 1) % plan.epoch == 0)
        ):
            model.eval()
            score = validate()
            model.train(dropout)
            if score > best:
                best, best_step, kept = score, step, [weight.detach().clone() for weight in weights]
            elif step - best_step >= schedule.patience * plan.epoch:
                break
    for weight, value in zip(weights, kept or (), strict=False):
        weight.data = value
    model.eval()
