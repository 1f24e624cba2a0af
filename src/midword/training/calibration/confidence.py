"""Fitting confidence, and the threshold, on examples that the reviser has not trained on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from midword.augment.augmenter import Augmenter
from midword.augment.example import Example
from midword.runtime.decoding.confidence import ConfidenceModel, IntentCentroids, log_odds, logistic
from midword.runtime.decoding.decoder import Command, Decoder
from midword.runtime.manifest import Calibration, Decoding, Logistic
from midword.runtime.model import Revision
from midword.training.calibration.word_metrics import gold_labels, word_labels
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.models.tagger import Tagger

_NOISY_SHARE = 0.2
_CENTRE_DRAWS = 400, 12  # in all, and for each intent
_SHRINKAGE = 1.0  # of the mean variance, added to each direction's
# Networks tuned on little data are about this much too sure. A few examples move a curve little.
_USUAL = Calibration(
    intent=Logistic(0.7, 0.3), all_slots=Logistic(0.5, -0.5), slot=Logistic(0.5, -0.1)
)
_PRIOR = 40.0, 5.0  # how firmly the slope and the offset are held there
_MARGIN = 0.35  # this and the steepness are in log distance
_STEEPNESS = 14.0
_WITHIN = 0.95  # the least share of held-out commands that is inside the edge of scope
_LEAST_CHANCE = 0.25  # of scope and intent, for a frame whose slots are as sure as ...
_DOUBTFUL = 0.02  # ... this quantile of the held-out commands'


class HeldOutPredictions(NamedTuple):
    """Held-out examples as the reviser read them, and its centres at that time."""

    items: list[Encoded]
    revisions: list[Revision]
    centroids: IntentCentroids | None


class _Outcome(NamedTuple):
    command: Command
    intents: list[bool]  # whether each is right
    slots: bool
    slot_spans: list[bool]


def predict_holdout(
    context: Context, reviser: Tagger, taught: Augmenter, held: Sequence[Example]
) -> HeldOutPredictions:
    """Read the held-out examples as they are, and some with noise: users' speech has both."""
    settings = context.augment(compose=0, swap=0, novel=0, other=0, noise=1)
    varied = context.vary(taught.of(held), settings, Random(0))
    items = context.fitting([*held, *islice(varied, int(_NOISY_SHARE * len(held)))])
    revisions = reviser.revise(items, context.batcher, context.machine)
    return HeldOutPredictions(items, revisions, find_centroids(context, reviser, taught))


def find_centroids(context: Context, reviser: Tagger, source: Augmenter) -> IntentCentroids | None:
    """From commands varied as in training, and a few plain ones so that no intent is left out."""
    settings = context.augment(other=0)
    if context.slots_only or settings is None:
        return None
    intents = len(context.labels.intents)
    count = _CENTRE_DRAWS[0] + _CENTRE_DRAWS[1] * intents
    drawn = [*islice(context.vary(source, settings, Random(0)), count), *source.samples()]
    items = context.fitting(drawn)
    members: list[list[np.ndarray]] = [[] for _ in range(intents)]
    revisions = reviser.revise(items, context.batcher, context.machine)
    for item, (_, states) in zip(items, revisions, strict=True):
        for start, end, own in item.commands:
            for intent in own:
                members[intent].append(states[start:end])
    words = [np.concatenate(own, dtype=np.float32) for own in members]
    means = np.array([own.mean(0) for own in words])
    spread = np.concatenate([own - mean for own, mean in zip(words, means, strict=True)])
    variances, directions = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening = directions / np.sqrt(variances + _SHRINKAGE * variances.mean() + 1e-6)
    return IntentCentroids(np.concatenate([whitening, means @ whitening]).astype(np.float16))


def calibrate(
    context: Context,
    holdout: HeldOutPredictions,
    decoding: Decoding,
    centroids: IntentCentroids | None,
) -> Calibration:
    """`centres` are the finished reviser's, which may have learned more since the sitting."""
    decoder = Decoder(context.labels, decoding, ConfidenceModel(centroids=holdout.centroids))
    outcomes = [
        _outcome(command, item, len(context.labels.slots))
        for item, (rows, states) in zip(holdout.items, holdout.revisions, strict=True)
        for command in decoder.decode(rows, (), states)
    ]
    frames = [
        (evidence, right or context.slots_only, each.slots)
        for each in outcomes
        for evidence, right in zip(each.command.evidence, each.intents, strict=True)
    ]
    understood = [evidence for evidence, right, _ in frames if right]
    slot_spans = [
        (slot_span.confidence, right)
        for each in outcomes
        for slot_span, right in zip(each.command.slots, each.slot_spans, strict=True)
    ]
    calibration = Calibration(
        _fit([(evidence.intent or 0, right) for evidence, right, _ in frames], _USUAL.intent),
        _fit([(each.slots, slots) for each, right, slots in frames if right], _USUAL.all_slots),
        _fit(slot_spans, _USUAL.slot),
    )
    distances = [each.distance for each in understood if each.distance is not None]
    if not distances or centroids is None or holdout.centroids is None:
        return calibration
    # Speech that is out of scope lies about as far from an intent as the next intent does.
    reach = float(np.quantile(distances, _WITHIN))
    if len(context.labels.intents) > 1:
        reach = centroids.spacing() + max(_MARGIN, reach - holdout.centroids.spacing())
    scope = Logistic(-_STEEPNESS, round(_STEEPNESS * reach, 4))
    # Doubt about slots alone must not cost a command its frame.
    probabilities = [logistic(calibration.all_slots, log_odds(each.slots)) for each in understood]
    threshold = _LEAST_CHANCE * float(np.quantile(probabilities, _DOUBTFUL))
    return replace(calibration, scope=scope, threshold=round(threshold, 3))


def _outcome(command: Command, item: Encoded, slots: int) -> _Outcome:
    """A command is held against the gold one that it shares most words with."""
    start, end, intents = max(
        item.commands or [(0, 0, [])],
        key=lambda gold: min(gold[1], command.end) - max(gold[0], command.start),
    )
    meets = start < command.end and command.start < end
    found = [tag for tag, _ in word_labels([command], len(item.slots), slots)]
    gold = [tag for tag, _ in gold_labels(item)] + [0]
    return _Outcome(
        command,
        [meets and intent in intents for intent in command.intents],
        found == [tag if start <= word < end else 0 for word, tag in enumerate(item.slots)],
        [found[a:b] == gold[a:b] and gold[b] <= slots for _, a, b, _ in command.slots],
    )


def _fit(outcomes: Sequence[tuple[float, bool]], usual: Logistic) -> Logistic:
    """Platt scaling: logistic regression of being right on the network's own log-odds."""
    odds = np.array([log_odds(probability) for probability, _ in outcomes])
    signs = np.array([1 if right else -1 for _, right in outcomes])

    def loss(curve: np.ndarray) -> float:
        misfit = np.logaddexp(0, -signs * (curve[0] * odds + curve[1])).sum()
        return float(misfit + np.dot(_PRIOR, (curve - usual) ** 2) / 2)

    # A falling curve would rank the doubtful frames first.
    slope, offset = minimize(loss, usual, bounds=[(0.05, None), (None, None)]).x
    return Logistic(round(float(slope), 4), round(float(offset), 4))
