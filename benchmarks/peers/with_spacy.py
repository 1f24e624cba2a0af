"""spaCy's text classifier and entity recogniser, as `spacy init config` sets them up for a CPU."""

import os
from pathlib import Path
from typing import Any

import spacy

MOST_STEPS = int(os.environ.get("MOST_STEPS", 3000))  # of the 20,000 that it allows itself


def train(rows: list[Any], dev: list[Any], folder: Path) -> None:
    from spacy.cli.init_config import init_config
    from spacy.cli.train import train as fit
    from spacy.tokens import DocBin

    blank, intents = spacy.blank("en"), sorted({row["intent"] for row in rows})
    overrides: dict[str, Any] = {"training.max_steps": MOST_STEPS}
    for split, some in (("train", rows), ("dev", dev)):
        docs = [blank(row["text"]) for row in some]
        for doc, row in zip(docs, some, strict=True):
            spans = (doc.char_span(*slot, alignment_mode="expand") for slot in row["slots"])
            doc.ents = spacy.util.filter_spans(spans)
            doc.cats = {intent: float(intent == row["intent"]) for intent in intents}
        DocBin(docs=docs).to_disk(folder / f"{split}.spacy")
        overrides[f"paths.{split}"] = str(folder / f"{split}.spacy")
    init_config(lang="en", pipeline=["ner", "textcat"]).to_disk(folder / "config.cfg")
    fit(folder / "config.cfg", folder, overrides=overrides)


def load(folder: Path) -> Any:
    nlp = spacy.load(folder / "model-best")

    def answer(doc: Any) -> dict[str, Any]:
        slots = [[each.start_char, each.end_char, each.label_] for each in doc.ents]
        return {"intent": max(doc.cats, key=doc.cats.get), "slots": slots}

    return lambda texts: list(map(answer, nlp.pipe(texts) if texts[1:] else map(nlp, texts)))
