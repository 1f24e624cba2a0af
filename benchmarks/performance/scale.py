"""Long lists and large data: python -m benchmarks.performance.scale, after the run snips"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import midword
from benchmarks.common import DATA, model_options, record
from midword import corpus

ENTRIES = 100_000
ROWS = (20_000, 200_000)


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def long_list(model: Path, texts: list[str], words: list[str]) -> dict[str, float]:
    """The entries are made of the texts' own words, so nearly every word starts one."""
    rng, entries = Random(0), set()
    while len(entries) < ENTRIES:
        entries.add(" ".join(rng.choices(words, k=rng.randint(2, 4))))
    plain = midword.load(model)
    began = time.perf_counter()
    listed = plain.with_values(playlist=sorted(entries))
    loading = time.perf_counter() - began
    times = [[seconds(partial(each.parse, text)) for each in (listed, plain)] for text in texts]
    with_list, without = map(sum, zip(*times, strict=True))
    return {"list_seconds": loading, "list_parse_ratio": with_list / without}


def checking(count: int, words: list[str], path: Path) -> float:
    rng = Random(0)
    with path.open("w", encoding="utf-8") as file:
        print("text,intent", file=file)
        for _ in range(count):
            *others, value = rng.choices(words, k=6)
            print(f"{' '.join(others)} [{value}](thing),intent_{rng.randrange(50)}", file=file)
    return seconds(lambda: corpus.check([path]))


if __name__ == "__main__":
    model = model_options(__doc__, model="snips").parse_args().model
    texts = [row.text for row in corpus.read_test([DATA / "snips"]).utterances]
    words = sorted({word for text in texts for word in text.split() if word.isalpha()})
    figures = long_list(model, texts, words)
    with tempfile.TemporaryDirectory() as scratch:
        checks = {count: checking(count, words, Path(scratch, "data.csv")) for count in ROWS}
    record("scale", model, figures | {"check_seconds": checks})
