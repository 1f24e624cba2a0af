"""Scores over utterances and charts. Nothing here sees a model's insides."""

from midword.evaluation.playback import StreamLike
from midword.evaluation.scores import Scores, score
from midword.evaluation.streaming import StreamScores, score_stream

__all__ = ["Scores", "StreamLike", "StreamScores", "score", "score_stream"]
