"""Feed a text to a stream word by word, and keep what it answered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Protocol

from midword.evaluation.incremental.charts import Chart, Row
from midword.text.words import Word, split_words
from midword.utterance import Update, Utterance

Labeller = Callable[[Utterance, Sequence[Word]], Row]


class StreamLike(Protocol):
    @property
    def delay(self) -> int:
        """How many of the newest words have no label yet."""

    def update(self, text: str, /) -> Update: ...

    def finish(self) -> Update: ...


@dataclass(frozen=True)
class Playback:
    """One turn: an update for each word, then the finished result."""

    words: list[Word]
    delay: int
    updates: list[Update]
    final: Update
    word_ms: list[float]
    finish_ms: float

    def shown(self, label: Labeller) -> Chart:
        """The labels on show after each word. The first `delay` rows are empty."""
        return [
            label(update, self.words)[: max(0, heard - self.delay)]
            for heard, update in enumerate(self.updates, 1)
        ]

    def chart(self, shown: Chart, final: Row) -> Chart:
        """Rows of 1 to n labels. The last, and those that the delay held back, are the result's."""
        rows = shown[self.delay :][: len(final) - 1]
        return [*rows, *(final[:length] for length in range(len(rows) + 1, len(final) + 1))]


def play(text: str, stream: StreamLike) -> Playback:
    words = split_words(text)
    updates, word_ms = [], []
    for word in words:
        heard = text if word is words[-1] else text[: word.end]
        began = perf_counter()
        update = stream.update(heard)
        word_ms.append(1000 * (perf_counter() - began))
        updates.append(update)
    began = perf_counter()
    final = stream.finish()
    finish_ms = 1000 * (perf_counter() - began)
    return Playback(words, stream.delay, updates, final, word_ms, finish_ms)
