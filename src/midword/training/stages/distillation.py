"""What a finished model teaches a new one: labels for plain transcripts, and its doubts."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import Tensor

from midword.errors import MidwordError, TooLongError
from midword.runtime.labels import FIRST, Labels, LogProbs
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.schema import SlotLabel
from midword.text.words import plain
from midword.training.data.batches import Batcher, Encoded, Targets
from midword.training.engine.loop import progress
from midword.utterance import Slot, Utterance

log = logging.getLogger("midword")

_SURE = 0.3  # the least confidence of a frame that is learned from


class Teacher:
    def __init__(self, folder: Path) -> None:
        self._model = Model.open(folder, threads=1)
        self._labels = self._model.manifest.labels

    def check(self, rows: Sequence[Utterance]) -> None:
        frames = [frame for row in rows for frame in row.frames]
        slots = {_label(slot) for f in frames for slot in f.slots if slot.start is not None}
        unknown = [*{frame.intent for frame in frames} - set(self._labels.intents)]
        unknown += [slot.name for slot in slots - set(self._labels.slots)]
        if unknown:
            raise MidwordError(
                f"The teacher does not know the label {min(map(str, unknown))!r}. Train it on "
                "this data, or name a config as the teacher."
            )

    def label(self, texts: Sequence[str], known: Iterable[Utterance]) -> list[Utterance]:
        """The new texts in which it is sure of every command."""
        seen = {plain(row.text) for row in known}
        new = [text for words, text in {plain(t): t for t in texts}.items() if words not in seen]
        rows = [row for text in progress(new, "labelling") if (row := self._sure(text))]
        log.info(
            "The teacher labelled %d of the %d transcripts. The rest are repeats, too long, or "
            "have no command that it is sure of.",
            *(len(rows), len(texts)),
        )
        return rows

    def _sure(self, text: str) -> Utterance | None:
        try:
            row = Parser(self._model).parse(text)
        except TooLongError:
            return None
        if not row.frames or any((frame.confidence or 0) < _SURE for frame in row.frames):
            return None

        def tagged(slot: Slot) -> bool:  # and not set by the intent, or found by a pattern
            return slot.start is not None and _label(slot) in self._labels.slots

        frames = (replace(each, slots=tuple(filter(tagged, each.slots))) for each in row.frames)
        return replace(row, frames=tuple(frames), origin=f"the transcript {text[:40]!r}")

    def loss(
        self, items: Sequence[Encoded], logits: Tensor, targets: Targets, batcher: Batcher
    ) -> Tensor:
        """The cross-entropy from its chances to the student's, over the words of commands."""
        labels = batcher.labels
        rows = batcher.stack([self._read(item) for item in items])
        # A pooled teacher's intents mean nothing word by word.
        groups = [(labels.groups[3], self._slot_columns(labels))]
        if not self._model.manifest.decoding.whole:
            start, places = self._labels.groups[2].start, self._labels.intents
            groups.append((labels.groups[2], [start + places.index(i) for i in labels.intents]))
        read = (targets.edges >= FIRST) & rows.any(-1)
        losses = (
            -(rows[..., theirs].softmax(-1) * logits[..., own].float().log_softmax(-1)).sum(-1)
            for own, theirs in groups
        )
        return (read * sum(losses)).sum() / read.sum().clamp(min=1)

    def _slot_columns(self, labels: Labels) -> list[int]:
        none, known = self._labels.groups[3].start, self._labels.slots
        first = [none + 1 + known.index(slot) for slot in labels.slots]
        return [none, *first, *(column + len(known) for column in first)]

    def _read(self, item: Encoded) -> LogProbs:
        """Zeros for a text that is longer than it can read."""
        model = self._model
        pieces = model.encoder.split(item.forms)
        if model.encoder.length(pieces) > model.manifest.max_tokens:
            return np.zeros((len(pieces), self._labels.width), np.float32)
        return model.revise(pieces, item.finished).rows


def _label(slot: Slot) -> SlotLabel:
    return SlotLabel(slot.name, slot.role)
