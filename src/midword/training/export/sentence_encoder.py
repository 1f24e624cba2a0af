"""Saving the backbone as it was before training, for the scope check."""

from hashlib import sha256
from pathlib import Path

import onnx
import onnxruntime
from onnx import external_data_helper

from midword.runtime.manifest import REVISER, SENTENCE_ENCODER
from midword.runtime.subwords import PieceEncoder
from midword.training.cache import cached
from midword.training.export import onnx as export
from midword.training.export import quantisation
from midword.training.export.quantisation import Samples, random_texts
from midword.training.models.backbones import MAX_TOKENS, load_untrained


def save_sentence_encoder(backbone: str, encoder: PieceEncoder, folder: Path) -> None:
    """Write the untrained `backbone`, which reads the `encoder`'s pieces, beside the reviser.

    The embedding table is half of a backbone and is never trained. So where the reviser's file has
    the same bytes, this graph points there.
    """
    graph = onnx.load_from_string(_quantised(backbone, random_texts(encoder, MAX_TOKENS)))
    table = max(graph.graph.initializer, key=lambda tensor: len(tensor.raw_data))
    offset = (folder / REVISER).read_bytes().find(table.raw_data)
    if offset >= 0:
        external_data_helper.set_external_data(table, REVISER, offset, len(table.raw_data))
        table.ClearField("raw_data")
    (folder / SENTENCE_ENCODER).write_bytes(graph.SerializeToString())


def _quantised(backbone: str, samples: Samples) -> bytes:
    graph = export.text_graph(load_untrained(backbone), MAX_TOKENS)
    code = Path(quantisation.__file__).read_bytes()
    key = sha256(graph.SerializeToString()).digest(), samples, code, onnxruntime.__version__
    return cached(key, lambda: quantisation.quantised(graph, samples).SerializeToString())
