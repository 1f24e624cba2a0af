"""Learning from a finished model: its labels for plain transcripts, and its probabilities."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import Tensor

from midword.errors import MidwordError, TooLongError
from midword.runtime.labels import FIRST, NO_SLOT, Labels, LogProbs
from midword.runtime.model import Model
from midword.runtime.parser import Parser
from midword.schema import SlotLabel
from midword.text.words import plain
from midword.training.data.batches import Batcher, Encoded, Targets
from midword.training.engine.loop import progress
from midword.utterance import Slot, Utterance

log = logging.getLogger("midword")

_MIN_CONFIDENCE = 0.3  # the least confidence of a frame that is learned from


class Teacher:
    """The model in `folder`, as a source of labels and of soft targets."""

    def __init__(self, folder: Path) -> None:
        self._model = Model.open(folder, threads=1)
        self._labels = self._model.manifest.labels

    def check(self, rows: Sequence[Utterance]) -> None:
        """Refuse `rows` with an intent or a slot that the teacher does not know."""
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
        """Parse the `texts` that are not among `known`, keeping those that it is sure of."""
        seen = {plain(row.text) for row in known}
        new = [text for words, text in {plain(t): t for t in texts}.items() if words not in seen]
        results = Parser(self._model).parse_each((text, None) for text in new)
        rows = [
            row for each in progress(results, "labelling", len(new)) if (row := self._if_sure(each))
        ]
        log.info(
            "The teacher labelled %d of the %d transcripts. The rest are repeats, too long, or "
            "have no command that it is sure of.",
            *(len(rows), len(texts)),
        )
        return rows

    def _if_sure(self, row: Utterance | MidwordError) -> Utterance | None:
        if isinstance(row, TooLongError):
            return None
        if isinstance(row, MidwordError):
            raise row
        if not row.frames or any((frame.confidence or 0) < _MIN_CONFIDENCE for frame in row.frames):
            return None

        def tagged(slot: Slot) -> bool:  # and not set by the intent, or found by a pattern
            return slot.start is not None and _label(slot) in self._labels.slots

        frames = (replace(each, slots=tuple(filter(tagged, each.slots))) for each in row.frames)
        return replace(row, frames=tuple(frames), origin=f"the transcript {row.text[:40]!r}")

    def loss(
        self, items: Sequence[Encoded], logits: Tensor, targets: Targets, batcher: Batcher
    ) -> Tensor:
        """The cross-entropy from its probabilities to the student's, over the words of commands.

        `logits` [batch, words, Labels.width] and `targets` are the student's, for `items`.
        """
        labels = batcher.labels
        rows = batcher.stack([self._predict(item) for item in items])
        # A pooled teacher's intents mean nothing word by word.
        groups = [(labels.groups.slot, self._slot_columns(labels))]
        if not self._model.manifest.decoding.whole:
            start, places = self._labels.groups.intent.start, self._labels.intents
            groups.append((labels.groups.intent, [start + places.index(i) for i in labels.intents]))
        scored = (targets.edges >= FIRST) & rows.any(-1)
        losses = (
            -(rows[..., theirs].softmax(-1) * logits[..., own].float().log_softmax(-1)).sum(-1)
            for own, theirs in groups
        )
        return (scored * sum(losses)).sum() / scored.sum().clamp(min=1)

    def _slot_columns(self, labels: Labels) -> list[int]:
        """The teacher's column for each of the slot tags in the student's `labels`."""
        teacher = self._labels
        slots = [teacher.slots.index(slot) for slot in labels.slots]
        tags = [NO_SLOT, *map(teacher.begin_tag, slots), *map(teacher.inside_tag, slots)]
        return [teacher.groups.slot.start + tag for tag in tags]

    def _predict(self, item: Encoded) -> LogProbs:
        """Zeros for a text that is longer than it can read."""
        model = self._model
        pieces = model.encoder.split(item.forms)
        if model.encoder.length(pieces) > model.manifest.max_tokens:
            return np.zeros((len(pieces), self._labels.width), np.float32)
        return model.revise(pieces, item.finished).rows


def _label(slot: Slot) -> SlotLabel:
    return SlotLabel(slot.name, slot.role)
