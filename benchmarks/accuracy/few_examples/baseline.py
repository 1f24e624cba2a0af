"""The frozen baseline: MiniLM's mean vector, logistic regression, and rejection by distance."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from midword import Utterance
from midword.training.config.schema import ENGLISH

Vectors = NDArray[np.float32]  # (texts, width), each of length 1
Embedder = Callable[[Sequence[str]], Vectors]

_INVERSE_PENALTIES = (1, 10, 100, 1000, 10_000)  # scikit-learn's C
_NEAREST = 2
_BATCH = 64


class Answers(NamedTuple):
    """What the baseline makes of each row, before any is rejected."""

    in_scope: NDArray[np.bool_]
    right: NDArray[np.bool_]
    closeness: NDArray[np.float32]  # mean cosine with the nearest examples of the chosen intent

    def at_rejection(self, rejection: float) -> dict[str, float]:
        """Its scores at the lowest threshold that rejects that share of the out-of-scope rows."""
        outside = np.sort(self.closeness[~self.in_scope])
        count = round(rejection * len(outside))
        accepted = self.closeness > (outside[count - 1] if count else -np.inf)
        return {
            "right": float((accepted & self.right)[self.in_scope].mean()),
            "wrong": float((accepted & ~self.right)[self.in_scope].mean()),
            "rejected": float((~accepted)[~self.in_scope].mean()),
            "right_without_rejection": float(self.right[self.in_scope].mean()),
        }


def frozen_baseline(
    train: Sequence[Utterance],
    tuning: Sequence[Utterance],
    scored: Sequence[Utterance],
    rejection: float,
    embed: Embedder,
) -> dict[str, Any]:
    """Learn from `train`, and score on `scored` while rejecting that share of what is out of scope.

    The regularisation is the one that does best on `tuning`. `embed` gives the texts' vectors.
    """
    examples, labels = embed([row.text for row in train]), _intents(train)

    def answers(model: LogisticRegression, rows: Sequence[Utterance]) -> Answers:
        vectors, gold = embed([row.text for row in rows]), _intents(rows)
        chosen = model.predict(vectors)
        cosines = np.where(chosen[:, None] == labels, vectors @ examples.T, np.nan)
        nearest = -np.sort(-cosines)[:, :_NEAREST]  # NaN sorts last
        return Answers(gold != "", chosen == gold, np.nanmean(nearest, axis=1))

    with threadpool_limits(1):
        models = [
            LogisticRegression(C=c, max_iter=1000).fit(examples, labels) for c in _INVERSE_PENALTIES
        ]
        best = max(
            models, key=lambda model: answers(model, tuning).at_rejection(rejection)["right"]
        )
        return {"C": best.C, **answers(best, scored).at_rejection(rejection)}


def cached_embedder(folder: Path, backbone: str = ENGLISH) -> Embedder:
    """Embeds with the frozen `backbone`, and keeps each list's vectors in `folder`."""

    def embed(texts: Sequence[str]) -> Vectors:
        key = hashlib.sha256(json.dumps([backbone, *texts]).encode()).hexdigest()[:16]
        folder.mkdir(parents=True, exist_ok=True)
        path, partial = folder / f"{key}.npy", folder / f"{key}.part.npy"
        with FileLock(folder / f"{key}.lock"):
            if not path.exists():
                np.save(partial, _mean_vectors(texts, backbone))
                partial.replace(path)
        vectors: Vectors = np.load(path)
        return vectors

    return embed


def _intents(rows: Sequence[Utterance]) -> NDArray[np.str_]:
    return np.array([row.frames[0].intent if row.frames else "" for row in rows])


def _mean_vectors(texts: Sequence[str], backbone: str) -> Vectors:
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(backbone), AutoModel.from_pretrained(backbone)
    order, vectors = np.argsort([len(text) for text in texts]), []  # less padding
    with torch.inference_mode():
        for start in range(0, len(order), _BATCH):
            some = [texts[at] for at in order[start : start + _BATCH]]
            batch = tokenizer(some, padding=True, return_tensors="pt")
            states = model(**batch).last_hidden_state * batch["attention_mask"][..., None]
            vectors.append(torch.nn.functional.normalize(states.sum(1)))
    return torch.cat(vectors).numpy()[order.argsort()]
