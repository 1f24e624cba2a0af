"""The run snips70 in two processes on loopback: python -m benchmarks.performance.processes"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import midword
from benchmarks.common import config_file, record
from benchmarks.draws import training_data
from benchmarks.measures import on_tests
from benchmarks.runs import REVISER, RUNS

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        scratch, run = Path(name), RUNS["snips70"]
        torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
        options = ["--out", scratch / "model", "--config", config_file(REVISER, scratch)]
        command = [*torchrun, "-m", "midword", "train", *training_data(run, scratch), *options]
        began = time.perf_counter()
        subprocess.run(command, check=True)
        figures = {"training_seconds": time.perf_counter() - began}
        figures |= on_tests(run, midword.load(scratch / "model").parse_many)
        record("processes", scratch / "model", figures)
