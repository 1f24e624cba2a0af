"""The object that `midword.load` returns."""

from collections.abc import Iterable

from midword.errors import MidwordError
from midword.runtime.incremental import Policy, Reading
from midword.runtime.model import Model
from midword.runtime.stream import Stream
from midword.utterance import Utterance


class Parser:
    """Turns text into frames. One parser can serve any number of threads and streams."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def parse(self, text: str) -> Utterance:
        model = self._model
        words = model.words(text)
        pieces = model.encoder.split([word.form for word in words])
        model.check_length(pieces)
        rows = model.revise(pieces, finished=True)
        commands = model.decoder.decode(rows)
        frames = [frame for each in commands for frame in model.builder.build(text, words, each)]
        return Utterance(text, tuple(frames), model.unparsed(words, rows, commands))

    def parse_many(self, texts: Iterable[str]) -> list[Utterance]:
        if isinstance(texts, str):
            raise MidwordError("`parse_many` takes a list of texts. Use `parse` for one.")
        return [self.parse(text) for text in texts]

    def stream(
        self, *, policy: Policy | None = None, tau: float | None = None, delay: int | None = None
    ) -> Stream:
        """Open a stream for one speaker.

        `policy` is "tapir", or "restart" to call the reviser at every word. A lower `tau` revises
        more often. `delay` holds back that many of the newest words. Each defaults to the model's.
        """
        return Stream(self._model, Reading(self._model, policy, tau, delay))
