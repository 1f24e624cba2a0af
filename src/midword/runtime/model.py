"""An opened model folder: everything that parsers and streams share, none of it mutable."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from midword.errors import MidwordError, TooLongError
from midword.extras import need_extra
from midword.runtime.backends.onnx import FileSnapshot, FirstPassSession, ReviserSession
from midword.runtime.decoding.confidence import ConfidenceModel, HiddenStates, IntentCentroids
from midword.runtime.decoding.decoder import Command, Decoder
from midword.runtime.frames import FrameBuilder, PreparedText
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.manifest import CENTROIDS, FIRST_PASS, HEADS, REVISER, TOKENIZER, Manifest
from midword.runtime.subwords import PieceEncoder, Pieces
from midword.text.words import MAX_CHARACTERS, Word, is_speech, split_words
from midword.utterance import Span

# From token ids and the position of each word's first piece to (words, Labels.width + hidden).
Reviser = Callable[[Sequence[int], Sequence[int]], LogProbs]


class Revision(NamedTuple):
    """What the reviser makes of each word."""

    rows: LogProbs
    states: HiddenStates

    @classmethod
    def of(cls, output: LogProbs, labels: Labels) -> "Revision":
        """Split the reviser's `output` into the scores for `labels` and the hidden states."""
        return cls(output[:, : labels.width].copy(), output[:, labels.width :].astype(np.float16))


class Model:
    """A model's networks, tokenizer, decoder and frame builder."""

    def __init__(
        self,
        manifest: Manifest,
        encoder: PieceEncoder,
        reviser: Reviser,
        first_pass: FirstPassSession | None,
        centroids: IntentCentroids | None,
    ) -> None:
        self.manifest = manifest
        self.encoder = encoder
        self.first_pass = first_pass
        confidence_model = ConfidenceModel(manifest.calibration, centroids)
        self.decoder = Decoder(manifest.labels, manifest.decoding, confidence_model)
        self.builder = FrameBuilder(manifest.labels, manifest.schema, encoder.knows)
        self._reviser = reviser

    @classmethod
    def open(cls, folder: Path, threads: int, threshold: float | None = None) -> "Model":
        """Load `folder`, to run on `threads` threads. `threshold` replaces the model's own."""
        manifest = Manifest.read(folder)
        if threshold is not None:
            calibration = replace(manifest.calibration, threshold=threshold)
            manifest = replace(manifest, calibration=calibration)
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        return cls(
            manifest,
            PieceEncoder(tokenizer, manifest.before, manifest.after),
            open_reviser(folder, manifest.backend, manifest.labels, threads),
            FirstPassSession(folder / FIRST_PASS) if manifest.streaming.window else None,
            IntentCentroids.read(folder / CENTROIDS) if manifest.calibration.scope else None,
        )

    def with_lists(self, lists: Mapping[str, object]) -> "Model":
        """A model that shares these networks, with `lists` in place of the named slots' own."""
        other = copy(self)
        other.builder = copy(self.builder)
        other.builder.values = self.builder.values.with_lists(lists)
        return other

    def prepare(self, text: str, now: datetime) -> PreparedText:
        """Check `text`, split it into words and match the lists. `now` is the clock for dates."""
        return self.builder.prepare(text, self._words(text), now)

    def _words(self, text: str) -> list[Word]:
        if not isinstance(text, str):
            raise MidwordError(f"Text must be a string, not {type(text).__name__}.")
        if len(text) > MAX_CHARACTERS:
            raise _too_long(len(text), MAX_CHARACTERS, "characters")
        try:
            text.encode()
        except UnicodeEncodeError as error:
            raise MidwordError(
                f"The text is not valid Unicode at character {error.start}. Send it as UTF-8."
            ) from None
        words = split_words(text)
        return words if is_speech(words) else []

    def check_length(self, pieces: Sequence[Pieces]) -> None:
        """Raise `TooLongError` if words with these `pieces` are more than the reviser can read."""
        length = self.encoder.length(pieces)
        if length > self.manifest.max_tokens:
            raise _too_long(length, self.manifest.max_tokens, "tokens")

    def revise(self, pieces: Sequence[Pieces], finished: bool) -> Revision:
        """Run the reviser on each word's `pieces`. `finished` says that no more words will come."""
        labels = self.manifest.labels
        if not pieces:
            return Revision.of(np.empty((0, labels.width), np.float32), labels)
        closed = finished or not self.manifest.streaming.marks_prefixes
        return Revision.of(self._reviser(*self.encoder.sequence(pieces, closed)), labels)

    def unparsed(
        self, words: Sequence[Word], rows: LogProbs, commands: Sequence[Command]
    ) -> tuple[Span, ...]:
        """The character spans of the `words` that none of `commands` covers, less joiners."""
        spans = self.decoder.unparsed(rows, commands)
        return tuple(Span(words[start].start, words[end - 1].end) for start, end in spans)


def open_reviser(folder: Path, backend: str, labels: Labels, threads: int) -> Reviser:
    """Load the reviser in `folder` with the `backend` that it was saved for."""
    if backend == "onnx":
        return ReviserSession(folder / REVISER, threads)
    need_extra("torch")
    from midword.runtime.backends.torch import TorchSession

    return TorchSession(FileSnapshot.at(folder / HEADS), labels)


def _too_long(length: int, limit: int, unit: str) -> TooLongError:
    return TooLongError(
        f"The text has {length:,} {unit}, and the model reads at most {limit:,}. "
        "Split it into shorter utterances."
    )
