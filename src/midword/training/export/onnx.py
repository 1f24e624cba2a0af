"""From torch to ONNX and from fp32 to int8, or to safetensors."""

import json
import tempfile
from pathlib import Path
from typing import Literal

import onnx
import torch
from onnx import numpy_helper
from onnx.helper import make_node
from onnxruntime import quantization
from safetensors.torch import save_file
from torch import nn

from midword.runtime.backends.onnx import weights_of
from midword.runtime.manifest import BACKBONE, HEADS
from midword.training.export.quantisation import Samples, quantised
from midword.training.export.step_graph import Step
from midword.training.export.tracing import TRANSPOSED, Signature, quiet, trace
from midword.training.models.backbones import Pretrained
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.tagger import Tagger

# "int8" also rounds activations, which is fastest; a decoder's outliers do not survive that.
Precision = Literal["int8", "int8 weights", "fp32"]

_LARGEST_FILE = 1_500_000_000  # protobuf stops at 2 GB; past this the weights get their own file


def reviser_graph(reviser: Tagger, max_tokens: int) -> onnx.ModelProto:
    """`reviser` as an fp32 graph that reads texts of up to `max_tokens`.

    Its `rows` hold each token's log-probabilities and then its state. The heads are added here, so
    that one traced backbone serves every set of labels.
    """
    model = text_graph(reviser.network, max_tokens)
    graph, heads, groups = model.graph, reviser.heads.cpu(), reviser.labels.groups
    constants = {
        f"heads.weight{TRANSPOSED}": heads.weight.detach().T,
        "heads.bias": heads.bias.detach(),
        "heads.sizes": torch.tensor([group.stop - group.start for group in groups]),
    }
    graph.initializer.extend(numpy_helper.from_array(t.numpy(), n) for n, t in constants.items())
    weight, bias, sizes = constants
    logits, scores = ([f"{name}.{end}" for name in groups._fields] for end in ("logits", "scores"))
    graph.node.extend(
        [
            make_node("MatMul", ["states", weight], ["heads.product"]),
            make_node("Add", ["heads.product", bias], ["logits"]),
            make_node("Split", ["logits", sizes], logits, axis=-1),
            *(make_node("LogSoftmax", [a], [b]) for a, b in zip(logits, scores, strict=True)),
            make_node("Concat", [*scores, "states"], ["rows"], axis=-1),
        ]
    )
    graph.output[0].name = "rows"
    graph.output[0].type.tensor_type.shape.dim[-1].dim_value = sum(heads.weight.shape)
    return model


def text_graph(network: nn.Module, max_tokens: int) -> onnx.ModelProto:
    """An fp32 graph from `ids` [texts, up to `max_tokens`] to the `network`'s `states`."""
    sample = (torch.zeros(2, 5, dtype=torch.long),)
    axes = {0: ("texts", None), 1: ("tokens", max_tokens)}
    signature = Signature(sample, ["ids"], ["states"], [axes])
    settings = network.model.config.to_dict() if isinstance(network, Pretrained) else {}
    return trace(network, signature, settings | {"_name_or_path": None})


def step_graph(model: FirstPassModel) -> onnx.ModelProto:
    """One step of `model`, as an fp32 graph."""
    step = Step(model.cpu())
    names = ["pieces", "states", "standing"], ["state", "row", "revise"]
    signature = Signature(step.sample_inputs(), *names, [{0: ("pieces", None)}, {}, {}])
    return trace(step, signature, model.labels.groups)


def save(graph: onnx.ModelProto, path: Path, precision: Precision, samples: Samples = ()) -> None:
    """Write `graph` to `path`, quantised to `precision`.

    With `samples` of token ids, int8 gets fixed ranges, and the graph reads batches.
    """
    weights = weights_of(path)
    weights.unlink(missing_ok=True)
    fixed = precision == "int8" and samples
    copy = quantised(graph, samples) if fixed else _for_one_text(graph, precision)
    onnx.save(copy, path, save_as_external_data=_is_large(copy), location=weights.name)


def _for_one_text(graph: onnx.ModelProto, precision: Precision) -> onnx.ModelProto:
    """These forms' kernels may round otherwise in a batch, so the graph says that it takes none."""
    copy = onnx.ModelProto()
    copy.CopyFrom(graph)  # quantising and saving both change their argument
    for end in (*copy.graph.input, *copy.graph.output):
        for size in end.type.tensor_type.shape.dim:
            if size.dim_param == "texts":
                size.dim_value = 1
    with quiet():
        if precision == "int8 weights":
            # Importing it configures the root logger, unless that has a handler.
            from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

            quantiser = MatMulNBitsQuantizer(copy, bits=8, block_size=32, accuracy_level=4)
            quantiser.process()
            copy = _dynamic(quantiser.model.model, ["Gather"])
        elif precision == "int8":
            copy = _dynamic(copy, ["MatMul", "Gather"])
    return copy


def save_for_torch(network: Pretrained, heads: nn.Linear, folder: Path) -> None:
    """Write a reviser's `network` and `heads` to `folder` as safetensors."""
    network.cpu().model.save_pretrained(folder)
    settings = json.loads((folder / BACKBONE).read_bytes())
    for key in ("architectures", "auto_map", "_name_or_path"):  # no class, and no path of ours
        settings.pop(key, None)
    (folder / BACKBONE).write_text(json.dumps(settings, indent=1), encoding="utf-8")
    save_file(heads.cpu().state_dict(), folder / HEADS)
    for path in folder.glob("*.safetensors"):  # which are written for their owner alone
        path.chmod((folder / BACKBONE).stat().st_mode)


def _is_large(graph: onnx.ModelProto) -> bool:
    return sum(len(tensor.raw_data) for tensor in graph.graph.initializer) > _LARGEST_FILE


def _dynamic(graph: onnx.ModelProto, operators: list[str]) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "source.onnx"), Path(folder, "int8.onnx")
        large = _is_large(graph)
        onnx.save(graph, source, save_as_external_data=large)
        # 7-bit weights: with 8, x86 processors without VNNI overflow.
        quantization.quantize_dynamic(
            source, target, operators, True, reduce_range=True, use_external_data_format=large
        )
        return onnx.load(target)
