"""From a torch module to an fp32 ONNX graph.

Tracing takes seconds and does not depend on the weights. So a module is traced without them, once
for the user's cache, and each run puts its own weights in under their names in torch.
"""

import inspect
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from midword.runtime.backends.torch import normalise
from midword.training.cache import cached
from midword.training.models import constants

TRANSPOSED = ".T"  # ends the name of a matrix that the graph holds the other way round

_LIBRARIES = ("torch", "transformers", "onnx", "onnxscript", "onnx-ir")


class Signature(NamedTuple):
    """How a graph is called."""

    sample: tuple[Tensor, ...]  # inputs of the right types and shapes
    inputs: list[str]
    outputs: list[str]
    # For each input, its axes of any length: the name, and the longest that is allowed.
    axes: list[dict[int, tuple[str, int | None]]]


def trace(module: nn.Module, signature: Signature, settings: object) -> onnx.ModelProto:
    """`module` as a graph with this `signature`.

    The repr of `settings` must hold whatever else shapes the graph, besides the module's code, its
    layers, and their sizes and numeric attributes.
    """
    module = module.cpu().eval()
    weights = _weights(module)
    # Dropout leaves no trace, and training swaps its class.
    layers = [layer for layer in module.modules() if not isinstance(layer, nn.Dropout)]
    tensors = [*signature.sample, *weights.values()]
    key = (
        [*map(_description, layers), settings],
        [signature[1:], *weights, *((tensor.shape, tensor.dtype) for tensor in tensors)],
        [*map(version, _LIBRARIES), *_sources(layers)],
    )
    bare = cached(key, lambda: _without_weights(module, signature).SerializeToString())
    model = onnx.load_from_string(bare)
    graph, count = model.graph, len(signature.inputs)
    for value in graph.input[count:]:
        weight = weights[value.name.removesuffix(TRANSPOSED)].detach()
        weight = weight.T if value.name.endswith(TRANSPOSED) else weight
        graph.initializer.append(numpy_helper.from_array(weight.contiguous().numpy(), value.name))
    del graph.input[count:]
    return model


def _weights(module: nn.Module) -> dict[str, Tensor]:
    found = module.named_parameters, module.named_buffers
    return {name: tensor for named in found for name, tensor in named(remove_duplicate=False)}


def _description(layer: nn.Module) -> object:
    """With its numbers, such as that of attention heads, which no shape shows."""
    numbers = {name: value for name, value in vars(layer).items() if isinstance(value, int | float)}
    return type(layer), layer.extra_repr(), numbers


def _sources(layers: list[nn.Module]) -> list[bytes]:
    """Our own code that the graph comes from, which can change while the version stays."""
    parts: list[Any] = [trace, normalise, constants, *map(type, layers)]
    own = (part for part in parts if getattr(part, "__module__", "midword").startswith("midword"))
    return [Path(file).read_bytes() for file in sorted({inspect.getfile(part) for part in own})]


def _without_weights(module: nn.Module, signature: Signature) -> onnx.ModelProto:
    """The graph, with the weights that it reads as further inputs."""
    shapes = [
        {axis: torch.export.Dim(name, min=1, max=most) for axis, (name, most) in axes.items()}
        for axes in signature.axes
    ]
    with quiet():
        program = torch.onnx.export(
            module,
            signature.sample,
            input_names=signature.inputs,
            output_names=signature.outputs,
            dynamic_shapes=shapes,
            dynamo=True,
            optimize=False,  # not yet: it would fold weights into other constants
            verbose=False,
        )
        assert program is not None
        traced = program.model.graph
        for name in _weights(module):
            if name in traced.initializers:
                weight = traced.initializers.pop(name)
                weight.const_value = None
                traced.inputs.append(weight)
        program.optimize()
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    _fold_transposes(graph, len(signature.inputs))
    # Recorded shapes trip the quantiser, and the notes hold this machine's file paths.
    del graph.value_info[:]
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]  # type: ignore[attr-defined]
    return model


def _fold_transposes(graph: onnx.GraphProto, count: int) -> None:
    """Ask for a linear layer's matrix as MatMul reads it. Weights follow `count` real inputs."""
    weights = [value.name for value in graph.input[count:]]
    renamed = {}
    for node in list(graph.node):
        swaps = node.op_type == "Transpose" and [[*a.ints] for a in node.attribute] == [[1, 0]]
        if swaps and node.input[0] in weights:
            renamed[node.output[0]] = node.input[0] + TRANSPOSED
            graph.node.remove(node)
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
    read = {name for node in graph.node for name in node.input}
    names = dict.fromkeys([*weights, *renamed.values()])
    del graph.input[count:]
    graph.input.extend(onnx.ValueInfoProto(name=name) for name in names if name in read)


@contextmanager
def quiet() -> Iterator[None]:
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
