"""Scores over utterances and charts. Nothing here sees a model's insides."""

from midword.evaluation.incremental.playback import StreamLike
from midword.evaluation.incremental.scores import StreamScores, score_stream
from midword.evaluation.scores import Scores, score

__all__ = ["Scores", "StreamLike", "StreamScores", "score", "score_stream"]
