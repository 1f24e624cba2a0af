"""A whole parse and a whole stream against the bare forward pass, and where the time goes.

On an idle machine, after the runs snips, snips-tiny and mixsnips:
python -m benchmarks.performance.speed
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
import transformers

import midword
from benchmarks.common import DATA, model_options, record
from midword import corpus
from midword.evaluation.incremental.playback import play
from midword.runtime.manifest import REVISER
from midword.runtime.model import Model
from midword.training.config.schema import ENGLISH
from midword.training.export import onnx as export

BLOCK, ROUNDS = 50, 3
STREAMED, OPEN_STREAMS = 100, 500
SQUARE = 1024  # the side of a product that is large enough to run at the machine's peak

# In a process of its own, which has never imported torch.
_MEMORY = """
import sys, midword
def resident():
    return next(int(line.split()[1]) for line in open("/proc/self/status") if "VmRSS" in line)
parser, texts = midword.load(sys.argv[1]), sys.stdin.read().splitlines()
parser.parse_many(texts)
before, streams = resident(), []
for text in texts:
    streams.append(parser.stream())
    for word in text.split():
        streams[-1].append(word + " ")
print((resident() - before) / len(texts))
"""


def in_turns(
    calls: dict[str, Callable[[str], Any]], texts: list[str], block: int
) -> dict[str, Any]:
    """So that all meet the same changes in the machine's speed."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for start in range(0, len(texts), block):
        for name, call in calls.items():
            call(texts[start - 1])
            for text in texts[start : start + block]:
                began = time.perf_counter()
                call(text)
                times[name].append(1000 * (time.perf_counter() - began))
    return {name: {"ms": mean(ms), "p99": quantiles(ms, n=100)[-1]} for name, ms in times.items()}


def bare_forward(texts: list[str]) -> Callable[[str], Any]:
    """The texts are tokenised beforehand."""
    backbone = transformers.AutoModel.from_pretrained(ENGLISH).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENGLISH)
    inputs = {text: tokenizer(text, return_tensors="pt") for text in texts}
    return torch.inference_mode()(lambda text: backbone(**inputs[text]))


def time_parses(folder: Path, tiny: Path, texts: list[str]) -> dict[str, Any]:
    model = Model.open(folder, threads=1)
    pieces = {text: model.encoder.split(text.split()) for text in texts}
    calls = {
        "forward": bare_forward(texts),
        "default": midword.load(folder).parse,
        "reviser": lambda text: model.revise(pieces[text], finished=True),
        "tiny": midword.load(tiny).parse,
    }
    return in_turns(calls, texts, BLOCK)


def time_batches(folder: Path, texts: list[str]) -> dict[str, float]:
    """Texts a second, in turns. Each way has its own parser, so that none warms another's cache."""
    now, single = datetime.now(), midword.load(folder)
    calls = {
        "parse": lambda: [single.parse(text, now=now) for text in texts],
        "one_thread": partial(midword.load(folder, threads=1).parse_many, texts, now=now),
        "many": partial(midword.load(folder).parse_many, texts, now=now),
    }
    times: dict[str, list[float]] = {name: [] for name in calls}
    expected = calls["parse"]()
    for _ in range(ROUNDS):
        for name, call in calls.items():
            began, results = time.perf_counter(), call()
            times[name].append(time.perf_counter() - began)
            assert results == expected, name
    return {name: len(texts) / median(seconds) for name, seconds in times.items()}


def time_streams(folder: Path, texts: list[str]) -> dict[str, Any]:
    def prefixes(text: str) -> list[str]:
        return [" ".join(text.split()[: count + 1]) for count in range(len(text.split()))]

    parser = midword.load(folder)
    forward = bare_forward([each for text in texts for each in prefixes(text)])
    calls = {
        "forward": lambda text: list(map(forward, prefixes(text))),
        # First, or it would find the grammar's caches filled by restarting.
        "default": lambda text: play(text, parser.stream()),
        "restart": lambda text: play(text, parser.stream(policy="restart")),
    }
    return in_turns(calls, texts, BLOCK // 5)


def products(graph: Path, inputs: list[dict[str, Any]], scratch: Path) -> dict[str, float]:
    """ONNX Runtime's own profile of the int8 matrix products."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_profiling = 1, True
    options.profile_file_prefix = str(scratch / "profile")
    session = onnxruntime.InferenceSession(graph, options)
    for each in inputs:
        session.run(None, each)
    events = [
        e for e in json.loads(Path(session.end_profiling()).read_text()) if e["cat"] == "Node"
    ]
    spent = operations = 0
    for event in events:
        if event["args"]["op_name"] in ("DynamicQuantizeMatMul", "MatMulIntegerToFloat"):
            (left,), (result,) = (
                event["args"][f"{side}_type_shape"][0].values() for side in ("input", "output")
            )
            operations += 2 * np.prod(left) * result[-1]
            spent += event["dur"]
    return {"gops": operations / spent / 1000, "share": spent / sum(e["dur"] for e in events)}


def against_peak(folder: Path, texts: list[str], scratch: Path) -> dict[str, Any]:
    encoder = Model.open(folder, threads=1).encoder
    ids = [encoder.sequence(encoder.split(text.split()), True)[0] for text in texts[:BLOCK]]
    square = np.random.default_rng(0).random((SQUARE, SQUARE), np.float32)
    graph = onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["": 20]> product (float[{SQUARE}, {SQUARE}] a) => '
        f"(float[{SQUARE}, {SQUARE}] c) {{ c = MatMul(a, b) }}"
    )
    graph.graph.initializer.append(onnx.numpy_helper.from_array(square, "b"))
    export.save(graph, scratch / "square.onnx", "int8")
    profile = partial(products, scratch=scratch)
    return {
        "tokens": mean(map(len, ids)),
        "reviser": profile(folder / REVISER, [{"ids": np.array([i])} for i in ids]),
        "square": profile(scratch / "square.onnx", [{"a": square}] * BLOCK),
    }


def open_streams(folder: Path, texts: list[str]) -> dict[str, float]:
    command = [sys.executable, "-c", _MEMORY, str(folder)]
    size = float(subprocess.check_output(command, input="\n".join(texts), text=True))
    return {"kb": size, "words": mean(len(text.split()) for text in texts)}


def main() -> None:
    runs = {"model": "snips", "tiny": "snips-tiny", "streaming": "mixsnips"}
    models = model_options(__doc__, **runs).parse_args()
    torch.set_num_threads(1)
    single, mixed = (
        [row.text for row in corpus.read_test([DATA / name]).utterances]
        for name in ("snips", "mixsnips")
    )
    with tempfile.TemporaryDirectory() as scratch:
        figures = {"products": against_peak(models.model, single, Path(scratch))}
    figures["parse"] = time_parses(models.model, models.tiny, single)
    folders = {"default": models.model, "tiny": models.tiny}
    figures["batches"] = {name: time_batches(each, single) for name, each in folders.items()}
    figures["stream"] = time_streams(models.streaming, Random(0).sample(mixed, STREAMED))
    figures["open_stream"] = open_streams(models.streaming, sorted(mixed, key=len)[-OPEN_STREAMS:])
    record("speed", models.model, figures)


if __name__ == "__main__":
    main()
