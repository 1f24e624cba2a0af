"""Scores over utterances and charts. Nothing here sees a model's insides."""

from midword.evaluation.scores import Scores, score

__all__ = ["Scores", "score"]
