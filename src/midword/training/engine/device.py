"""Where training runs: the device, its precision, and the processes that share the work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, TypeVar

import accelerate
import torch
from torch import Tensor, nn
from torch.utils import deterministic

from midword.runtime.backends.torch import has_bf16

T = TypeVar("T")

_LONGEST_WAIT = timedelta(days=1)  # the others wait while the first trains the first pass


@dataclass(frozen=True)
class Machine:
    device: torch.device
    bf16: bool
    team: Any = None  # the Accelerator, under torchrun

    def __str__(self) -> str:
        shared = f", {self.processes} processes" if self.team else ""
        return f"{self.device.type}, {'bf16' if self.bf16 else 'fp32'}{shared}"

    @property
    def processes(self) -> int:
        return int(self.team.num_processes) if self.team else 1

    @property
    def leads(self) -> bool:
        """Whether this is the process that writes files."""
        return not self.team or bool(self.team.is_main_process)

    @property
    def dtype(self) -> torch.dtype:
        """For weights that are not trained."""
        return torch.bfloat16 if self.bf16 else torch.float32

    def alone(self) -> "Machine":
        return replace(self, team=None)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def agree(self, value: T) -> T:
        """The leader's value, in every process."""
        return accelerate.utils.broadcast_object_list([value])[0] if self.team else value

    def shared(
        self, model: nn.Module, loss_of: Callable[[list[T]], Tensor]
    ) -> Callable[[list[T]], Tensor]:
        """All processes draw the same batch. Each takes a share, and gradients are averaged."""
        if not self.team:
            return loss_of
        together = self.team.prepare_model(_Objective(model))
        own = slice(self.team.process_index, None, self.processes)
        return lambda batch: together(lambda: loss_of(batch[own]))


class _Objective(nn.Module):
    """DistributedDataParallel only follows what is computed inside `forward`."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, compute: Callable[[], Tensor]) -> Tensor:
        return compute()


def find_machine(shared: bool = False) -> Machine:
    """A GPU if there is one; bf16 only in hardware, since emulating it is slower than fp32."""
    cuda, team = torch.cuda.is_available(), None
    if shared and int(os.environ.get("WORLD_SIZE", 1)) > 1:
        # NCCL refuses two processes on one GPU.
        nccl = torch.cuda.device_count() >= int(os.environ.get("LOCAL_WORLD_SIZE", 1))
        handlers = [
            accelerate.InitProcessGroupKwargs("nccl" if nccl else "gloo", timeout=_LONGEST_WAIT),
            accelerate.DistributedDataParallelKwargs(find_unused_parameters=True),  # a pooler's
        ]
        # Without `cpu`, the processes of a machine with no GPU would each train alone.
        team = accelerate.Accelerator(cpu=not cuda, mixed_precision="no", kwargs_handlers=handlers)
    if cuda:
        device = team.device if team else torch.device("cuda")
        return Machine(device, has_bf16(), team)
    if torch.backends.mps.is_available() and not team:
        return Machine(torch.device("mps"), False)
    return Machine(torch.device("cpu"), has_bf16(), team)


@contextmanager
def seeded(seed: int, machine: Machine) -> Iterator[None]:
    """Make a run repeatable, and give the caller's own torch its state back afterwards."""
    strict = torch.are_deterministic_algorithms_enabled()
    warns = torch.is_deterministic_algorithms_warn_only_enabled()
    filling: Any = deterministic  # its flag has no annotation
    fills = filling.fill_uninitialized_memory
    cuda = machine.device.type == "cuda"
    if cuda:
        filling.fill_uninitialized_memory = False  # nothing reads it, and it slows each step
        os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
        torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        with torch.random.fork_rng([machine.device] if cuda else []):
            torch.manual_seed(seed)
            yield
    finally:
        torch.use_deterministic_algorithms(strict, warn_only=warns)
        filling.fill_uninitialized_memory = fills
