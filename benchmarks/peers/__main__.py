"""midword beside other parsers: python -m benchmarks.peers snips70, or snips

It needs Linux, an idle machine, and the models of the runs of that name and with `-tiny`.
"""

import argparse
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.common import MODELS, record, recorded
from benchmarks.draws import training_data
from benchmarks.peers.environments import PEERS, Worker, describe, install, train
from benchmarks.runs import RUNS
from midword import Frame, Slot, Utterance, corpus
from midword.evaluation import score

BLOCK = 50
OURS = {"default": "", "tiny": "-tiny", "accurate": "-accurate"}


def plain_rows(rows: Sequence[Utterance]) -> list[dict[str, Any]]:
    return [
        {
            "text": row.text,
            "intent": row.frames[0].intent,
            "slots": [[slot.start, slot.end, slot.name] for slot in row.frames[0].slots],
        }
        for row in rows
    ]


def as_result(text: str, answer: dict[str, Any]) -> Utterance:
    slots = tuple(Slot(name, a, b, text[a:b], text[a:b]) for a, b, name in answer["slots"])
    return Utterance(text, (Frame(answer["intent"], 0, len(text), slots),))


def compare(models: dict[str, tuple[Path, Path]], test: Sequence[Utterance]) -> dict[str, Any]:
    """`models` has each one's environment and folder."""
    texts, figures = [row.text for row in test], {}
    with ExitStack() as stack:
        workers = {}
        for name, places in models.items():
            for _ in range(2):  # the second start finds its files in memory, as a user's would
                if name in workers:
                    workers[name].close()
                began, workers[name] = time.perf_counter(), Worker(*places)
                workers[name].ask([texts[:1]])
                figures[name] = {"first_result_seconds": time.perf_counter() - began}
            stack.enter_context(closing(workers[name]))
        answers, singly, together = ({name: [] for name in models} for _ in range(3))
        # In turns, so that all meet the same changes in the machine's speed.
        blocks = [texts[start : start + BLOCK] for start in range(0, len(texts), BLOCK)]
        for block in blocks:
            for name, worker in workers.items():
                reply = worker.ask([["warm up"], *([text] for text in block)])
                answers[name] += reply["answers"][1:]
                singly[name] += reply["ms"][1:]
        for name, worker in workers.items():
            figures[name]["peak_mb"] = worker.peak_mb()
        for block in blocks:
            for name, worker in workers.items():
                together[name] += worker.ask([block])["ms"]
    for name, own in figures.items():
        own |= score(test, list(map(as_result, texts, answers[name]))).totals().to_dict()
        own |= {f"p{rank}_ms": np.percentile(singly[name], rank) for rank in (50, 99)}
        own["texts_a_second"] = 1000 * len(texts) / sum(together[name])
    return figures


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("run", choices=("snips70", "snips"))
    options.add_argument("--train", choices=PEERS, help="only train this peer")
    arguments = options.parse_args()
    run = RUNS[arguments.run]
    with tempfile.TemporaryDirectory() as scratch:
        rows = corpus.read_training(training_data(run, Path(scratch)))[0].utterances
    splits = [plain_rows(rows), plain_rows(corpus.read_training(run.data)[1].utterances)]
    models, seconds = {}, {}
    for peer in [arguments.train] if arguments.train else PEERS:
        environment = install(peer)
        if peer != "midword":
            models[peer] = environment, MODELS / f"{arguments.run}-{peer}"
            seconds[peer] = train(environment, splits, models[peer][1])
            continue
        for name, ending in OURS.items():
            if (folder := MODELS / f"{arguments.run}{ending}").exists():
                models[name] = environment, folder
                seconds[name] = recorded(f"accuracy-{folder.name}")["training_seconds"]
    if not arguments.train:
        figures = compare(models, corpus.read_test(run.data).utterances)
        for name, (environment, _) in models.items():
            figures[name] |= {"training_seconds": seconds[name], **describe(environment)}
        record(f"peers-{arguments.run}", None, {"parsers": figures})


if __name__ == "__main__":
    main()
