"""Snips NLU's recipe: logistic regression over TF-IDF for the intent, then that intent's CRF.

Snips also had word clusters and a grammar of built-in entities, which are left out.
"""

import pickle
from pathlib import Path
from typing import Any

import pycrfsuite

from benchmarks.peers.tags import slots_of, tags_of, words_of


def features(words: list[str]) -> list[list[str]]:
    padded = ["<", "<", *words, ">", ">"]
    return [
        [
            *(f"{offset}={padded[at + offset]}" for offset in range(5)),
            *(f"{offset}+={padded[at + offset]} {padded[at + offset + 1]}" for offset in range(4)),
            f"prefix={word[:3]}",
            f"suffix={word[-3:]}",
            f"digits={word.isdigit()}",
        ]
        for at, word in enumerate(words)
    ]


def train(rows: list[Any], dev: list[Any], folder: Path) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression

    vectoriser = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    vectors = vectoriser.fit_transform(row["text"] for row in rows)
    classifier = LogisticRegression(C=20, max_iter=500).fit(vectors, [r["intent"] for r in rows])
    (folder / "intents.pickle").write_bytes(pickle.dumps((vectoriser, classifier)))
    for place, intent in enumerate(classifier.classes_):
        trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1}, verbose=False)
        for row in (row for row in rows if row["intent"] == intent):
            trainer.append(features(row["text"].split()), tags_of(row))
        trainer.train(str(folder / f"{place}.crf"))


def load(folder: Path) -> Any:
    vectoriser, classifier = pickle.loads((folder / "intents.pickle").read_bytes())
    taggers = {intent: pycrfsuite.Tagger() for intent in classifier.classes_}
    for place, tagger in enumerate(taggers.values()):
        tagger.open(str(folder / f"{place}.crf"))

    def answer(text: str, intent: str) -> dict[str, Any]:
        tags = taggers[intent].tag(features(text.split()))
        return {"intent": intent, "slots": slots_of(words_of(text), tags)}

    return lambda texts: list(map(answer, texts, classifier.predict(vectoriser.transform(texts))))
