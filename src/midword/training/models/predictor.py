"""A trained tagger's outputs for many examples, from torch or from its exported graph."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Self

import torch

from midword.runtime.backends.batches import map_batches
from midword.runtime.backends.onnx import ReviserSession
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.model import Reviser, Revision
from midword.runtime.subwords import PieceEncoder, Pieces
from midword.training.data.batches import Encoded

Text = tuple[Sequence[int], Sequence[int]]  # token ids, and the place of each word's first piece


@dataclass(frozen=True)
class Predictor:
    """Runs a tagger that has these `labels` and reads the `encoder`'s pieces."""

    labels: Labels
    encoder: PieceEncoder
    # For each text, each word's log-probabilities and then its state, cut to a width if given.
    outputs: Callable[[Sequence[Text], int | None], list[LogProbs]]

    def through(self, session: ReviserSession) -> Self:
        """The same tagger as the exported `session` runs it, on as many threads as torch uses."""

        def outputs(texts: Sequence[Text], width: int | None) -> list[LogProbs]:
            return map_batches(
                lambda batch: [each[:, :width].copy() for each in session.read(batch)],
                texts,
                lambda text: len(text[0]),
                torch.get_num_threads(),
            )

        return replace(self, outputs=outputs)

    def predict(self, items: Sequence[Encoded]) -> list[LogProbs]:
        """For each of `items`, its log-probabilities [words, Labels.width]."""
        return self.outputs(self._texts(items), self.labels.width)

    def revise(self, items: Sequence[Encoded]) -> list[Revision]:
        """`predict`, with the hidden states too."""
        return [Revision.of(each, self.labels) for each in self.outputs(self._texts(items), None)]

    def predict_prefixes(self, items: Sequence[Encoded], finished: bool) -> list[list[LogProbs]]:
        """For each item, the rows after each of its words. `finished` closes each prefix."""
        prefixes = [self._prefixes(item, finished) for item in items]
        rows = self._distinct(chain.from_iterable(prefixes), self.labels.width)
        return [[rows[text] for text in own] for own in prefixes]

    def for_streams(self, items: Sequence[Encoded], finished: bool) -> Reviser:
        """A reviser that reads no text twice, and has read the `items` and their prefixes already.

        `finished` closes each prefix.
        """
        prefixes = (text for item in items for text in self._prefixes(item, finished))
        known = self._distinct(chain(prefixes, self._texts(items)), None)

        def revise(ids: Sequence[int], starts: Sequence[int]) -> LogProbs:
            if (text := (tuple(ids), tuple(starts))) not in known:
                known.update(self._distinct([text], None))
            return known[text]

        return revise

    def _distinct(self, texts: Iterable[Text], width: int | None) -> dict[Text, LogProbs]:
        """Many commands start alike, and each text is read once."""
        distinct = list(dict.fromkeys(texts))
        return dict(zip(distinct, self.outputs(distinct, width), strict=True))

    def _prefixes(self, item: Encoded, finished: bool) -> list[Text]:
        return [self._text(item.pieces[: last + 1], finished) for last in range(len(item.pieces))]

    def _texts(self, items: Sequence[Encoded]) -> list[Text]:
        return [self._text(item.pieces, item.finished) for item in items]

    def _text(self, pieces: Sequence[Pieces], finished: bool) -> Text:
        ids, starts = self.encoder.sequence(pieces, finished)
        return tuple(ids), tuple(starts)
