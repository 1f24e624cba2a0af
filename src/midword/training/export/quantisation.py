"""int8 with fixed ranges, so that a text's result does not depend on the others in its batch.

ONNX Runtime's dynamic quantiser takes one range from a whole batch. Its static one has one for a
whole tensor, in which a Transformer's few large channels drown the others. Here each channel of a
product's input has its own step, which the weights make up for, as in SmoothQuant.

A table `T` is saved as `T_quantized * T_scale`. A matrix `W` that multiplies the tensor `x` is
`W_quantized * W_scale * x_per_step[:, None]`. All other weights keep their names and values.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from midword.runtime.subwords import PieceEncoder

Floats = NDArray[np.float32]
Samples = Sequence[Sequence[int]]  # the token ids of some texts

# These two gave the least error in MiniLM's states, on sentences unlike the samples.
_HEADROOM = 1.2  # for texts that go further than the samples
_QUIETEST = 1.0  # no channel is taken to be smaller: the samples may not have woken it
_SAMPLE_LENGTHS = (*[1, 3, 6, 10, 16] * 8, 100)
_LARGEST_WEIGHT, _LARGEST_INPUT = 127, 255
_NOT_ZERO = 1e-20
_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators


class _Range(NamedTuple):
    """The least and the most that the samples gave each channel of a tensor."""

    low: Floats
    high: Floats


def random_texts(encoder: PieceEncoder, max_tokens: int) -> list[list[int]]:
    """Samples of up to `max_tokens` from the `encoder`'s whole vocabulary, always the same ones.

    They wake more of a network than a domain's own sentences do, and users say anything.
    """
    rng, size = np.random.default_rng(0), encoder.tokenizer.get_vocab_size()
    room = max_tokens - encoder.length([])
    # Vocabularies list common pieces first, so the square of a uniform draw favours those.
    drawn = ((size * rng.random(min(count, room)) ** 2).astype(int) for count in _SAMPLE_LENGTHS)
    return [encoder.sequence([tuple(ids.tolist())], finished=True)[0] for ids in drawn]


def quantised(model: onnx.ModelProto, samples: Samples) -> onnx.ModelProto:
    """The fp32 `model` of a batch of texts in int8, with the ranges that the `samples` reach."""
    graph = _Rewriter(model.graph)
    sources = [node.input[0] for node in model.graph.node if graph.is_product(node)]
    ranges = _ranges(model, graph.matrices, list(dict.fromkeys(sources)), samples)
    steps: dict[str, Floats] = {}
    for node in model.graph.node:
        if graph.is_product(node):
            if (source := node.input[0]) not in steps:
                steps[source] = graph.round_input(source, ranges[source])
            graph.multiply(node, steps[source])
        elif graph.is_lookup(node):
            graph.look_up(node)
        else:
            graph.keep(node)
    opsets = [*model.opset_import, helper.make_opsetid(_RUNTIME, 1)]
    return helper.make_model(graph.result(), ir_version=model.ir_version, opset_imports=opsets)


def _ranges(
    model: onnx.ModelProto, matrices: dict[str, Floats], names: list[str], samples: Samples
) -> dict[str, _Range]:
    """Run the `samples`, and watch the tensors of these `names`."""
    # As inputs, the large weights are not copied, and protobuf's limit of 2 GB does not apply.
    graph = model.graph
    fed = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in matrices]
    small = [tensor for tensor in graph.initializer if tensor.name not in matrices]
    watched = [onnx.ValueInfoProto(name=name) for name in names]
    probe = helper.make_model(
        helper.make_graph(graph.node, graph.name, [*graph.input, *fed], watched, small),
        ir_version=model.ir_version,
        opset_imports=model.opset_import,
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(
        probe.SerializeToString(), options, ["CPUExecutionProvider"]
    )
    extremes: dict[str, list[Floats]] = defaultdict(list)
    for _, texts in groupby(sorted(samples, key=len), len):
        outputs = session.run(names, {"ids": np.array(list(texts), np.int64), **matrices})
        for name, values in zip(names, outputs, strict=True):
            rows = values.reshape(-1, values.shape[-1])
            extremes[name] += rows.min(0), rows.max(0)
    return {name: _Range(np.min(own, 0), np.max(own, 0)) for name, own in extremes.items()}


class _Rewriter:
    """Builds the int8 form of a graph, node by node."""

    def __init__(self, graph: onnx.GraphProto) -> None:
        self._graph = graph
        self._tensors = {tensor.name: tensor for tensor in graph.initializer}
        self._nodes: dict[str, onnx.NodeProto] = {}  # by their first output
        self._readers: dict[str, list[onnx.NodeProto]] = defaultdict(list)
        for node in graph.node:
            for name in node.input:
                self._readers[name].append(node)
        self.matrices: dict[str, Floats] = {
            tensor.name: numpy_helper.to_array(tensor)
            for tensor in graph.initializer
            if len(tensor.dims) == 2 and tensor.data_type == onnx.TensorProto.FLOAT
        }
        self._one = self._constant("one_step", np.float32(1))

    def is_product(self, node: onnx.NodeProto) -> bool:
        return node.op_type == "MatMul" and node.input[1] in self.matrices

    def is_lookup(self, node: onnx.NodeProto) -> bool:
        by_row = not any(attribute.i for attribute in node.attribute)
        return node.op_type == "Gather" and by_row and node.input[0] in self.matrices

    def keep(self, node: onnx.NodeProto) -> None:
        self._nodes.setdefault(node.output[0], node)  # a product has taken the place of its bias

    def round_input(self, name: str, seen: _Range) -> Floats:
        """Make `{name}_quantized`, and return what one step of each channel is worth."""
        # The root shares a large channel's cost evenly between the input and the weights.
        sizes = np.sqrt(np.maximum(np.maximum(seen.high, -seen.low), _QUIETEST))
        low, high = (seen.low / sizes).min(initial=0), (seen.high / sizes).max(initial=_NOT_ZERO)
        step = (high - low) / _LARGEST_INPUT
        steps: Floats = (sizes * _HEADROOM * step).astype(np.float32)
        zero = self._constant(f"{name}_zero_point", np.uint8(round(-low / step)))
        per_step = self._constant(f"{name}_per_step", 1 / steps)
        scaled = self._add("Mul", [name, per_step], f"{name}_in_steps")
        self._add("QuantizeLinear", [scaled, self._one, zero], f"{name}_quantized")
        return steps

    def multiply(self, node: onnx.NodeProto, steps: Floats) -> None:
        (source, name), (output,) = node.input, node.output
        weights = self.matrices[name] * steps[:, None]
        # x86 without VNNI adds each two neighbouring products in 16 bits, which must not overflow.
        # Bounding the pairs keeps most of the eighth bit, where halving every weight loses it.
        pairs = weights[:-1:2] + weights[1::2]
        scale = _scale(np.maximum(abs(weights).max(0), abs(pairs).max(0, initial=0)))
        if len(self._readers[name]) > 1:  # layers that share weights each have their own steps
            name = f"{name}_{output}"
        inputs = [
            f"{source}_quantized",
            self._rounded(name, weights, scale),
            self._one,
            self._constant(f"{name}_scale", scale),
            f"{source}_zero_point",
        ]
        match self._readers[output]:
            case [after] if after.op_type == "Add" and self._is_bias(after.input[1], len(scale)):
                inputs, output = [*inputs, "", after.input[1]], after.output[0]
        self._add("MatMulIntegerToFloat", inputs, output, domain=_RUNTIME)

    def look_up(self, node: onnx.NodeProto) -> None:
        (name, places), (output,) = node.input, node.output
        scale = _scale(abs(self.matrices[name]).max(1, keepdims=True))
        table = self._rounded(name, self.matrices[name], scale)
        rows = self._add("Gather", [table, places], f"{output}_row")
        rows = self._add("Cast", [rows], f"{output}_row_in_steps", to=onnx.TensorProto.FLOAT)
        scales = self._constant(f"{name}_scale", scale)
        self._add("Mul", [rows, self._add("Gather", [scales, places], f"{output}_step")], output)

    def result(self) -> onnx.GraphProto:
        graph, nodes = self._graph, list(self._nodes.values())
        read = {name for node in nodes for name in node.input}
        tensors = [tensor for name, tensor in self._tensors.items() if name in read]
        return helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors)

    def _is_bias(self, name: str, width: int) -> bool:
        return name in self._tensors and list(self._tensors[name].dims) == [width]

    def _rounded(self, name: str, weights: Floats, scale: Floats) -> str:
        return self._constant(f"{name}_quantized", np.rint(weights / scale).astype(np.int8))

    def _constant(self, name: str, value: Any) -> str:
        self._tensors[name] = numpy_helper.from_array(np.asarray(value), name)
        return name

    def _add(self, operator: str, inputs: list[str], output: str, **attributes: Any) -> str:
        self._nodes[output] = helper.make_node(operator, inputs, [output], **attributes)
        return output


def _scale(largest: Floats) -> Floats:
    return (np.maximum(largest, _NOT_ZERO) / _LARGEST_WEIGHT).astype(np.float32)
