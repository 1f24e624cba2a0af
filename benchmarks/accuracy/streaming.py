"""The learned policy against restarting at every word, with the same exported reviser.

A run that streams calls this. To repeat it, on an idle machine:
python -m benchmarks.accuracy.streaming RUN
"""

import sys
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from benchmarks.common import MODELS, record
from benchmarks.measures import test_sets
from benchmarks.runs import RUNS
from midword import Parser, Utterance, load
from midword.evaluation import score_stream
from midword.evaluation.incremental.labels import slot_tags
from midword.evaluation.incremental.playback import play
from midword.runtime.backends.onnx import ReviserSession
from midword.runtime.manifest import REVISER
from midword.runtime.model import Model
from midword.training.models.word_transformer import MAX_WORDS

POLICIES = ("tapir", "restart")
TAUS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
SAMPLE = 300  # rows, for the curve over τ and for the times
PADDED_SAMPLE = 30  # rows of each set
BLOCK = 20
# The two sentences of Fong and Ong's chart.
CHARTED = ("stansted airport after 11:45", "leave stansted air aftr 11:45")


def scored(parser: Parser, rows: Sequence[Utterance], **policy: Any) -> dict[str, Any]:
    scores = score_stream(rows, partial(parser.stream, **policy))
    return {
        "slot_f1": scores.final.slot_f1,
        "call_rate": scores.call_rate,
        **{key: value for key, value in vars(scores.slots).items() if isinstance(value, float)},
        "frames_edit_overhead": scores.frames.edit_overhead,
        "frames_prefix_accuracy": scores.frames.prefix_accuracy,
        "stability": scores.stability.to_dict(),
        "ms_per_utterance": scores.ms_per_utterance,
    }


def timed(parser: Parser, rows: Sequence[Utterance]) -> dict[str, float]:
    """In turns, so that both policies meet the same changes in the machine's speed."""
    times: dict[str, list[float]] = {policy: [] for policy in POLICIES}
    for start in range(0, len(rows), BLOCK):
        for policy, spent in times.items():
            for row in rows[start : start + BLOCK]:
                turn = play(row.text, parser.stream(policy=policy))
                spent.append(sum(turn.word_ms) + turn.finish_ms)
    return {policy: mean(spent) for policy, spent in times.items()}


def timed_with_padding(folder: Path, rows: Sequence[Utterance]) -> dict[str, float]:
    """As in the reference code, where each call to the reviser reads 200 positions."""
    opened, session = Model.open(folder, threads=1), ReviserSession(folder / REVISER, threads=1)
    # The graph has no mask, so the padded call gives the time and an earlier plain one the answer.
    answer, padding = cache(session), False

    def revise(ids: Sequence[int], starts: Sequence[int]) -> Any:
        if padding:
            session([*ids, *[0] * (MAX_WORDS - len(ids))], starts)
        return answer(tuple(ids), tuple(starts))

    parser = Parser(Model(opened.manifest, opened.encoder, revise, opened.first_pass, None))
    timed(parser, rows)
    padding = True
    return timed(parser, rows)


def chart(parser: Parser, text: str) -> dict[str, Any]:
    turn = play(text, parser.stream())
    rows = [" ".join(row) for row in turn.shown(slot_tags)]
    return {"rows": rows, "revised": [update.revised for update in turn.updates]}


def measure(model: Path, data: Path) -> dict[str, Any]:
    parser, sets = load(model), test_sets([data])
    settings, every = parser.manifest.streaming, [row for rows in sets.values() for row in rows]
    # A model with a delay has the same reviser as the one without, which is the reference.
    policies = POLICIES[:1] if settings.delay else POLICIES
    figures: dict[str, Any] = {
        "tau": settings.tau,
        "sets": {
            name: {policy: scored(parser, rows, policy=policy) for policy in policies}
            for name, rows in sets.items()
        },
    }
    if settings.delay:
        return figures
    sample = Random(0).sample(every, min(len(every), SAMPLE))
    figures["ms_per_utterance"] = timed(parser, sample)
    if len(sets) > 1:
        figures["charts"] = {text: chart(parser, text) for text in CHARTED}
        figures["padded_ms"] = {
            name: timed_with_padding(model, Random(0).sample(rows, min(len(rows), PADDED_SAMPLE)))
            for name, rows in sets.items()
        }
    if settings.revise_at_end:
        figures["curve"] = {str(tau): scored(parser, sample, tau=tau) for tau in TAUS}
        figures["curve_restart"] = scored(parser, sample, policy="restart")
    return figures


if __name__ == "__main__":
    name = sys.argv[1]
    record(f"streaming-{name}", MODELS / name, measure(MODELS / name, RUNS[name].data[0]))
