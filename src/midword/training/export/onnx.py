"""From torch to ONNX and from fp32 to int8, or to safetensors."""

import json
import logging
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import onnx
import torch
from onnxruntime import quantization
from safetensors.torch import save_file
from torch import Tensor, nn

from midword.runtime.backends.onnx import weights_of
from midword.runtime.manifest import BACKBONE, HEADS
from midword.training.export.step_graph import Step
from midword.training.models.backbones import Pretrained
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.tagger import Tagger

# "int8" also rounds activations, which is fastest; a decoder's outliers do not survive that.
Precision = Literal["int8", "int8 weights", "fp32"]

_LARGEST_FILE = 1_500_000_000  # protobuf stops at 2 GB; past this the weights get their own file


def reviser_graph(reviser: Tagger, max_tokens: int) -> onnx.ModelProto:
    """`reviser` as an fp32 graph that reads one text of up to `max_tokens`."""
    return text_graph(reviser, "rows", max_tokens)


def text_graph(network: nn.Module, output: str, max_tokens: int) -> onnx.ModelProto:
    """An fp32 graph from the `ids` of one text to the `network`'s result, named `output`."""
    shapes = [{1: torch.export.Dim("tokens", min=1, max=max_tokens)}]
    return _trace(network, (torch.zeros(1, 5, dtype=torch.long),), ["ids"], [output], shapes)


def step_graph(model: FirstPassModel) -> onnx.ModelProto:
    """One step of `model`, as an fp32 graph."""
    step = Step(model.cpu())
    shapes = [{0: torch.export.Dim("pieces", min=1)}, None, None]
    names = ["pieces", "states", "standing"], ["state", "row", "revise"]
    return _trace(step, step.sample_inputs(), *names, shapes)


def save(graph: onnx.ModelProto, path: Path, precision: Precision) -> None:
    """Write `graph` to `path`, quantised to `precision`."""
    weights = weights_of(path)
    weights.unlink(missing_ok=True)
    copy = onnx.ModelProto()
    copy.CopyFrom(graph)  # quantising and saving both change their argument
    with _quiet():
        if precision == "int8 weights":
            # Importing it configures the root logger, unless that has a handler.
            from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer

            quantiser = MatMulNBitsQuantizer(copy, bits=8, block_size=32, accuracy_level=4)
            quantiser.process()
            copy = _quantised(quantiser.model.model, ["Gather"])
        elif precision == "int8":
            copy = _quantised(copy, ["MatMul", "Gather"])
    large = _is_large(copy)
    onnx.save(copy, path, save_as_external_data=large, location=weights.name)


def save_for_torch(network: Pretrained, heads: nn.Linear, folder: Path) -> None:
    """Write a reviser's `network` and `heads` to `folder` as safetensors."""
    network.cpu().model.save_pretrained(folder)  # off the GPU, where the saved copy will run
    settings = json.loads((folder / BACKBONE).read_bytes())
    for key in ("architectures", "auto_map", "_name_or_path"):  # no class, and no path of ours
        settings.pop(key, None)
    (folder / BACKBONE).write_text(json.dumps(settings, indent=1), encoding="utf-8")
    save_file(heads.cpu().state_dict(), folder / HEADS)
    for path in folder.glob("*.safetensors"):  # which are written for their owner alone
        path.chmod((folder / BACKBONE).stat().st_mode)


def _is_large(graph: onnx.ModelProto) -> bool:
    return sum(len(tensor.raw_data) for tensor in graph.graph.initializer) > _LARGEST_FILE


def _quantised(graph: onnx.ModelProto, operators: list[str]) -> onnx.ModelProto:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "source.onnx"), Path(folder, "int8.onnx")
        large = _is_large(graph)
        onnx.save(graph, source, save_as_external_data=large)
        # 7-bit weights: with 8, x86 processors without VNNI overflow.
        quantization.quantize_dynamic(
            source, target, operators, True, reduce_range=True, use_external_data_format=large
        )
        return onnx.load(target)


def _trace(
    module: nn.Module,
    sample: tuple[Tensor, ...],
    inputs: list[str],
    outputs: list[str],
    shapes: list[Any],
) -> onnx.ModelProto:
    with _quiet():
        program = torch.onnx.export(
            module.cpu().eval(),
            sample,
            input_names=inputs,
            output_names=outputs,
            dynamic_shapes=shapes,
            dynamo=True,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    # Recorded shapes trip the quantiser, and the notes hold this machine's file paths.
    graph = model.graph
    del graph.value_info[:]
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]  # type: ignore[attr-defined]
    return model


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter and the quantiser warn of things that a user can do nothing about."""
    disabled, root = logging.root.manager.disable, logging.getLogger()
    logging.disable(logging.WARNING)
    # Without a handler there, the quantiser would configure the caller's root logger.
    root.addHandler(guard := logging.NullHandler())
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        root.removeHandler(guard)
        logging.disable(disabled)
