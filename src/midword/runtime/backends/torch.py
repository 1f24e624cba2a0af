"""The reviser in torch, for a backbone that is too large for ONNX."""

import json
from collections.abc import Sequence
from typing import Any

import torch
import transformers
from safetensors.torch import load_file

from midword.runtime.backends.onnx import FileSnapshot
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.manifest import BACKBONE, HEADS


def has_bf16() -> bool:
    """In hardware: emulating it is slower than fp32."""
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(False))
    return torch.cpu._is_avx512_bf16_supported()


def normalise(logits: torch.Tensor, labels: Labels) -> torch.Tensor:
    """Logits as rows: log-probabilities within each group."""
    return torch.cat([logits[..., group].float().log_softmax(-1) for group in labels.groups], -1)


class TorchSession:
    """It runs on a GPU if there is one, and else on torch's own number of threads."""

    def __init__(self, saved: FileSnapshot, labels: Labels) -> None:
        self._saved, self._labels = saved, labels
        folder = saved.unchanged().parent
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        transformers.logging.disable_progress_bar()
        model = transformers.AutoModel.from_pretrained(
            folder, attn_implementation="eager", trust_remote_code=False, use_safetensors=True
        )
        # Loading may drop this flag, and a decoder would be left-to-right again.
        if "is_causal" in (settings := json.loads((folder / BACKBONE).read_bytes())):
            model.config.is_causal = settings["is_causal"]
        self._model = model.to(self._device, torch.bfloat16 if has_bf16() else None).eval()
        self._heads = load_file(folder / HEADS, str(self._device))

    @torch.inference_mode()
    def __call__(self, ids: Sequence[int], starts: Sequence[int]) -> LogProbs:
        tokens = torch.tensor([ids], device=self._device)
        states = self._model(input_ids=tokens).last_hidden_state[0, list(starts)].float()
        logits = states @ self._heads["weight"].T + self._heads["bias"]
        return torch.cat([normalise(logits, self._labels), states], -1).cpu().numpy()

    def __reduce__(self) -> tuple[Any, ...]:
        return TorchSession, (self._saved, self._labels)
