"""DemoNSF: T5 learns three tasks about noise, then writes slots beside retrieved demonstrations."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import torch
import transformers

from benchmarks.common import Stopwatch
from benchmarks.measures import on_tests, test_sets
from benchmarks.papers.text_to_text import Pair, in_batches, inputs_of, located, pairs_of, train
from benchmarks.runs import Run
from midword import Utterance
from midword.augment.robustness import noisy_copies
from midword.evaluation.counts import Matches
from midword.text.words import plain
from midword.training.config.schema import ENGLISH
from midword.training.data.batches import IGNORE, bucketed
from midword.training.engine.device import Machine, find_machine, seeded

# The paper's classes of noise, made by midword's own rules.
NOISES = {"typos": "typos", "speech": "sound-alike words", "simplified": "dropped words"}
DEMONSTRATIONS = 2
BATCH = 64

TrainingPair = tuple[str, str]  # what is read, and what is to be written


def written(row: Utterance) -> str:
    return ", ".join(f"{value} is {name}" for name, value in pairs_of(row))


def read(answer: str) -> list[Pair]:
    clauses = (clause.strip().rpartition(" is ") for clause in answer.split(", "))
    return [(name, value) for value, linked, name in clauses if linked]


def auxiliary(clean: list[str], noisy: dict[str, list[str]], rng: Random) -> Iterator[TrainingPair]:
    """In turn: noisy recovery, random mask and hybrid discrimination."""
    classes = {"clean": clean, **noisy}
    while True:
        first, second, third = rng.choices(range(len(clean)), k=3)
        yield f"recover: {classes[rng.choice(list(noisy))][first]}", clean[first]
        words = clean[second].split()
        place = rng.randrange(len(words))
        hidden, words[place] = words[place], "<extra_id_0>"
        yield " ".join(words), f"<extra_id_0> {hidden}"
        kind = rng.choice(list(classes))
        yield f"classify: {classes[kind][third]}", f"it is {kind}"


class Retriever:
    def __init__(self, pool: Sequence[str], machine: Machine) -> None:
        self._pool, self._machine = list(dict.fromkeys(pool)), machine
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(ENGLISH)
        self._model = transformers.AutoModel.from_pretrained(ENGLISH).to(machine.device).eval()
        self._pool.sort(key=len)
        self._vectors = torch.cat(list(self._embed(self._pool)))

    @torch.no_grad()
    def _embed(self, texts: list[str]) -> Iterator[torch.Tensor]:
        for start in range(0, len(texts), BATCH):
            some = self._tokenizer(texts[start : start + BATCH], padding=True, return_tensors="pt")
            with self._machine.autocast():
                states = self._model(**some.to(self._machine.device)).last_hidden_state
            yield torch.nn.functional.normalize((states * some.attention_mask[..., None]).sum(1))

    def prompts(self, texts: list[str]) -> list[str]:
        """Each text after its nearest neighbours, which as in the released code have no labels."""
        likeness = (some @ self._vectors.T for some in self._embed(texts))
        nearest = (row for some in likeness for row in some.topk(DEMONSTRATIONS + 1)[1].tolist())
        return [
            " | ".join([self._pool[at] for at in places if self._pool[at] != text][:DEMONSTRATIONS])
            + f" | utterance: {text} | slots:"
            for text, places in zip(texts, nearest, strict=True)
        ]


def measure(run: Run, out: Path, scratch: Path) -> dict[str, Any]:
    (config, rows), machine, watch = inputs_of(run, scratch), find_machine(), Stopwatch(out)
    tokenizer = transformers.AutoTokenizer.from_pretrained(config.backbone)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(config.backbone).to(machine.device)
    clean, copies, rng = [row.text for row in rows], noisy_copies(rows, "en"), Random(run.seed)
    noisy = {name: [row.text for row in copies[kind]] for name, kind in NOISES.items()}
    retriever = Retriever(list(map(rng.choice, zip(*noisy.values(), strict=True))), machine)
    lessons = list(zip(retriever.prompts(clean), map(written, rows), strict=True))

    def encoded(texts: Sequence[str]) -> Any:
        options = {"padding": True, "pad_to_multiple_of": 4, "return_tensors": "pt"}
        return tokenizer(list(texts), **options).to(machine.device)

    def loss_of(batch: list[TrainingPair]) -> torch.Tensor:
        sources, targets = map(encoded, zip(*batch, strict=True))
        labels = targets.input_ids.masked_fill(targets.attention_mask == 0, IGNORE)
        with machine.autocast():
            return model(**sources, labels=labels, use_cache=False).loss

    def first(size: int) -> Iterator[list[TrainingPair]]:
        drawn = auxiliary(clean, noisy, rng)
        return (list(islice(drawn, 3 * size)) for _ in count())

    def second(size: int) -> Iterator[list[TrainingPair]]:
        drawn = (each for _ in count() for each in rng.sample(lessons, len(lessons)))
        return bucketed(drawn, size, lambda lesson: len(lesson[0]), rng)

    with seeded(run.seed, machine):
        stages = {"noise tasks": (len(rows) // 3, first), "slots": (len(rows), second)}
        train(model, stages, loss_of, config, machine, out)
    figures = {"training_seconds": watch.seconds()}
    model.to(machine.dtype)

    def write(texts: list[str]) -> list[str]:
        options = {"num_beams": 2, "repetition_penalty": 2.5, "max_new_tokens": 64}
        ids = model.generate(**encoded(retriever.prompts(texts)), **options)
        return tokenizer.batch_decode(ids, skip_special_tokens=True)

    sets = test_sets(run.data)
    texts = [row.text for some in sets.values() for row in some]
    found = dict(zip(texts, map(read, in_batches(write, texts, BATCH)), strict=True))
    figures |= on_tests(run, lambda some: [located(text, (), found[text]) for text in some])
    # Its own measure reads what it wrote, so there a value that is not in the text is wrong.
    for name, some in sets.items():
        total = sum((_matches(pairs_of(row), found[row.text]) for row in some), Matches())
        figures["sets"][name]["pairs_f1"] = total.f1
    return figures


def _matches(gold: list[Pair], found: list[Pair]) -> Matches:
    wanted, given = ({(name, plain(value)) for name, value in each} for each in (gold, found))
    return Matches(len(wanted), len(given), len(wanted & given))
