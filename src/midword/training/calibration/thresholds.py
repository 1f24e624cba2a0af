"""The settings that are chosen on dev data: decoding costs, the threshold τ, and stability."""

import logging
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example, forms
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import Decoding, Streaming
from midword.runtime.model import Model
from midword.runtime.streaming.incremental import IncrementalState, Policy
from midword.training.calibration.word_metrics import gold_labels, is_right, same_slots, word_labels
from midword.training.context import Context
from midword.training.data.batches import Encoded

log = logging.getLogger("midword")

_COSTS = (0.0, 1.0, 2.0, 4.0, 8.0)
_TURNS = 300
_TAUS = (0.5, 0.3, 0.18, 0.12, 0.08, 0.05, 0.03, 0.015, 0.007)
_PREFIX_LOSS = 0.005  # the share of right prefixes that τ may give up against restarting
# Real speech is noisier than dev data, so a few calls are kept even where dev does not need them.
_FEWEST_CALLS, _MOST_CALLS = 0.06, 0.22
_STABLE_SCORES = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98)
_STANDING = 0.99  # the share of stable frames that must stand


def varied_dev(context: Context, dev: Augmenter, count: int) -> list[Example]:
    """Dev examples joined and misheard as in use; with plain ones alone, no split ever pays."""
    if context.held_out:
        settings = context.augment(compose=0.5, swap=0, novel=0, other=0, noise=0.2)
    else:  # the model knows these by heart, so only changed ones can show where it is unsure
        settings = context.augment(compose=0.5, swap=1, novel=1, other=0, noise=0.8)
    drawn = islice(context.vary(dev, settings, Random(0)), count)
    length, encode = context.batcher.encoder.length, context.batcher.encode
    return [each for each in drawn if length(encode(each).pieces) <= context.max_tokens]


def tune_decoding(context: Context, items: Sequence[Encoded], rows: Sequence[LogProbs]) -> Decoding:
    labels = context.labels

    def right(settings: Decoding) -> int:
        decode = Decoder(labels, settings).decode
        pairs = zip(items, rows, strict=True)
        return sum(is_right(decode(scores), item, labels) for item, scores in pairs)

    best = context.decoding
    if best.whole:
        # BMLM has no preference, and a corpus without intents nothing to prefer.
        return replace(best, foreign_slot_cost=0)
    # `max` keeps the first of equals, so a setting has to beat the default.
    # On examples that the model knows by heart a high cost loses nothing; on new ones it merges
    # commands.
    if context.held_out:
        best = max([best, *(replace(best, frame_cost=cost) for cost in _COSTS)], key=right)
    best = max([best, *(replace(best, foreign_slot_cost=cost) for cost in _COSTS)], key=right)
    return max([best, *(replace(best, repeat_cost=cost) for cost in _COSTS)], key=right)


def tune_streaming(context: Context, model: Model, examples: Sequence[Example]) -> Streaming:
    settings, first_pass = model.manifest.streaming, context.config.first_pass
    if context.decoding.whole and (first_pass is None or first_pass.tau is not None):
        return settings  # one span is never stable early, so there is nothing to choose
    turns = [(forms(example), context.batcher.encode(example)) for example in examples[:_TURNS]]
    run = _Run(model, turns, None if first_pass and first_pass.tau is not None else "restart")
    if first_pass and first_pass.tau is None:
        reference = run.right
        # The fewest calls that do about as well as restarting, within a budget of calls.
        for tau in _TAUS:
            trial = _Run(model, turns, "tapir", tau)
            if trial.call_rate > _MOST_CALLS and tau != _TAUS[0]:
                break
            run, settings = trial, replace(settings, tau=tau)
            if trial.right >= reference - _PREFIX_LOSS and trial.call_rate >= _FEWEST_CALLS:
                break
        log.info("Streams call the reviser on %.0f%% of dev words.", 100 * run.call_rate)
    for score in _STABLE_SCORES:
        marked = [stood for best, stood in run.candidates if best >= score]
        if sum(marked) >= _STANDING * len(marked):
            break
    return replace(settings, stable_score=score)


class _Run:
    """Streams the turns, a word at a time."""

    def __init__(
        self,
        model: Model,
        turns: Sequence[tuple[list[str], Encoded]],
        policy: Policy | None,
        tau: float | None = None,
    ) -> None:
        self.right = 0.0  # the share of prefixes whose slots are the gold ones
        self.candidates: list[tuple[float, bool]] = []  # a command's best score; whether it stood
        trained_delay = model.manifest.streaming.delay
        state, calls = IncrementalState(model, policy, tau, trained_delay), 0
        for words, item in turns:
            state.clear()
            gold = gold_labels(item)
            live: dict[Hashable, float] = {}
            for length in range(1, len(words) + 1):
                calls += state.read(words[:length])
                slots = len(model.manifest.labels.slots)
                shown = word_labels(state.commands, len(state.rows), slots)
                self.right += same_slots(shown, gold) / len(words) / len(turns)
                live = self._follow(state, live)
            state.finish()
            final = {command.meaning for command in state.commands}
            self.candidates += [(best, meaning in final) for meaning, best in live.items()]
        self.call_rate = calls / sum(len(words) for words, _ in turns)

    def _follow(
        self, state: IncrementalState, live: dict[Hashable, float]
    ) -> dict[Hashable, float]:
        now: dict[Hashable, float] = {
            command.meaning: max(score, live.get(command.meaning, 0))
            for command, score in zip(state.commands, state.settled(), strict=True)
        }
        self.candidates += [(best, False) for meaning, best in live.items() if meaning not in now]
        return now
