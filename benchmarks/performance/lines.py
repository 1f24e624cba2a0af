"""`midword parse` on one line and on many: python -m benchmarks.performance.lines

It needs Linux, an idle machine, and the runs snips and snips-tiny.
"""

import os
import subprocess
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.common import DATA, model_options, record
from benchmarks.performance.clients import midword_command
from midword import corpus

COUNTS = (5_000, 50_000)
STARTS = 5


def parse(model: Path, lines: Path) -> dict[str, float]:
    command = midword_command("parse", model, "--json")
    with lines.open() as file:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE)
        process.stdout.readline()
        first = time.perf_counter() - began
        answers = 1 + sum(block.count(b"\n") for block in iter(process.stdout.read1, b""))
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
    seconds = time.perf_counter() - began
    return {"first_seconds": first, "seconds": seconds, "answers": answers, "peak_mb": peak}


def main() -> None:
    models = model_options(__doc__, model="snips", tiny="snips-tiny").parse_args()
    texts = [row.text for row in corpus.read_test([DATA / "snips"]).utterances]
    with tempfile.TemporaryDirectory() as scratch:
        files = {count: Path(scratch, f"{count}.txt") for count in (1, *COUNTS)}
        for count, path in files.items():
            with path.open("w") as file:  # no two lines are the same, so anything kept would show
                file.writelines(f"{t} {n}\n" for n, t in enumerate(islice(cycle(texts), count)))
        starts = [parse(models.model, files[1])["first_seconds"] for _ in range(STARTS)]
        many = {count: parse(models.tiny, files[count]) for count in COUNTS}
    record("lines", models.tiny, {"first_seconds": median(starts), "lines": many})


if __name__ == "__main__":
    main()
