"""Understand spoken commands while they are still being spoken."""

from midword import telemetry  # noqa: F401  (first: it must come before our dependencies)
from midword.api import evaluate, load, train, write
from midword.errors import MidwordError, TooLongError
from midword.evaluation import Scores, StreamScores
from midword.runtime.parser import Parser
from midword.runtime.streaming.stream import Stream
from midword.utterance import Event, Frame, Slot, Span, Update, Utterance

__all__ = [
    "Event",
    "Frame",
    "MidwordError",
    "Parser",
    "Scores",
    "Slot",
    "Span",
    "Stream",
    "StreamScores",
    "TooLongError",
    "Update",
    "Utterance",
    "evaluate",
    "load",
    "train",
    "write",
]
