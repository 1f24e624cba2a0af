"""Plain transformers: MiniLM-L6 with an intent head and a tag head, as in JointBERT."""

import json
from pathlib import Path
from random import Random
from typing import Any

import torch
import transformers
from torch.nn.functional import cross_entropy

from benchmarks.peers.tags import slots_of, tags_of, words_of

BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
BATCH, RATE, EPOCHS, FEWEST_STEPS = 32, 3e-4, 3, 480


def read(model: Any, tokenizer: Any, texts: list[str]) -> tuple[torch.Tensor, list[torch.Tensor]]:
    """One head holds both sets of labels: the first token's logits, and each word's."""
    words = [text.split() for text in texts]
    inputs = tokenizer(words, is_split_into_words=True, padding=True, return_tensors="pt")
    logits = model(**inputs).logits
    owners = [inputs.word_ids(row) for row in range(len(texts))]
    starts = [
        [ids.index(w) if w in ids else 0 for w in range(len(own))]
        for ids, own in zip(owners, words, strict=True)
    ]
    return logits[:, 0], [own[places] for own, places in zip(logits, starts, strict=True)]


def train(rows: list[Any], dev: list[Any], folder: Path) -> None:
    intents = sorted({row["intent"] for row in rows})
    tags = sorted({tag for row in rows for tag in tags_of(row)})
    transformers.set_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(BACKBONE)
    model = transformers.AutoModelForTokenClassification.from_pretrained(
        BACKBONE, num_labels=len(intents) + len(tags)
    ).train()
    steps, rng, order = max(FEWEST_STEPS, EPOCHS * len(rows) // BATCH), Random(0), []
    optimiser = torch.optim.AdamW(model.parameters(), RATE, fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
    for _ in range(steps):
        order += rng.sample(rows, len(rows)) if len(order) < BATCH else []
        batch, order = order[:BATCH], order[BATCH:]
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            firsts, words = read(model, tokenizer, [row["text"] for row in batch])
            wanted = torch.tensor([intents.index(row["intent"]) for row in batch])
            loss = cross_entropy(firsts[:, : len(intents)], wanted)
            wanted = torch.tensor([tags.index(tag) for row in batch for tag in tags_of(row)])
            loss += cross_entropy(torch.cat(words)[:, len(intents) :], wanted)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    (folder / "labels.json").write_text(json.dumps([intents, tags]))


def load(folder: Path) -> Any:
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForTokenClassification.from_pretrained(folder).eval()
    intents, tags = json.loads((folder / "labels.json").read_text())

    def answer(text: str, first: torch.Tensor, words: torch.Tensor) -> dict[str, Any]:
        found = [tags[at] for at in words[:, len(intents) :].argmax(1).tolist()]
        intent = intents[first[: len(intents)].argmax()]
        return {"intent": intent, "slots": slots_of(words_of(text), found)}

    @torch.inference_mode()
    def parse(texts: list[str]) -> list[dict[str, Any]]:
        return list(map(answer, texts, *read(model, tokenizer, texts)))

    return parse
