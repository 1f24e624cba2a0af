"""What the baselines that write their answers share: training, and finding values in the text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch

from benchmarks.common import config_file
from benchmarks.draws import training_data
from benchmarks.runs import Run
from midword import Frame, Slot, Utterance, corpus
from midword.text.words import plain, split_words
from midword.training.config.io import dump_config, load_config
from midword.training.config.schema import Config
from midword.training.engine.checkpoint import resumable
from midword.training.engine.device import Machine
from midword.training.engine.loop import Plan, fit

T = TypeVar("T")
Pair = tuple[str, str]  # a slot's name and its words


def inputs_of(run: Run, scratch: Path) -> tuple[Config, Sequence[Utterance]]:
    config = load_config(config_file(run.settings, scratch), seed=run.seed)
    return config, corpus.read_training(training_data(run, scratch))[0].utterances


def train(
    model: Any,
    stages: dict[str, tuple[int, Callable[[int], Iterator[T]]]],
    loss_of: Callable[[T], torch.Tensor],
    config: Config,
    machine: Machine,
    out: Path,
) -> None:
    """With midword's own loop. A stage has a number of rows, and makes batches of a given size."""
    sizes = {name: rows for name, (rows, _) in stages.items()}
    with resumable(out, (config, sizes), machine) as (checkpoint, _):
        for name, (rows, batches) in stages.items():
            plan = Plan.of(config.reviser, rows, rows, batch=8, rate=1e-4)
            fit(name, model, plan, batches(plan.batch), loss_of, checkpoint)
        out.mkdir(parents=True, exist_ok=True)
        model.save_pretrained(out)
        (out / "config.yml").write_text(dump_config(config), encoding="utf-8")


def in_batches(work: Callable[[list[str]], list[str]], texts: list[str], size: int) -> list[str]:
    """Texts of about one length go together, and each is answered once."""
    order = sorted(dict.fromkeys(texts), key=len)
    batches = (order[start : start + size] for start in range(0, len(order), size))
    answers = dict(zip(order, (each for batch in batches for each in work(batch)), strict=True))
    return [answers[text] for text in texts]


def pairs_of(row: Utterance) -> list[Pair]:
    slots = {slot.start: slot for frame in row.frames for slot in frame.slots if slot.text}
    return [(slot.name, slot.text) for _, slot in sorted(slots.items())]


def located(text: str, intents: Iterable[str | None], pairs: Iterable[Pair]) -> Utterance:
    """The longest values first, each wherever its words are still free. Invented ones are lost."""
    words, slots = split_words(text), []
    free = [word.form for word in words]
    for name, value in sorted(pairs, key=lambda pair: -len(pair[1].split())):
        wanted = plain(value).split()
        for at in range(len(words) if wanted else 0):
            if free[at : at + len(wanted)] == wanted:
                free[at : at + len(wanted)] = [""] * len(wanted)
                start, end = words[at].start, words[at + len(wanted) - 1].end
                slots.append(Slot(name, start, end, text[start:end], text[start:end]))
    found = tuple(sorted(slots, key=lambda slot: slot.start))
    return Utterance(text, tuple(Frame(each, 0, len(text), found) for each in intents or [None]))
