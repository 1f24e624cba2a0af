"""The settings that are chosen on dev data: decoding costs, the threshold τ, and stability."""

import logging
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from midword.augment.example import Example, forms
from midword.runtime.backends.onnx import FirstPassSession
from midword.runtime.decoding.confidence import IntentCentroids
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import FIRST_PASS, Decoding, Manifest, Streaming
from midword.runtime.model import Model
from midword.runtime.streaming.incremental import IncrementalState, Policy
from midword.training.calibration.word_metrics import sentence_accuracy, slots_right
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.models.predictor import Predictor

log = logging.getLogger("midword")

_COSTS = (0.0, 1.0, 2.0, 4.0, 8.0)  # nats; tried for each decoding cost
_TURNS = 300  # streamed for each τ that is tried, which bounds the time
_TURNS_WITHOUT_DEV = 120  # altered training examples are only a rough guide to τ
# From the fewest reviser calls to the most.
_TAUS = (0.5, 0.3, 0.18, 0.12, 0.08, 0.05, 0.03, 0.015, 0.007)
_PREFIX_LOSS = 0.005  # the share of right prefixes that τ may give up against restarting
# Real speech is noisier than dev data, so a few calls are kept even where dev does not need them.
_FEWEST_CALLS, _MOST_CALLS = 0.06, 0.22  # shares of the words
_STABLE_SCORES = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)  # the lowest that is safe is taken
_STANDING = 0.99  # the share of stable frames that must stand


class StreamResults(NamedTuple):
    """How a way of streaming did on some turns."""

    prefix_accuracy: float  # the share of prefixes whose slots are the gold ones
    call_rate: float  # reviser calls for each word
    commands: list[tuple[float, bool]]  # each one's best stability score, and whether it stood


def augment_dev(context: Context) -> list[Example]:
    """Dev examples joined and misheard as in use. Plain ones never reward splitting a text."""
    policy, sampler = context.policy, context.sampler.of(context.dev)
    if context.has_dev_split:
        settings = policy.settings(compose=0.5, swap=0, novel=0, other=0, noise=0.2)
    else:  # the model knows these by heart, so only changed ones can show where it is unsure
        settings = policy.settings(compose=0.5, swap=1, novel=1, other=0, noise=0.8)
    drawn = islice(sampler.examples(settings, Random(0)), len(context.dev))
    return [each for each in drawn if sampler.fits(context.batcher.encode(each))]


def tune_decoding(context: Context, items: Sequence[Encoded], rows: Sequence[LogProbs]) -> Decoding:
    """The costs, tuned one at a time, that get most `items` right from the reviser's `rows`."""

    def accuracy(settings: Decoding) -> float:
        return sentence_accuracy(items, rows, context.labels, settings)

    best = context.decoding
    if best.whole:
        # BMLM has no preference, and a corpus without intents nothing to prefer.
        return replace(best, foreign_slot_cost=0)
    # `max` keeps the first of equals, so a setting has to beat the default.
    # The frame cost needs a real dev split: on examples that the model knows by heart a high cost
    # loses nothing, but on new ones it merges commands.
    if context.has_dev_split:
        best = max([best, *(replace(best, frame_cost=cost) for cost in _COSTS)], key=accuracy)
    best = max([best, *(replace(best, foreign_slot_cost=cost) for cost in _COSTS)], key=accuracy)
    return max([best, *(replace(best, repeat_cost=cost) for cost in _COSTS)], key=accuracy)


def tune_streaming(
    context: Context,
    manifest: Manifest,
    reviser: Predictor,
    centroids: IntentCentroids | None,
    folder: Path,
    examples: Sequence[Example],
) -> Streaming:
    """The `manifest`'s streaming settings, with τ and stability tuned on `examples`.

    They are streamed through the `reviser`, its `centroids`, and any first pass in `folder`.
    """
    settings, first_pass = manifest.streaming, context.config.first_pass
    if context.decoding.whole and (first_pass is None or first_pass.tau is not None):
        return settings  # one span is never stable early, so there is nothing to choose
    turns = [(forms(example), context.batcher.encode(example)) for example in examples[:_TURNS]]
    searches = first_pass is not None and first_pass.tau is None
    trial = turns[:_TURNS_WITHOUT_DEV] if searches and not context.has_dev_split else turns
    restarts = searches or first_pass is None
    items = [item for _, item in trial] if restarts else []
    remembered = reviser.for_streams(items, finished=not settings.marks_prefixes)
    step = FirstPassSession(folder / FIRST_PASS) if first_pass else None
    model = Model(manifest, reviser.encoder, remembered, step, centroids)
    chosen = simulate_streams(model, trial, "restart" if restarts else None)
    commands = chosen.commands
    if searches:
        tau, chosen = _choose_tau(model, trial, chosen.prefix_accuracy)
        log.info("Streams call the reviser on %.0f%% of dev words.", 100 * chosen.call_rate)
        settings, commands = replace(settings, tau=tau), chosen.commands
        if rest := turns[len(trial) :]:  # a stable frame may be acted on, so its bar needs them all
            commands += simulate_streams(model, rest, "tapir", tau).commands
    for score in _STABLE_SCORES:
        marked = [stood for best, stood in commands if best >= score]
        if sum(marked) >= _STANDING * len(marked):
            break
    return replace(settings, stable_score=score)


def _choose_tau(
    model: Model, turns: Sequence[tuple[list[str], Encoded]], reference: float
) -> tuple[float, StreamResults]:
    """The τ with the fewest calls that nears the `reference` accuracy, within a budget of calls."""
    for tau in _TAUS:
        tried = simulate_streams(model, turns, "tapir", tau)
        if tried.call_rate > _MOST_CALLS and tau != _TAUS[0]:
            break
        chosen = tau, tried
        if tried.prefix_accuracy >= reference - _PREFIX_LOSS and tried.call_rate >= _FEWEST_CALLS:
            break
    return chosen


def simulate_streams(
    model: Model,
    turns: Sequence[tuple[list[str], Encoded]],
    policy: Policy | None,
    tau: float | None = None,
) -> StreamResults:
    """Stream `turns` (words and their gold labels) a word at a time, by `policy` and `tau`."""
    labels = model.manifest.labels
    state = IncrementalState(model, policy, tau, model.manifest.streaming.delay)
    accuracy, calls, commands = 0.0, 0, list[tuple[float, bool]]()
    for words, item in turns:
        state.clear()
        live: dict[Hashable, float] = {}  # the best score so far of each command now shown
        for length in range(1, len(words) + 1):
            calls += state.read(words[:length])
            right = slots_right(state.commands, item.slots[: len(state.rows)], labels)
            accuracy += right / len(words) / len(turns)
            shown: dict[Hashable, float] = {
                command.meaning: max(score, live.get(command.meaning, 0))
                for command, score in zip(state.commands, state.settled(), strict=True)
            }
            commands += [(best, False) for meaning, best in live.items() if meaning not in shown]
            live = shown
        state.finish()
        final = {command.meaning for command in state.commands}
        commands += [(best, meaning in final) for meaning, best in live.items()]
    return StreamResults(accuracy, calls / sum(len(words) for words, _ in turns), commands)
