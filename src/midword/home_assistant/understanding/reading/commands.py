"""Turns the network's scores into commands."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from midword.home_assistant.understanding.blocks import FREE, LISTED
from midword.home_assistant.understanding.knowledge import FIRST, OUTSIDE, Knowledge
from midword.home_assistant.understanding.reading.network import Scores, normalised
from midword.home_assistant.understanding.reading.tokens import Token

# The least probabilities that are acted on. A tag may be less sure, since its value is checked.
_SURE_ACTION, _SURE_TAG = 0.7, 0.5


class Filled(NamedTuple):
    """The words of one slot's value."""

    tag: int
    start: int  # in tokens; the end is exclusive
    end: int


class Command(NamedTuple):
    """A run of words that asks for one thing."""

    start: int  # in tokens; the end is exclusive
    end: int
    action: int | None  # None where it asks for nothing that the templates have
    slots: tuple[Filled, ...]
    is_sure: bool


class Decoder:
    """Finds commands in the scores of a network with this `knowledge`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        # The tags of a slot's listed values count as one, and its words tell which is meant.
        keys = [(tag.slot,) if tag.kind == LISTED else tag for tag in knowledge.tags]
        groups = [*map(keys.index, keys), len(keys)]
        self._groups = np.eye(len(groups), dtype=np.float32)[groups]
        self._meanings: dict[tuple[int, str], list[int]] = {}
        for tag, wordings in enumerate(knowledge.wordings):
            for said in wordings:
                self._meanings.setdefault((groups[tag], said), []).append(tag)

    def commands(self, scores: Scores, tokens: Sequence[Token]) -> list[Command]:
        """The commands that the `scores` of these `tokens` show."""
        spans: list[list[int]] = []
        for place, part in enumerate(scores.parts.argmax(1)):
            if part == FIRST or (part != OUTSIDE and not spans):
                spans.append([place, place + 1])
            elif part != OUTSIDE:
                spans[-1][1] = place + 1
        return [self._command(scores, tokens, start, end) for start, end in spans]

    def _command(self, scores: Scores, tokens: Sequence[Token], start: int, end: int) -> Command:
        actions = np.exp(normalised(scores.actions[start:end].mean(0)))
        groups = np.exp(scores.tags[start:end]) @ self._groups
        action, tags = int(actions.argmax()), self._knowledge.tags
        is_sure = bool(actions[action] >= _SURE_ACTION and groups.max(1).min() >= _SURE_TAG)
        is_known = action < len(self._knowledge.actions)
        slots = []
        for tag, run in groupby(enumerate(groups.argmax(1).tolist(), start), key=itemgetter(1)):
            places = [place for place, _ in run]
            first, last = places[0], places[-1] + 1
            if tag == len(tags):
                continue
            if tags[tag].kind == FREE:
                slots.append(Filled(tag, first, last))
            elif tags[tag].kind != LISTED:
                slots += [Filled(tag, place, place + 1) for place in places]
            elif own := self._meanings.get((tag, " ".join(t.form for t in tokens[first:last]))):
                slots.append(Filled(own[scores.tags[first:last, own].sum(0).argmax()], first, last))
            else:
                is_known = False
        return Command(start, end, action if is_known else None, tuple(slots), is_sure)
