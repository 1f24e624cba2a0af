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
from midword.runtime.backends.onnx import (
    FileSnapshot,
    FirstPassSession,
    ReviserSession,
    SentenceEncoderSession,
)
from midword.runtime.decoding.confidence import ConfidenceModel, HiddenStates, IntentCentroids
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.frames import FrameBuilder, PreparedText
from midword.runtime.knowledge import Knowledge
from midword.runtime.labels import Labels, LogProbs
from midword.runtime.manifest import (
    CENTROIDS,
    FIRST_PASS,
    HEADS,
    MEMORISED,
    REVISER,
    SCOPE,
    SENTENCE_ENCODER,
    TOKENIZER,
    Manifest,
)
from midword.runtime.memorised import Memorised
from midword.runtime.scope import Scope, ScopeIndex, SentenceEncoder
from midword.runtime.subwords import PieceEncoder, Pieces
from midword.text.words import MAX_CHARACTERS, Word, is_speech, split_words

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
        scope: Scope | None = None,
        memorised: Memorised | None = None,
    ) -> None:
        self.manifest = manifest
        self.encoder = encoder
        self.first_pass = first_pass
        self.scope, self.memorised = scope, memorised
        # The scope check weighs the distance from the centroids itself, with much else.
        curves = replace(manifest.calibration, scope=None) if scope else manifest.calibration
        confidence_model = ConfidenceModel(curves, centroids)
        self.decoder = Decoder(manifest.labels, manifest.decoding, confidence_model)
        self.builder = FrameBuilder(manifest.labels, manifest.schema, encoder.knows)
        self.knowledge = Knowledge.of(manifest, self.builder.slots, encoder.knows)
        self._reviser = reviser

    @classmethod
    def open(cls, folder: Path, threads: int, threshold: float | None = None) -> "Model":
        """Load `folder`, to run on `threads` threads. `threshold` replaces the model's own."""
        manifest = Manifest.read(folder)
        default = manifest.calibration.threshold
        if threshold is not None:
            calibration = replace(manifest.calibration, threshold=threshold)
            manifest = replace(manifest, calibration=calibration)
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        spelling = manifest.vocabulary, manifest.schema.base_language
        encoder = PieceEncoder(tokenizer, manifest.before, manifest.after, *spelling)
        reviser = open_reviser(folder, manifest.backend, manifest.labels, threads)
        scope = None
        if manifest.has_scope_index:
            sentences = open_sentence_encoder(folder, manifest, encoder, reviser, threads)
            # A caller who lowers the threshold wants the scope check to let more through too.
            asked = manifest.calibration.threshold
            strictness = asked / default if asked < default else float(threshold != 0)
            scope = Scope(sentences, ScopeIndex.read(folder / SCOPE), strictness)
        return cls(
            manifest,
            encoder,
            reviser,
            FirstPassSession(folder / FIRST_PASS) if manifest.streaming.window else None,
            IntentCentroids.read(folder / CENTROIDS) if manifest.calibration.scope else None,
            scope,
            Memorised.read(folder / MEMORISED) if manifest.has_memorised else None,
        )

    def with_lists(self, lists: Mapping[str, object]) -> "Model":
        """A model that shares these networks, with `lists` in place of the named slots' own."""
        other = copy(self)
        other.builder = copy(self.builder)
        other.builder.values = self.builder.values.with_lists(lists)
        return other

    def prepare(self, text: str, now: datetime, start: int = 0) -> PreparedText:
        """Check `text`, split it into words and match the lists. `now` is the clock for dates.

        The words before the character `start` are left out.
        """
        return self.builder.prepare(text, self._words(text, start), now)

    def _words(self, text: str, start: int) -> list[Word]:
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
        words = split_words(text, start)
        return words if start or is_speech(words) else []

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

    def revise_batch(self, texts: Sequence[Sequence[Pieces]]) -> list[Revision]:
        """What `revise` gives for each of these finished `texts`."""
        if not (all(texts) and isinstance(self._reviser, ReviserSession)):
            return [self.revise(pieces, finished=True) for pieces in texts]
        outputs = self._reviser.read([self.encoder.sequence(pieces, True) for pieces in texts])
        return [Revision.of(output, self.manifest.labels) for output in outputs]


def open_reviser(folder: Path, backend: str, labels: Labels, threads: int) -> Reviser:
    """Load the reviser in `folder` with the `backend` that it was saved for."""
    if backend == "onnx":
        return ReviserSession(folder / REVISER, threads)
    need_extra("torch")
    from midword.runtime.backends.torch import TorchSession

    return TorchSession(FileSnapshot.at(folder / HEADS), labels)


def open_sentence_encoder(
    folder: Path, manifest: Manifest, encoder: PieceEncoder, reviser: Reviser, threads: int
) -> SentenceEncoder:
    """Load the untrained backbone in `folder`, which shares weights with the `reviser`."""
    assert isinstance(reviser, ReviserSession)
    session = SentenceEncoderSession(folder / SENTENCE_ENCODER, threads, reviser)
    return SentenceEncoder(session, encoder, manifest.max_tokens)


def _too_long(length: int, limit: int, unit: str) -> TooLongError:
    return TooLongError(
        f"The text has {length:,} {unit}, and the model reads at most {limit:,}. "
        "Split it into shorter utterances."
    )
