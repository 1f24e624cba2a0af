"""Read labelled utterances from users' files, and write them out again."""

from midword.corpus.dataset import Corpus
from midword.corpus.loading import check, read, read_predictions, read_test, read_training
from midword.corpus.writing import to_conll, to_jsonl

__all__ = [
    "Corpus",
    "check",
    "read",
    "read_predictions",
    "read_test",
    "read_training",
    "to_conll",
    "to_jsonl",
]
