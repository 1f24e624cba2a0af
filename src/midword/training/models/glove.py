"""GloVe's word vectors, which only the `scratch` backbone can start from."""

import logging
from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor

from midword.errors import MidwordError

log = logging.getLogger("midword")


def fill_from_glove(table: Tensor, vocabulary: Mapping[str, int], path: str) -> None:
    """Overwrite the rows of `table` [words, size] whose words the GloVe file at `path` has."""
    places, size = dict(vocabulary), table.shape[1]
    number = 0
    try:
        with Path(path).open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007 (the message names it)
                word, _, rest = line.strip().partition(" ")
                # The larger GloVe files have a few entries of several words.
                if word in places and rest[:1] in "-0123456789":
                    vector = [float(value) for value in rest.split()]
                    table[places.pop(word)] = torch.tensor(vector).view(size)
    except (OSError, ValueError, RuntimeError) as error:
        raise MidwordError(
            f"{path}:{number}: cannot read a GloVe vector ({error}). Give a text file "
            f"with a word and {size} numbers a line, or set `scratch.embedding`."
        ) from error
    log.info("GloVe has %d of the %d words.", len(table) - len(places), len(table))
