"""The object that `midword.load` returns."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import numpy as np

from midword.errors import MidwordError
from midword.runtime.backends.batches import map_batches
from midword.runtime.backends.threads import useful_threads
from midword.runtime.dialogue import DialogueConstraints, Expected
from midword.runtime.frames import PreparedText, clock
from midword.runtime.interpretation.interpreter import Decoded, interpret
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import Manifest
from midword.runtime.model import Model, Revision
from midword.runtime.streaming.incremental import IncrementalState, Policy
from midword.runtime.streaming.stream import Stream
from midword.runtime.subwords import Pieces
from midword.utterance import Utterance
from midword.values import SlotValues

T = TypeVar("T")
_HELD_TEXTS = 1024  # at once: enough to fill batches of equal length, and few enough for memory


class _Text(NamedTuple):
    """A text that is ready for the reviser."""

    prepared: PreparedText
    pieces: list[Pieces]


class Parser:
    """Turns text into frames. One parser can serve any number of threads and streams.

    It can be pickled, to send it to other processes or machines.
    """

    def __init__(self, model: Model, threads: int | None = None) -> None:
        """`threads` is how many `parse_many` may use, by default as many as are of use."""
        self._model, self._threads = model, threads

    @property
    def language(self) -> str:
        """The language of the model's examples."""
        return self._model.manifest.schema.base_language

    @property
    def intents(self) -> tuple[str, ...]:
        """The names of the intents that the model knows."""
        return tuple(name for name in self._model.manifest.labels.intents if name is not None)

    @property
    def manifest(self) -> Manifest:
        """What the model folder says of itself: for midword's own adapters, and free to change."""
        return self._model.manifest

    @property
    def lists(self) -> Mapping[str, Collection[str]]:
        """The entries of each slot that has a list, those of `with_values` included."""
        return self._model.builder.values.lists

    @property
    def values(self) -> SlotValues:
        """What resolves the slots' words: for midword's own adapters, and free to change."""
        return self._model.builder.values

    @property
    def threshold(self) -> float:
        """Frames of a lower confidence are left out."""
        return self._model.manifest.calibration.threshold

    def parse(
        self,
        text: str,
        *,
        expect: Expected | None = None,
        intents: Iterable[str] | None = None,
        now: datetime | None = None,
    ) -> Utterance:
        """Find the commands in a finished text.

        `expect` is the (intent, slot) that was just asked for, so that a bare value gives a frame.
        Commands other than `intents` give none. `now` is the clock that dates and times are read
        against, with its time zone.
        """
        return self._parse(text, DialogueConstraints(self._model, expect, intents), clock(now))[0]

    def parse_ranked(
        self, text: str, *, now: datetime | None = None
    ) -> tuple[Utterance, list[tuple[str, float]]]:
        """`parse`, and every intent with the network's probability, the likeliest first."""
        result, rows = self._parse(text, DialogueConstraints(self._model, None, None), clock(now))
        labels = self._model.manifest.labels
        probabilities = np.exp(rows[:, labels.groups.intent]).mean(0).tolist() if len(rows) else []
        ranked = [
            (name, probability)
            for name, probability in zip(labels.intents, probabilities, strict=False)
            if name
        ]
        return result, sorted(ranked, key=lambda pair: -pair[1])

    def _parse(
        self, text: str, constraints: DialogueConstraints, now: datetime
    ) -> tuple[Utterance, LogProbs]:
        prepared, pieces = self._prepare(text, now)
        revision = self._model.revise(pieces, finished=True)
        return self._interpret(prepared, revision, constraints), revision.rows

    def _prepare(self, text: str, now: datetime | None) -> _Text:
        model = self._model
        prepared = model.prepare(text, clock(now))
        pieces = model.encoder.split([word.form for word in prepared.words])
        model.check_length(pieces)
        return _Text(prepared, pieces)

    def _interpret(
        self, prepared: PreparedText, revision: Revision, constraints: DialogueConstraints
    ) -> Utterance:
        model, (rows, states) = self._model, revision
        decoded = Decoded(rows, states, model.decoder.decode(rows, prepared.hints, states))
        commands, unparsed, *_ = interpret(model, prepared, decoded, constraints)
        frames = [frame for each in commands for frame in model.builder.build(prepared, each)]
        return Utterance(prepared.text, tuple(frames), unparsed)

    def parse_many(
        self,
        texts: Iterable[str],
        *,
        expect: Expected | None = None,
        intents: Iterable[str] | None = None,
        now: datetime | None = None,
    ) -> list[Utterance]:
        """`parse` each of `texts`, with the same options and the same clock, but sooner."""
        if isinstance(texts, str):
            raise MidwordError("`parse_many` takes a list of texts. Use `parse` for one.")
        results, now = [], clock(now)
        for result in self.parse_each(((t, now) for t in texts), expect=expect, intents=intents):
            if isinstance(result, MidwordError):
                raise result
            results.append(result)
        return results

    def parse_each(
        self,
        texts: Iterable[tuple[str, datetime | None]],
        *,
        expect: Expected | None = None,
        intents: Iterable[str] | None = None,
    ) -> Iterator[Utterance | MidwordError]:
        """`parse_many` for midword's own adapters, and free to change.

        Each of the `texts` comes with its `now`. One that is refused gives its error as its result.
        """
        work = partial(self._parse_batch, DialogueConstraints(self._model, expect, intents))
        # torch has threads of its own, or a GPU.
        threads = (self._threads or useful_threads()) if self.manifest.backend == "onnx" else 1
        waiting, length = iter(texts), self._model.encoder.length
        while held := [_attempt(self._prepare, *each) for each in islice(waiting, _HELD_TEXTS)]:
            ready = [each for each in held if isinstance(each, _Text)]
            results = iter(map_batches(work, ready, lambda each: length(each.pieces), threads))
            yield from (next(results) if isinstance(each, _Text) else each for each in held)

    def _parse_batch(
        self, constraints: DialogueConstraints, texts: list[_Text]
    ) -> list[Utterance | MidwordError]:
        revisions = self._model.revise_batch([each.pieces for each in texts])
        return [
            _attempt(self._interpret, each.prepared, revision, constraints)
            for each, revision in zip(texts, revisions, strict=True)
        ]

    def with_values(self, /, **lists: Iterable[str] | Mapping[str, Iterable[str]]) -> "Parser":
        """A parser with the same weights and these lists in place of the named slots' own.

        Each is a list of entries, or a dict from each entry to its synonyms.
        """
        return Parser(self._model.with_lists(lists), self._threads)

    def stream(
        self,
        *,
        policy: Policy | None = None,
        tau: float | None = None,
        delay: int | None = None,
        expect: Expected | None = None,
        intents: Iterable[str] | None = None,
        now: datetime | None = None,
    ) -> Stream:
        """Open a stream for one speaker.

        `policy` is "tapir", or "restart" to call the reviser at every word. A lower `tau` revises
        more often. `delay` holds back that many of the newest words. Each defaults to the model's.
        The other options are those of `parse`.
        """
        model = self._model
        return Stream(
            model,
            IncrementalState(model, policy, tau, delay),
            DialogueConstraints(model, expect, intents),
            now,
        )


def _attempt(work: Callable[..., T], *arguments: Any) -> T | MidwordError:
    try:
        return work(*arguments)
    except MidwordError as error:
        return error
