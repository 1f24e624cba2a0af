"""Run a model over test rows: as written, under noise or word by word, and write the report."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from midword import corpus
from midword.augment.robustness import noisy_copies
from midword.corpus.loading import Paths
from midword.corpus.syntax.messages import log, quote
from midword.errors import MidwordError, TooLongError
from midword.evaluation import Scores, StreamLike, StreamScores, score, score_stream
from midword.evaluation.analysis import errors
from midword.evaluation.html import render_report
from midword.evaluation.incremental.playback import Playback, play
from midword.evaluation.outcomes.gold import Resolver
from midword.evaluation.outcomes.verdicts import Verdict
from midword.evaluation.scores import Totals, judge_all
from midword.labelled import LabelledUtterance, labelled
from midword.runtime.frames import mark_lists
from midword.runtime.parser import Parser
from midword.schema import IntentSpec, Schema
from midword.text.words import Sentence, split_words
from midword.utterance import Frame, Slot, Utterance
from midword.values import SlotValues


@dataclass(frozen=True)
class Evaluation:
    """Gold rows to judge models on, their files' schema, and the clock of rows without one."""

    rows: Sequence[LabelledUtterance]
    schema: Schema
    now: datetime

    @classmethod
    def of(cls, data: corpus.Corpus, now: datetime) -> "Evaluation":
        return cls(list(map(labelled, data.utterances)), data.schema, now)

    @classmethod
    def read(cls, paths: Paths, now: datetime) -> "Evaluation":
        """The test rows in `paths`, with the clock `now`."""
        data = corpus.read_test(paths)
        if data.unlabelled:
            log.warning(
                f"Rows without 'frames' or 'calls' are not scored: {len(data.unlabelled)}, such as "
                f'{quote(data.unlabelled[0])}. Write "calls": [] for one that asks for nothing.'
            )
        return cls.of(data, now)

    def judge(self, model: Parser | str | os.PathLike[str]) -> list[Verdict]:
        """The verdict on each row, for a `model` that is a parser or a file of predictions."""
        if not isinstance(model, Parser):
            return self.judge_predictions(corpus.read_predictions(model))
        predicted = list(self._parse(model, self.rows))
        return judge_all(self.rows, predicted, self._resolver(model.manifest.schema))

    def judge_predictions(self, predicted: Sequence[Utterance]) -> list[Verdict]:
        """The verdict on each row, given what was `predicted` for it."""
        return judge_all(self.rows, predicted, self._resolver(self.schema))

    def under_noise(self, parser: Parser) -> dict[str, Totals]:
        """The `parser`'s scores on a copy of the rows under each kind of noise."""
        resolve, scores = self._resolver(parser.manifest.schema), {}
        for kind, copies in noisy_copies(self.rows, parser.language).items():
            rows = [
                replace(row, text=copy.text, frames=copy.frames if row.marked else row.frames)
                for row, copy in zip(self.rows, copies, strict=True)
            ]
            predicted = list(self._parse(parser, rows, noisy=True))
            scores[kind] = score(rows, predicted, resolve).totals()
        return scores

    def score_streams(self, parser: Parser, policy: Mapping[str, Any]) -> StreamScores:
        """The scores of the `parser`'s streams, opened with the options in `policy`."""
        streams = (parser.stream(**policy, now=row.now or self.now) for row in self.rows)
        return score_stream(self.rows, streams.__next__, self._resolver(parser.manifest.schema))

    def _parse(
        self, parser: Parser, rows: Sequence[LabelledUtterance], noisy: bool = False
    ) -> Iterator[Utterance]:
        results = parser.parse_each((row.text, row.now or self.now) for row in rows)
        for row, result in zip(rows, results, strict=True):
            if isinstance(result, Utterance):
                yield result
            elif not isinstance(result, TooLongError):
                raise result
            elif noisy:  # the noise made it so, and a refusal counts as no frames
                yield Utterance(row.text)
            else:
                raise TooLongError(f"{row.origin}: {result}")

    def _resolver(self, schema: Schema) -> Resolver:
        values = SlotValues(schema, frozenset(), is_word=lambda _: True)

        def resolve(frame: Frame, row: Utterance) -> Sequence[Slot]:
            sentence = Sentence(row.text, split_words(row.text))
            slots = values.read(frame, sentence, labelled(row).now or self.now)
            return mark_lists(slots, schema.intents.get(frame.intent or "", IntentSpec()), schema)

        return resolve


def charts(
    verdicts: Sequence[Verdict],
    open_stream: Callable[..., StreamLike],
    texts: Sequence[str],
    now: datetime,
) -> list[Playback]:
    """Play `texts` word by word, each to a stream from `open_stream` with the clock `now`.

    Without texts, they are the row of `verdicts` with the most commands, and the first errors.
    """
    busiest = max(verdicts, key=lambda each: len(each.predicted.frames))
    texts = texts or [each.gold.text for each in (busiest, *errors(verdicts)[:2])]
    return [play(text, open_stream(now=now)) for text in dict.fromkeys(texts)]


def check_report_path(path: Path) -> None:
    """Raise unless a report can go to `path`."""
    # The suffix keeps a forgotten argument from putting the page over a data file.
    if path.suffix.lower() not in (".html", ".htm") or not path.parent.is_dir():
        raise MidwordError(f"{path}: name the report FILE.html, in a folder that exists.")


def write_report(
    path: Path, verdicts: Sequence[Verdict], scores: Scores, turns: Sequence[Playback]
) -> None:
    """Write the page about the `verdicts`, their `scores` and the charted `turns` to `path`."""
    try:
        path.write_text(render_report(verdicts, scores, turns), "utf-8", "backslashreplace")
    except OSError as error:
        raise MidwordError(f"Cannot write {path}: {error.strerror}. Choose another file.") from None
