"""Frames for rows that name their intents but not where each one is said."""

import re
from collections.abc import Sequence

from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.utterance import Frame, Slot, Utterance


def split_intents(label: str, joiners: str, where: str) -> list[str]:
    intents = [intent.strip() for intent in re.split(f"[{joiners}]", label)]
    if not all(intents):
        raise MidwordError(
            f"{where}: {quote(label)} has an empty intent name. "
            f"Use {' or '.join(joiners)} only between two intents."
        )
    return intents


def label_whole(text: str, intents: Sequence[str], slots: Sequence[Slot], where: str) -> Utterance:
    """Every frame spans the whole text and lists every slot."""
    owners: Sequence[str | None] = intents if intents or not slots else [None]
    shared = tuple(slots)
    frames = tuple(Frame(intent, 0, len(text), shared) for intent in owners)
    return Utterance(text, frames, origin=where)
