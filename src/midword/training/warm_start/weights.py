"""Getting a model's weights back out of its graphs, for labels that may have changed."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from midword.runtime.labels import Labels
from midword.training.export.tracing import TRANSPOSED
from midword.training.models.backbones import Backbone
from midword.training.models.first_pass import FirstPassModel
from midword.training.models.tagger import Tagger
from midword.training.warm_start.earlier import CannotGoOnError

Weights = dict[str, Tensor]  # by their names in torch

_QUANTISED = "_quantized"
_TRANSPOSED = (TRANSPOSED, "_Transposed")  # the second is ONNX Runtime's quantiser's
_ROUNDING = 0.01  # int8 is within this share of a table's largest value


def read_weights(path: Path) -> Weights:
    """The weights of the graph at `path` in fp32, as near as any rounding to int8 allows."""
    graph = onnx.load(path).graph
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    # With fixed ranges, a matrix also makes up for the steps of its input.
    inputs = {n.input[1]: n.input[0] for n in graph.node if n.op_type == "MatMulIntegerToFloat"}
    weights = {}
    for saved, array in arrays.items():
        if (name := saved.removesuffix(_QUANTISED)) != saved:
            zero = arrays.get(f"{name}_zero_point", 0)
            array = (array.astype(np.float32) - zero) * arrays[f"{name}_scale"]
        if saved in inputs:
            array = array * arrays[inputs[saved].removesuffix(_QUANTISED) + "_per_step"][:, None]
        for ending in _TRANSPOSED:
            if name.endswith(ending):
                name, array = name.removesuffix(ending), array.T
        if array.dtype == np.float32:
            weights[name] = torch.tensor(array)
    return weights


def check_reviser(weights: Weights, backbone: Backbone) -> None:
    """Raise `CannotGoOnError` unless `weights` are those of a reviser on this `backbone`."""
    for name, own in _used(backbone.network).items():
        saved = _found(weights, name, own)
        if not own.requires_grad and (saved - own.cpu()).abs().max() > _ROUNDING * saved.max():
            raise CannotGoOnError("its backbone has changed since")


@torch.no_grad()
def load_reviser(reviser: Tagger, weights: Weights, labels: Labels) -> None:
    """Give `reviser` the checked `weights` of one that had these `labels`."""
    for name, own in _used(reviser.network).items():
        if own.requires_grad:  # the backbone's own table is more exact
            own.copy_(weights[name])
    _load_heads(reviser.heads, weights, "heads", _shared_columns(labels, reviser.labels))


@torch.no_grad()
def load_first_pass(model: FirstPassModel, weights: Weights, labels: Labels) -> None:
    """Give `model` the `weights` of the step graph of one that had these `labels`."""
    columns = _shared_columns(labels, model.labels)
    _load_heads(model.heads, weights, "model.heads", columns)
    # The step graph has each layer's two matrices side by side, and the sum of its biases.
    for layer, (inputs, recurrent, bias, more_bias) in enumerate(model.lstm.all_weights):
        both = _found(weights, f"cells.{layer}.weight", torch.cat([inputs, recurrent], 1))
        inputs.copy_(both[:, : inputs.shape[1]])
        recurrent.copy_(both[:, inputs.shape[1] :])
        bias.copy_(_found(weights, f"cells.{layer}.bias", bias))
        more_bias.zero_()
    model.table.weight.copy_(_found(weights, "model.table.weight", model.table.weight))
    for name, own in model.controller.named_parameters("model.controller"):
        if own is model.controller.to_z.weight:  # it reads a row, and then some more features
            saved = _found(weights, name).to(own.device)
            own.zero_()
            own[:, [*columns]] = saved[:, [*columns.values()]]
            own[:, model.labels.width :] = saved[:, labels.width :]
        else:
            own.copy_(_found(weights, name, own))


def _used(network: nn.Module) -> Weights:
    """An encoder's pooler plays no part, and is in no graph."""
    return {name: own for name, own in network.named_parameters() if ".pooler" not in name}


def _found(weights: Weights, name: str, like: Tensor | None = None) -> Tensor:
    if name not in weights or (like is not None and weights[name].shape != like.shape):
        raise CannotGoOnError("its weights are saved in a form that cannot be read back")
    return weights[name]


def _load_heads(heads: nn.Linear, weights: Weights, name: str, columns: Mapping[int, int]) -> None:
    for part, own in heads.named_parameters(name):
        own[[*columns]] = _found(weights, part)[[*columns.values()]].to(own.device)


def _shared_columns(earlier: Labels, labels: Labels) -> dict[int, int]:
    """For each column of a row of `labels`, that of `earlier` with the same meaning, if any."""
    places = {meaning: place for place, meaning in enumerate(_meanings(earlier))}
    return {
        at: places[meaning] for at, meaning in enumerate(_meanings(labels)) if meaning in places
    }


def _meanings(labels: Labels) -> list[object]:
    return [
        *range(labels.groups.count.stop),  # the edges, and the counts from 0
        *(("intent", intent) for intent in labels.intents),
        "no slot",
        *((tag, slot) for tag in ("begin", "inside") for slot in labels.slots),
    ]
