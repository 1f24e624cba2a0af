"""Where training runs, and in what precision."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class Machine:
    device: torch.device
    bf16: bool

    def __str__(self) -> str:
        return f"{self.device.type}, {'bf16' if self.bf16 else 'fp32'}"

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)


def find_machine() -> Machine:
    """A GPU if there is one; bf16 only in hardware, since emulating it is slower than fp32."""
    if torch.cuda.is_available():
        return Machine(torch.device("cuda"), torch.cuda.is_bf16_supported(False))
    if torch.backends.mps.is_available():
        return Machine(torch.device("mps"), False)
    return Machine(torch.device("cpu"), torch.cpu._is_avx512_bf16_supported())


@contextmanager
def seeded(seed: int, machine: Machine) -> Iterator[None]:
    """Make a run repeatable, and give the caller's own torch its state back afterwards."""
    strict = torch.are_deterministic_algorithms_enabled()
    warns = torch.is_deterministic_algorithms_warn_only_enabled()
    if machine.device.type == "cuda":
        os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
        torch.use_deterministic_algorithms(True, warn_only=True)
    try:
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            yield
    finally:
        torch.use_deterministic_algorithms(strict, warn_only=warns)
