"""The suite's sets: what each trains on, and its tuning and reporting parts."""

import csv
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.common import DATA, ROOT
from benchmarks.draws import keeping_labels, per_intent
from midword import Frame, Utterance, corpus
from midword.calls import Call
from midword.labelled import LabelledUtterance, labelled

DOMAINS = ROOT / "benchmarks" / "domains"
SPLITS = ("tuning", "reporting")
CLOCK = datetime.fromisoformat("2026-03-11T10:00+00:00")  # for rows without their own

_VALUES_CLOCK = datetime.fromisoformat("2026-03-11T21:00+00:00")
_EXAMPLES_AN_INTENT = 10
_MIT_ROWS = 50
_HINT3_OUT_OF_SCOPE = "NO_NODES_DETECTED"

Rows = Sequence[Utterance]


@dataclass(frozen=True)
class ScoredSet:
    """Data to train a model on, and rows to score it on."""

    name: str
    train: tuple[Path, ...]
    rows: Callable[[str], Rows]  # those of a split
    splits: tuple[str, ...] = SPLITS
    draw: Callable[[Rows, Random], Rows] | None = None  # which training rows to keep, if not all
    source: str | None = None  # its folder of the public data, if it is not ours
    model: str | None = None  # the set whose model it shares
    has_baseline: bool = False
    values_only: bool = False  # only the value of each row's one slot is scored

    def training_data(self, seed: int) -> corpus.Corpus:
        """The examples that the model of this `seed` learns from."""
        data = corpus.read_training(self.train)[0]
        if self.draw is None:
            return data
        return replace(data, utterances=tuple(self.draw(data.utterances, Random(seed))))


def all_sets(domains: Path = DOMAINS, data: Path = DATA) -> dict[str, ScoredSet]:
    """Every set by name, given the folders of our `domains` and of the public `data`."""
    home, restaurant = _domain(domains / "home.yml"), _domain(domains / "restaurant.yml")
    declared = (*restaurant.train, domains / "restaurant.slots.yml")
    values = partial(_halved, _read_values, domains / "home.values.tsv")
    sets = [
        _domain(domains / "office.yml"),
        home,
        replace(home, name="home-values", rows=values, model="home", values_only=True),
        restaurant,
        replace(restaurant, name="restaurant-declared", train=declared),
        *(_own(path) for split in SPLITS for path in sorted(domains.glob(f"{split}/*.yml"))),
        *(_hint3(data / "hint3" / bot) for bot in ("sofmattress", "powerplay11")),
        replace(_public(data / "clinc150", _ten_an_intent), has_baseline=True),
        _public(data / "snips", _ten_an_intent),
        _public(data / "mit-restaurant", lambda rows, rng: keeping_labels(rows, _MIT_ROWS, rng)),
    ]
    named = {each.name: each for each in sets}
    if len(named) < len(sets):
        raise SystemExit(f"A domain in {domains} has another set's name. Rename it.")
    return named


def alternate(rows: Rows, split: str) -> list[Utterance]:
    """Every other one of the `rows` within each kind, or else each label: the first is tuning."""
    seen: Counter[object] = Counter()
    chosen = []
    for row in rows:
        group = labelled(row).kind or tuple(frame.intent for frame in row.frames)
        if SPLITS[seen[group] % len(SPLITS)] == split:
            chosen.append(row)
        seen[group] += 1
    return chosen


def _halved(read: Callable[[Path], Rows], path: Path, split: str) -> Rows:
    return alternate(read(path), split)


def _read(path: Path) -> Rows:
    return corpus.read([path]).utterances


def _domain(path: Path) -> ScoredSet:
    return ScoredSet(path.stem, (path,), partial(_halved, _read, path.with_suffix(".jsonl")))


def _own(path: Path) -> ScoredSet:
    """The whole of such a domain is in the split that its folder names."""
    sentences = path.with_suffix(".jsonl")
    return ScoredSet(path.stem, (path,), lambda _: _read(sentences), (path.parent.name,))


def _read_values(path: Path) -> Rows:
    table = csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t")
    return [
        LabelledUtterance(
            row["text"],
            (Frame(row["intent"], None, None),),
            calls=(Call(row["intent"], {row["slot"]: row["value"]}),),
            marked=False,
            kind=row["slot"],
            now=_VALUES_CLOCK,
        )
        for row in table
    ]


def _ten_an_intent(rows: Rows, rng: Random) -> Rows:
    return per_intent(rows, _EXAMPLES_AN_INTENT, rng)


def _read_hint3(path: Path) -> Rows:
    rows = []
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            text, label = row["sentence"], row["label"]
            frames = () if label == _HINT3_OUT_OF_SCOPE else (Frame(label, 0, len(text)),)
            rows.append(Utterance(text, frames))
    return rows


def _hint3(folder: Path) -> ScoredSet:
    train, rows = (folder / "train.csv",), partial(_halved, _read_hint3, folder / "test.csv")
    return ScoredSet(
        folder.name, train, rows, draw=_ten_an_intent, source="hint3", has_baseline=True
    )


def _public(folder: Path, draw: Callable[[Rows, Random], Rows]) -> ScoredSet:
    """Its dev split is for tuning, and its test split for reporting."""

    def rows(split: str) -> Rows:
        if split == "reporting":
            return corpus.read_test([folder]).utterances
        dev = corpus.read_training([folder])[1]
        assert dev is not None
        return dev.utterances

    return ScoredSet(folder.name, (folder,), rows, draw=draw, source=folder.name)
