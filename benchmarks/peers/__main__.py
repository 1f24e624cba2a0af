"""midword beside other parsers: python -m benchmarks.peers snips70, or snips

It needs Linux, an idle machine, and the models of the runs of that name and with `-tiny`.
`snips70 --quick` only times parsing, beside spaCy and the CRF.
"""

import argparse
import os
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
QUICK = ("spacy", "crf", "midword")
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


def compare(models: dict[str, Any], test: Sequence[Utterance], batch: int) -> dict[str, Any]:
    """`models` has the arguments of each one's `Worker`, which parses `batch` texts at once."""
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
        for start in range(0, len(texts), batch):
            for name, worker in workers.items():
                together[name] += worker.ask([texts[start : start + batch]])["ms"]
    for name, own in figures.items():
        own |= score(test, list(map(as_result, texts, answers[name]))).totals().to_dict()
        own |= {f"p{rank}_ms": np.percentile(singly[name], rank) for rank in (50, 99)}
        own["texts_a_second"] = 1000 * len(texts) / sum(together[name])
    return figures


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("run", choices=("snips70", "snips"))
    options.add_argument("--train", choices=PEERS, help="only train this peer")
    options.add_argument("--quick", action="store_true", help="only time spaCy, the CRF and ours")
    options.add_argument("--peers", type=Path, default=MODELS, help="the folder that keeps them")
    for name, ending in OURS.items():
        flag, about = "--model" if not ending else f"-{ending}", f"in place of RUN{ending}'s model"
        options.add_argument(flag, dest=name, type=Path, metavar="FOLDER", help=about)
    arguments = options.parse_args()
    run, quick, place = RUNS[arguments.run], arguments.quick, arguments.peers.resolve()
    title = f"{arguments.run}-quick" if quick else arguments.run
    with tempfile.TemporaryDirectory() as scratch:
        rows = corpus.read_training(training_data(run, Path(scratch)))[0].utterances
    splits = [plain_rows(rows), plain_rows(corpus.read_training(run.data)[1].utterances)]
    models, seconds = {}, {}
    for peer in [arguments.train] if arguments.train else QUICK if quick else PEERS:
        environment = install(peer, place)
        if peer != "midword":
            models[peer] = environment, place / f"{title}-{peer}"
            seconds[peer] = train(environment, splits, models[peer][1], brief=quick)
            continue
        for name, ending in OURS.items():
            if (folder := getattr(arguments, name) or MODELS / f"{arguments.run}{ending}").exists():
                models[name] = environment, folder.resolve()
                seconds[name] = (recorded(f"accuracy-{folder.name}") or {}).get("training_seconds")
    if arguments.train:
        return
    test = corpus.read_test(run.data).utterances
    if quick:  # its models are not trained for accuracy
        models["threads"] = (*models["default"], os.cpu_count())
        found = compare(models, test, batch=len(test))
        kept = ("p50_ms", "p99_ms", "texts_a_second")
        figures = {name: {key: own[key] for key in kept} for name, own in found.items()}
    else:
        figures = compare(models, test, BLOCK)
        for name, own in figures.items():
            own["training_seconds"] = seconds[name]
    for name, own in figures.items():
        own |= describe(models[name][0])
    record(f"peers-{title}", None, {"parsers": figures})


if __name__ == "__main__":
    main()
