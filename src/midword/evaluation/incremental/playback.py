"""Feed a text to a stream word by word, and keep what it answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Protocol

from midword.evaluation.incremental.charts import Chart, Row
from midword.text.words import Word, split_words
from midword.utterance import Update, Utterance

# Gives a label for each word of an utterance: `slot_tags` or `frame_labels`.
Labeller = Callable[[Utterance, Sequence[Word]], Row]


class StreamLike(Protocol):
    """What scoring needs of a `Stream`, so that evaluation need not import the runtime."""

    @property
    def delay(self) -> int:
        """How many of the newest words have no label yet."""

    def update(self, text: str, /) -> Update:
        """The result so far, given `text`, all that has been heard."""

    def finish(self) -> Update:
        """End the turn, and give its result."""


@dataclass(frozen=True)
class Playback:
    """One turn: an update for each word, then the finished result."""

    words: list[Word]
    delay: int  # the stream's, in words
    updates: list[Update]
    final: Update
    word_ms: list[float]  # the time of each update
    finish_ms: float

    def shown(self, label: Labeller) -> Chart:
        """The labels on show after each word, as `label` reads them from each update.

        The first `delay` rows are empty.
        """
        return [
            label(update, self.words)[: max(0, heard - self.delay)]
            for heard, update in enumerate(self.updates, 1)
        ]

    def chart(self, shown: Chart, final: Row) -> Chart:
        """The turn's chart: a row of 1 label, then of 2, up to one for every word.

        `shown` is what `shown()` gave, and `final` the finished result's labels. The last row, and
        any that the delay kept from being shown, are prefixes of `final`.
        """
        rows = shown[self.delay :][: len(final) - 1]
        return [*rows, *(final[:length] for length in range(len(rows) + 1, len(final) + 1))]


def play(text: str, stream: StreamLike) -> Playback:
    """Give `text` to the new `stream` a word at a time, finish the turn, and time each call."""
    words = split_words(text)
    updates, word_ms = [], []
    for word in words:
        # The last update takes the whole text, so that closing punctuation is not lost.
        heard = text if word is words[-1] else text[: word.end]
        began = perf_counter()
        update = stream.update(heard)
        word_ms.append(1000 * (perf_counter() - began))
        updates.append(update)
    began = perf_counter()
    final = stream.finish()
    finish_ms = 1000 * (perf_counter() - began)
    return Playback(words, stream.delay, updates, final, word_ms, finish_ms)
