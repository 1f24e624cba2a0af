"""int8 with fixed ranges: close to fp32, safe from overflow, and blind to a text's neighbours."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import numpy_helper

from midword.training.export import onnx as export
from midword.training.export.quantisation import quantised

PIECES, WIDTH = 200, 64


def network(seed=0, **changes):
    """A table and two layers that share their weights."""
    rng = np.random.default_rng(seed)
    model = onnx.parser.parse_model(
        f"""<ir_version: 10, opset_import: ["": 20]>
        layers (int64[texts, tokens] ids) => (float[texts, tokens, {WIDTH}] states) {{
            rows = Gather(table, ids)
            product = MatMul(rows, weights)
            first = Add(product, bias)
            hidden = Relu(first)
            states = MatMul(hidden, weights)
        }}"""
    )
    shapes = {"table": (PIECES, WIDTH), "weights": (WIDTH, WIDTH), "bias": (WIDTH,)}
    arrays = {name: rng.standard_normal(shape) for name, shape in shapes.items()} | changes
    for name, array in arrays.items():
        model.graph.initializer.append(numpy_helper.from_array(array.astype(np.float32), name))
    return model


def run(model, ids):
    session = onnxruntime.InferenceSession(model.SerializeToString())
    return session.run(None, {"ids": np.array(ids, np.int64)})[0]


def error(model, ids):
    exact, found = run(model, ids), run(quantised(model, ids.tolist()), ids)
    return np.linalg.norm(found - exact) / np.linalg.norm(exact)


@pytest.mark.parametrize("seed", range(5))
def test_a_text_gets_the_same_bits_alone_and_in_any_batch(seed):
    rng = np.random.default_rng(seed)
    table = rng.standard_normal((PIECES, WIDTH)) * rng.lognormal(size=(PIECES, 1))
    model = quantised(network(seed, table=table), rng.integers(PIECES, size=(9, 7)).tolist())
    ids = rng.integers(PIECES, size=(rng.integers(2, 12), rng.integers(1, 15)))
    assert np.array_equal(run(model, ids), np.concatenate([run(model, [each]) for each in ids]))


def test_a_large_channel_does_not_drown_the_others():
    rng = np.random.default_rng(1)
    table, weights = rng.standard_normal((PIECES, WIDTH)), rng.standard_normal((WIDTH, WIDTH))
    table[:, 3] *= 12
    weights[3] /= 12
    assert error(network(table=table, weights=weights), np.arange(PIECES).reshape(-1, 10)) < 0.045


def test_the_largest_inputs_and_weights_do_not_overflow():
    """Only x86 without VNNI would show it in the result, so the weights are checked too."""
    model = network(table=np.full((PIECES, WIDTH), 5), weights=np.ones((WIDTH, WIDTH)))
    assert error(model, np.zeros((1, 3), int)) < 0.03
    for each in (model, network()):
        for tensor in quantised(each, [[0, 1]]).graph.initializer:
            if tensor.name.startswith("weights") and tensor.name.endswith("_quantized"):
                weights = numpy_helper.to_array(tensor).astype(int)
                assert 255 * abs(weights[::2] + weights[1::2]).max() < 2**15


@pytest.mark.parametrize(
    ("precision", "samples", "texts"),
    [("int8", [[0, 1]], "texts"), ("int8", (), 1), ("int8 weights", [[0]], 1), ("fp32", [[0]], 1)],
)
def test_only_fixed_ranges_offer_batches(tmp_path, precision, samples, texts):
    export.save(network(), tmp_path / "graph.onnx", precision, samples)
    assert onnxruntime.InferenceSession(tmp_path / "graph.onnx").get_inputs()[0].shape[0] == texts
