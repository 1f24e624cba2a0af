"""A whole parse against the bare forward pass, and the memory of parsing and of streams.

python -m benchmarks.speed, on an idle machine, after the runs snips and mixsnips
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import torch
import transformers

import midword
from benchmarks.common import DATA, MODELS, record
from midword import corpus
from midword.training.config import ENGLISH

BLOCK = 50
STREAMS = 500

# In a process of its own, which has never imported torch.
_MEMORY = """
import sys, midword
def resident(field):
    line = next(line for line in open("/proc/self/status") if line.startswith(field))
    return int(line.split()[1])
parser, texts = midword.load(sys.argv[1]), sys.stdin.read().splitlines()
parser.parse_many(texts)
peak, before, streams = resident("VmHWM"), resident("VmRSS"), []
for text in texts:
    streams.append(parser.stream())
    for word in text.split():
        streams[-1].append(word + " ")
print(peak / 1024, (resident("VmRSS") - before) / len(texts))
"""


def time_parses(model: Path, texts: list[str]) -> dict[str, float]:
    torch.set_num_threads(1)
    parser = midword.load(model)
    backbone = transformers.AutoModel.from_pretrained(ENGLISH).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENGLISH)
    inputs = {text: tokenizer(text, return_tensors="pt") for text in texts}
    calls = {"parse": parser.parse, "forward": lambda text: backbone(**inputs[text])}
    times: dict[str, list[float]] = {name: [] for name in calls}
    with torch.inference_mode():
        # In turns, so that both meet the same changes in the machine's speed.
        for start in range(0, len(texts), BLOCK):
            for name, call in calls.items():
                call("warm up" if name == "parse" else texts[0])
                for text in texts[start : start + BLOCK]:
                    began = time.perf_counter()
                    call(text)
                    times[name].append(1000 * (time.perf_counter() - began))
    figures = {f"{name}_ms": statistics.mean(values) for name, values in times.items()}
    figures["parse_p99_ms"] = statistics.quantiles(times["parse"], n=100)[-1]
    return figures | {"ratio": figures["forward_ms"] / figures["parse_ms"]}


def memory(model: Path, texts: list[str]) -> dict[str, float]:
    command = [sys.executable, "-c", _MEMORY, str(model)]
    output = subprocess.check_output(command, input="\n".join(texts), text=True)
    process, stream = map(float, output.split())
    words = statistics.mean(len(text.split()) for text in texts)
    return {"process_peak_mb": process, "open_stream_kb": stream, "open_stream_words": words}


def _texts(name: str) -> list[str]:
    return [row.text for row in corpus.read_test([DATA / name]).utterances]


if __name__ == "__main__":
    figures = time_parses(MODELS / "snips", _texts("snips"))
    longest = sorted(_texts("mixsnips"), key=len)[-STREAMS:]
    record("speed", MODELS / "snips", figures | memory(MODELS / "mixsnips", longest))
