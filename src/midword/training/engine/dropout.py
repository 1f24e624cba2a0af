"""Word dropout, and a quick dropout: on a CPU torch's own takes a quarter of a LoRA step."""

from math import ceil

import torch
from torch import Tensor, nn

UNKNOWN = 0  # the id of the unknown word, in a vocabulary of whole words

_LEVELS = 1 << 16  # the values of the 16-bit draw that each element gets


class _Dropout(nn.Dropout):
    """Drawing is the slow part, so each 64-bit draw serves four elements."""

    def forward(self, input: Tensor) -> Tensor:
        if not (self.training and 0 < self.p < 1 and input.is_cpu):
            return super().forward(input)
        draws = torch.empty(ceil(input.numel() / 4), dtype=torch.int64).random_(-(1 << 63), None)
        levels = draws.view(torch.int16)[: input.numel()].view(input.shape)
        kept = levels >= int(self.p * _LEVELS) - _LEVELS // 2
        return input * kept.to(input.dtype).div_(1 - self.p)


def quicken_dropout(model: nn.Module) -> None:
    """Replace each `nn.Dropout` in `model` with the quick one."""
    for name, module in list(model.named_modules()):
        if type(module) is nn.Dropout:
            model.set_submodule(name, _Dropout(module.p))


def word_dropout(ids: Tensor, rate: float) -> Tensor:
    """`ids` with a share `rate` of the words hidden, which trains the unknown word's vector."""
    return ids.masked_fill((torch.rand(ids.shape, device=ids.device) < rate) & (ids > 0), UNKNOWN)
