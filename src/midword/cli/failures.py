"""Failures that a user can put right, as one message each."""

import errno
import os
import re
from collections.abc import Iterator

from midword.errors import MidwordError

# torch, safetensors and tokenizers raise these under several classes, some as plain `Exception`.
_NO_GPU_MEMORY = re.compile(
    r"(?:CUDA|HIP|MPS backend)(?: error:)? out of memory|CU(?:BLAS|DNN)_STATUS_ALLOC_FAILED"
)
_NO_MEMORY = re.compile(r"DefaultCPUAllocator: (?:can't allocate|not enough) memory")
_NO_SPACE = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT)))
_USE_LESS = "Close other programs, or choose a smaller model or a lower `batch` in the config."


def explain(error: Exception) -> str | None:
    """The cause of `error` and its remedy; None for a bug, whose traceback is wanted."""
    # A loader takes any failure for a wrong name, so its cause has the first word.
    for cause in _causes(error):
        said = str(cause) if isinstance(cause, RuntimeError) else ""
        if _NO_GPU_MEMORY.search(said):
            return f"The GPU ran out of memory. {_USE_LESS}"
        if isinstance(cause, MemoryError) or _NO_MEMORY.search(said):
            return f"The machine ran out of memory. {_USE_LESS}"
    if isinstance(error, MidwordError):
        return str(error)
    if full := next((text for text in _NO_SPACE if text in str(error)), None):
        name = getattr(error, "filename", None) or "a file"
        return f"Cannot write {name}: {full}. Free some space, in the temporary folder too."
    return None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__
