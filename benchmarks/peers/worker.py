"""Runs inside a peer's environment, and so needs only the standard library."""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any


def serve(peer: Any, folder: Path) -> None:
    """Each line in is a list of batches. Each line out has their answers and times."""
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever the peer prints is no reply
    parse = peer.load(folder)
    for line in sys.stdin:
        answers, times = [], []
        for texts in json.loads(line):
            began = time.perf_counter()
            answers += parse(texts)
            times.append(1000 * (time.perf_counter() - began))
        print(json.dumps({"answers": answers, "ms": times}), file=replies, flush=True)


if __name__ == "__main__":
    name, action, folder = sys.argv[1:]
    module = import_module(f"benchmarks.peers.{name}")
    if action == "train":
        module.train(*json.load(sys.stdin), Path(folder))
    else:
        serve(module, Path(folder))
