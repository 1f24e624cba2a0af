"""The one training loop."""

import logging
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil, isfinite
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from midword.errors import MidwordError
from midword.training.config.schema import Schedule
from midword.training.engine.checkpoint import Checkpoint, copied, restore, trainable
from midword.training.engine.dropout import quicken_dropout

log = logging.getLogger("midword")

T = TypeVar("T")
_HALVINGS = (0.6, 0.8, 0.9)  # TAPIR's epochs 30, 40 and 45 of 50
_BETA1 = 0.9  # Adam's default, which both papers keep


class DivergedError(MidwordError):
    """The loss is no longer a finite number."""


@dataclass
class _State:
    """How far a stage has got, and its best epoch so far."""

    steps: int = 0
    best: float = float("-inf")
    best_steps: int = 0
    best_weights: list[Tensor] | None = None


@dataclass(frozen=True)
class Plan:
    """A schedule with its open choices made."""

    schedule: Schedule
    steps: int
    batch: int
    rate: float
    epoch: int  # the steps in one pass over the rows

    @classmethod
    def of(cls, schedule: Schedule, rows: int, examples: float, batch: int, rate: float) -> "Plan":
        """The plan for `schedule`, on data with this many `rows`.

        `examples` (how many to train on), `batch` and `rate` fill what the schedule leaves open.
        """
        batch = schedule.batch or batch
        epoch, usual = ceil(rows / batch), schedule.length * examples / batch
        steps = schedule.steps or (schedule.epochs or 0) * epoch or ceil(usual)
        return cls(schedule, steps, batch, rate if schedule.rate is None else schedule.rate, epoch)

    def share_of_rate(self, step: int) -> float:
        """What the learning rate is multiplied by at `step`, for warm-up and decay."""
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
    checkpoint: Checkpoint,
    *,
    validate: Callable[[], float] | None = None,
    before_step: Callable[[int], None] | None = None,
    dropout: bool = True,
    lr_multipliers: Mapping[Tensor, float] | None = None,
) -> None:
    """Train the unfrozen weights of `model` by `plan`, and leave it in eval mode.

    Each step takes the next of `batches` and minimises `loss_of` it. `name` labels the progress bar
    and the stage in `checkpoint`, from which an interrupted run goes on.

    `validate` scores the model after each epoch (higher is better), if the schedule has patience.
    `before_step` is called with the number of steps taken so far; a resumed run does not repeat the
    calls for earlier steps. Without `dropout`, the model trains in eval mode. `lr_multipliers`
    scales the learning rate of some weights.
    """
    quicken_dropout(model)
    schedule, weights = plan.schedule, trainable(model)
    optimiser = _optimiser(weights, plan, lr_multipliers or {})
    state = _State()
    if stage := checkpoint.stages.get(name):
        state = _State(**stage["state"])
        # Skip the batches already trained on, so that the rest are those of an unbroken run.
        deque(islice(batches, state.steps), maxlen=0)
        restore(weights, stage["weights"])
        torch.set_rng_state(stage["random"])
        if weights[0].is_cuda and "gpu" in stage:
            torch.cuda.set_rng_state(stage["gpu"])
        if "optimiser" not in stage:  # the stage had finished
            model.eval()
            return
        optimiser.load_state_dict(stage["optimiser"])

    def keep(**more: Any) -> None:
        stage = {"state": vars(state), "weights": copied(weights), "random": torch.get_rng_state()}
        if weights[0].is_cuda:
            stage["gpu"] = torch.cuda.get_rng_state()
        checkpoint.keep(name, stage | more)

    model.train(dropout)
    for step in progress(range(state.steps, plan.steps), name):
        if before_step:
            before_step(step)
        for group in optimiser.param_groups:
            group["lr"] = plan.rate * plan.share_of_rate(step) * group["lr_multiplier"]
        loss = loss_of(next(batches))
        if not isfinite(loss.item()):
            raise DivergedError(f"Training the {name} diverged. Lower its `rate` in the config.")
        loss.backward()
        if schedule.clip:
            nn.utils.clip_grad_norm_(weights, schedule.clip, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        state.steps = done = step + 1
        if validate and schedule.patience and (done == plan.steps or done % plan.epoch == 0):
            model.eval()
            score = validate()
            model.train(dropout)
            if score > state.best:
                state = _State(done, score, done, copied(weights))
            elif done - state.best_steps >= schedule.patience * plan.epoch:
                break
        if checkpoint.due:
            keep(optimiser=optimiser.state_dict())
    if state.best_weights:
        restore(weights, state.best_weights)
    state = _State(state.steps)
    keep()
    model.eval()


def _optimiser(
    weights: Sequence[Tensor], plan: Plan, lr_multipliers: Mapping[Tensor, float]
) -> torch.optim.AdamW:
    groups = defaultdict(list)
    for weight in weights:
        groups[lr_multipliers.get(weight, 1.0)].append(weight)
    return torch.optim.AdamW(
        [
            {"params": group, "lr_multiplier": lr_multiplier}
            for lr_multiplier, group in groups.items()
        ],
        plan.rate,
        (_BETA1, plan.schedule.beta2),
        plan.schedule.epsilon,
        plan.schedule.weight_decay,
        fused=True,
    )
