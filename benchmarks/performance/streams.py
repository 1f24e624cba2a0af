"""What a stream costs: against restarting, and as its turn grows.

After the run home: python -m benchmarks.performance.streams
Times are of the processor, on one thread.
"""

import json
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

import midword
from benchmarks.common import ROOT, model_options, record
from midword import corpus
from midword.evaluation.incremental.playback import play
from midword.runtime.model import Model
from midword.text.words import split_words

DEMO_TEST = Path(midword.__file__).parent / "examples" / "home" / "test.yml"
TURNS = 100
SHORT, LONG = 100, 480  # words
LONG_TURNS = 4
JOINERS = ("and", "then", "and then")


def milliseconds(parser: midword.Parser, text: str, **options: Any) -> float:
    began = time.process_time()
    play(text, parser.stream(**options))
    return 1000 * (time.process_time() - began)


def against_restarting(model: Path, texts: Sequence[str]) -> dict[str, float]:
    """In turns, and with a parser each, so that neither warms the other's caches."""
    usual, restarting = midword.load(model), midword.load(model)
    times = [
        (milliseconds(usual, text), milliseconds(restarting, text, policy="restart"))
        for text in texts
    ]
    stream, restart = map(mean, zip(*times, strict=True))
    words = mean(len(split_words(text)) for text in texts)
    return {"words": words, "stream_ms": stream, "restart_ms": restart, "ratio": restart / stream}


def turn_of(size: int, sentences: Sequence[str], joiners: Sequence[str], rng: Random) -> str:
    words: list[str] = []
    for sentence in cycle(rng.sample(sentences, len(sentences))):
        words += [*sentence.split(), *rng.choice(joiners).split()]
        if len(words) >= size:
            break
    return " ".join(words[:size])


def long_turns(model: Path, sentences: Sequence[str], joiners: Sequence[str]) -> dict[str, float]:
    """Both lengths hear as many words, in turns. In step with the length, the ratio is 4.8."""
    encoder, rng = Model.open(model, threads=1).encoder, Random(0)
    # With a token for each word, the longer turn stays within the model's limit.
    forms = ([word.form for word in split_words(text)] for text in sentences)
    sentences = [" ".join(each) for each in forms if all(map(encoder.knows, each))]
    parsers = {size: midword.load(model) for size in (SHORT, LONG)}
    times: dict[int, list[float]] = {SHORT: [], LONG: []}
    for size in [SHORT, LONG, *[*[SHORT] * round(LONG / SHORT), LONG] * LONG_TURNS]:
        times[size].append(milliseconds(parsers[size], turn_of(size, sentences, joiners, rng)))
    short, long = (mean(times[size][1:]) for size in (SHORT, LONG))  # the first warms up
    return {"short_ms": short, "long_ms": long, "ratio": long / short}


def other_speech() -> list[str]:
    files = sorted((ROOT / "benchmarks" / "domains" / "tuning").glob("*.jsonl"))
    rows = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    return [row["text"] for row in rows if not row["calls"]]


def main() -> None:
    options = model_options(__doc__, model="home")
    options.add_argument("--data", type=Path, help="the model's sentences; then nothing is saved")
    given = options.parse_args()
    rows = corpus.read_test([given.data or DEMO_TEST]).utterances
    commands = [row.text for row in rows if row.frames]
    turns = Random(0).sample(commands, min(TURNS, len(commands)))
    figures = {
        "turns": against_restarting(given.model, turns),
        "commands": long_turns(given.model, commands, JOINERS),
        "other_speech": long_turns(given.model, other_speech(), ("",)),
    }
    if given.data:
        print(json.dumps(figures))
    else:
        record("streams", given.model, figures)


if __name__ == "__main__":
    main()
