"""The object that `midword.load` returns."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from midword.errors import MidwordError
from midword.runtime.frames import clock
from midword.runtime.incremental import Policy, Reading
from midword.runtime.model import Model
from midword.runtime.stream import Stream
from midword.utterance import Utterance


class Parser:
    """Turns text into frames. One parser can serve any number of threads and streams."""

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def language(self) -> str:
        return self._model.manifest.schema.base_language

    def parse(self, text: str, *, now: datetime | None = None) -> Utterance:
        """`now` is the clock that dates and times are read against, with its time zone."""
        model = self._model
        heard = model.hear(text, clock(now))
        pieces = model.encoder.split([word.form for word in heard.words])
        model.check_length(pieces)
        rows = model.revise(pieces, finished=True)
        commands = model.decoder.decode(rows, heard.hints)
        frames = [frame for each in commands for frame in model.builder.build(heard, each)]
        return Utterance(text, tuple(frames), model.unparsed(heard.words, rows, commands))

    def parse_many(self, texts: Iterable[str], *, now: datetime | None = None) -> list[Utterance]:
        if isinstance(texts, str):
            raise MidwordError("`parse_many` takes a list of texts. Use `parse` for one.")
        now = clock(now)
        return [self.parse(text, now=now) for text in texts]

    def with_values(self, /, **lists: Iterable[str] | Mapping[str, Iterable[str]]) -> "Parser":
        """A parser with the same weights and these lists in place of the named slots' own.

        Each is a list of entries, or a dict from each entry to its synonyms.
        """
        return Parser(self._model.with_lists(lists))

    def stream(
        self,
        *,
        policy: Policy | None = None,
        tau: float | None = None,
        delay: int | None = None,
        now: datetime | None = None,
    ) -> Stream:
        """Open a stream for one speaker.

        `policy` is "tapir", or "restart" to call the reviser at every word. A lower `tau` revises
        more often. `delay` holds back that many of the newest words. Each defaults to the model's.
        """
        return Stream(self._model, Reading(self._model, policy, tau, delay), now)
