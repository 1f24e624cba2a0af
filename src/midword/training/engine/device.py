"""Where training runs: the device, its precision, and the processes that share the work."""

import atexit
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

_LONGEST_WAIT = timedelta(days=1)  # the others wait while the main one trains the first pass


@dataclass(frozen=True)
class Machine:
    """The device and precision that a process trains with, and its link to the others."""

    device: torch.device
    bf16: bool
    accelerator: Any = None  # Accelerate's, under torchrun

    def __str__(self) -> str:
        others = f", {self.processes} processes" if self.accelerator else ""
        return f"{self.device.type}, {'bf16' if self.bf16 else 'fp32'}{others}"

    @property
    def processes(self) -> int:
        """How many processes share the training."""
        return int(self.accelerator.num_processes) if self.accelerator else 1

    @property
    def is_main_process(self) -> bool:
        """Whether this is the process that writes files."""
        return not self.accelerator or bool(self.accelerator.is_main_process)

    @property
    def dtype(self) -> torch.dtype:
        """For weights that are not trained."""
        return torch.bfloat16 if self.bf16 else torch.float32

    def alone(self) -> "Machine":
        """The same device, for the stages that the main process runs by itself."""
        return replace(self, accelerator=None)

    def autocast(self) -> torch.autocast:
        """The context for a forward pass."""
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    def broadcast(self, value: T) -> T:
        """The main process's `value`, in every process."""
        return accelerate.utils.broadcast_object_list([value])[0] if self.accelerator else value

    def disconnect_at_exit(self) -> None:
        """Leave the other processes before Python shuts down, when gloo's threads can abort it.

        Only for a run that succeeded: after a failure, leaving could wait for the others for ever.
        """
        if self.accelerator:
            self.accelerator.free_memory()  # its wrapped models would keep the threads alive
            atexit.register(self.accelerator.end_training)

    def distribute(
        self, model: nn.Module, loss_of: Callable[[list[T]], Tensor]
    ) -> Callable[[list[T]], Tensor]:
        """`loss_of` for data-parallel training of `model`.

        All processes draw the same batch. Each takes a share, and gradients are averaged.
        """
        if not self.accelerator:
            return loss_of
        together = self.accelerator.prepare_model(_Objective(model))
        own = slice(self.accelerator.process_index, None, self.processes)
        return lambda batch: together(lambda: loss_of(batch[own]))


class _Objective(nn.Module):
    """DistributedDataParallel only follows what is computed inside `forward`."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, compute: Callable[[], Tensor]) -> Tensor:
        return compute()


def find_machine(distributed: bool = False) -> Machine:
    """A GPU if there is one; bf16 only in hardware, since emulating it is slower than fp32.

    With `distributed`, join the other processes that torchrun started.
    """
    cuda, accelerator = torch.cuda.is_available(), None
    if distributed and int(os.environ.get("WORLD_SIZE", 1)) > 1:
        # NCCL refuses two processes on one GPU.
        nccl = torch.cuda.device_count() >= int(os.environ.get("LOCAL_WORLD_SIZE", 1))
        handlers = [
            accelerate.InitProcessGroupKwargs("nccl" if nccl else "gloo", timeout=_LONGEST_WAIT),
            # An encoder's pooler gets no gradient.
            accelerate.DistributedDataParallelKwargs(find_unused_parameters=True),
        ]
        # Without `cpu`, the processes of a machine with no GPU would each train alone.
        accelerator = accelerate.Accelerator(
            cpu=not cuda, mixed_precision="no", kwargs_handlers=handlers
        )
    if cuda:
        device = accelerator.device if accelerator else torch.device("cuda")
        return Machine(device, has_bf16(), accelerator)
    if torch.backends.mps.is_available() and not accelerator:
        return Machine(torch.device("mps"), False)
    return Machine(torch.device("cpu"), has_bf16(), accelerator)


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
