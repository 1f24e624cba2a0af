"""Saving the backbone as it was before training, for the scope check."""

import tempfile
from functools import cache
from pathlib import Path

import onnx
from onnx import external_data_helper

from midword.runtime.manifest import REVISER, SENTENCE_ENCODER
from midword.training.export import onnx as export
from midword.training.models.backbones import MAX_TOKENS, load_untrained


def save_sentence_encoder(backbone: str, folder: Path) -> None:
    """Write the untrained `backbone` to the `folder`, which already holds the reviser.

    The embedding table is half of a backbone and is never trained. So where the reviser's file has
    the same bytes, this graph points there.
    """
    graph = onnx.load_from_string(_quantised(backbone))
    table = max(graph.graph.initializer, key=lambda tensor: len(tensor.raw_data))
    offset = (folder / REVISER).read_bytes().find(table.raw_data)
    if offset >= 0:
        external_data_helper.set_external_data(table, REVISER, offset, len(table.raw_data))
        table.ClearField("raw_data")
    (folder / SENTENCE_ENCODER).write_bytes(graph.SerializeToString())


@cache  # cross-validation and tuning train many models on one backbone
def _quantised(backbone: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, SENTENCE_ENCODER)
        export.save(export.text_graph(load_untrained(backbone), MAX_TOKENS), path, "int8")
        return path.read_bytes()
