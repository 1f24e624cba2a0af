"""Seeded draws from a corpus's training rows."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks.runs import Run
from midword import Utterance, corpus
from midword.schema import Schema

_DEV_ROWS = 100  # beside a share: the papers' recipes choose nothing on them


def training_data(run: Run, scratch: Path) -> list[Path]:
    """The run's own files, or a draw from them that is written to `scratch`."""
    if not run.per_intent and not run.share:
        return run.data
    (train, dev), rng = corpus.read_training(run.data), Random(run.seed)
    if run.per_intent:
        splits = {"train": per_intent(train.utterances, run.per_intent, rng)}
    else:
        count = round(len(train.utterances) * run.share / 100)
        splits = {"train": keeping_labels(train.utterances, count, rng)}
        if dev:
            splits["dev"] = rng.sample(dev.utterances, min(len(dev.utterances), _DEV_ROWS))
    return write_splits(splits, train.schema, scratch)


def write_splits(splits: dict[str, list[Utterance]], schema: Schema, scratch: Path) -> list[Path]:
    folder = scratch / "data"
    folder.mkdir()
    for name, rows in splits.items():
        lines = corpus.to_jsonl(corpus.Corpus(tuple(rows), schema))
        (folder / f"{name}.jsonl").write_text("\n".join(lines), encoding="utf-8")
    return [folder]


def per_intent(rows: Sequence[Utterance], count: int, rng: Random) -> list[Utterance]:
    """Up to `count` of the `rows` of each intent. It takes no out-of-scope row."""
    groups = defaultdict(list)
    for row in rows:
        if row.frames:
            groups[row.frames[0].intent].append(row)
    return [row for group in groups.values() for row in rng.sample(group, min(count, len(group)))]


def keeping_labels(rows: Sequence[Utterance], count: int, rng: Random) -> list[Utterance]:
    """Each label's first row, and then others. With one seed, a draw holds every smaller one."""
    seen, needed, others = set(), [], []
    for row in rng.sample(rows, len(rows)):
        labels = {("intent", frame.intent) for frame in row.frames}
        labels |= {(slot.name, slot.role) for frame in row.frames for slot in frame.slots}
        (others if labels <= seen else needed).append(row)
        seen |= labels
    return needed + others[: max(0, count - len(needed))]
