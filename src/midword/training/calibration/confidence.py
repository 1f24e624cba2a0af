"""Fitting confidence, and the threshold, on examples that the reviser has not trained on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from midword.augment.example import Example
from midword.runtime.decoding.confidence import ConfidenceModel, IntentCentroids, log_odds, logistic
from midword.runtime.decoding.decoder import Decoder
from midword.runtime.manifest import Calibration, Decoding, Logistic
from midword.runtime.model import Revision
from midword.training.calibration.word_metrics import match_command
from midword.training.context import Context
from midword.training.data.batches import Encoded
from midword.training.data.sampler import Sampler
from midword.training.models.predictor import Predictor

_NOISY_SHARE = 0.2  # noisy copies, for each held-out example: users' speech has some noise

# The augmented examples that centroids are found from: this many, and more for each intent.
_CENTROID_EXAMPLES, _CENTROID_EXAMPLES_PER_INTENT = 400, 12
# This much of the mean variance is added to each direction's, as few examples estimate it badly.
_SHRINKAGE = 1.0
_EPSILON = 1e-6

# Networks tuned on little data are about this much too sure. Fitting is pulled towards these
# curves, so that a few examples cannot move them far.
_PRIOR = Calibration(
    intent=Logistic(0.7, 0.3), all_slots=Logistic(0.5, -0.5), slot=Logistic(0.5, -0.1)
)
_PRIOR_STRENGTH = 40.0, 5.0  # for the slope, and for the offset
_MIN_SLOPE = 0.05  # a falling curve would rank the doubtful frames first

# The scope curve reads a log distance from the intent's centroid, and is 0.5 at the edge of scope.
_IN_SCOPE_QUANTILE = 0.95  # at least this share of the held-out commands is inside the edge
_MIN_SCOPE_MARGIN = 0.35  # the least by which the edge lies beyond the spacing of the centroids
_SCOPE_STEEPNESS = 14.0  # the curve falls from 0.9 to 0.1 over a log distance of 0.3

# Doubt about slots alone must not cost a command its frame. So the threshold passes a frame whose
# slots are as doubtful as this quantile of the held-out commands', ...
_DOUBTFUL_SLOTS_QUANTILE = 0.02
_MIN_INTENT_PROBABILITY = 0.25  # ... if its intent and scope together have this probability


class HeldOutPredictions(NamedTuple):
    """The reviser's output on examples it had not trained on, and its centroids at that time."""

    items: list[Encoded]
    revisions: list[Revision]
    centroids: IntentCentroids | None


def predict_holdout(
    context: Context, reviser: Predictor, trained_on: Sampler, held_out: Sequence[Example]
) -> HeldOutPredictions:
    """Run `reviser` on the `held_out` examples and on some noisy copies of them.

    `trained_on` draws the examples that it has learned from, which give the centroids.
    """
    settings = context.policy.settings(compose=0, swap=0, novel=0, other=0, noise=1)
    noisy = trained_on.of(held_out).examples(settings, Random(0))
    examples = [*held_out, *islice(noisy, int(_NOISY_SHARE * len(held_out)))]
    items = trained_on.encode_within_limit(examples)
    revisions = reviser.revise(items)
    return HeldOutPredictions(items, revisions, find_centroids(context, reviser, trained_on))


def find_centroids(
    context: Context, reviser: Predictor, sampler: Sampler
) -> IntentCentroids | None:
    """Each intent's mean hidden state in `reviser`; None without intents or augmentation.

    The commands come from `sampler`, with a few plain ones so that no intent is left out.
    """
    settings = context.policy.settings(other=0)
    if context.policy.slots_only or settings is None:
        return None
    intents = len(context.labels.intents)
    count = _CENTROID_EXAMPLES + _CENTROID_EXAMPLES_PER_INTENT * intents
    drawn = [*islice(sampler.examples(settings, Random(0)), count), *sampler.augmenter.samples()]
    items = sampler.encode_within_limit(drawn)
    members: list[list[np.ndarray]] = [[] for _ in range(intents)]
    revisions = reviser.revise(items)
    for item, (_, states) in zip(items, revisions, strict=True):
        for start, end, own in item.commands:
            for intent in own:
                members[intent].append(states[start:end])
    words = [np.concatenate(own, dtype=np.float32) for own in members]
    means = np.array([own.mean(0) for own in words])
    spread = np.concatenate([own - mean for own, mean in zip(words, means, strict=True)])
    variances, directions = np.linalg.eigh(spread.T @ spread / len(spread))
    whitening = directions / np.sqrt(variances + _SHRINKAGE * variances.mean() + _EPSILON)
    return IntentCentroids(np.concatenate([whitening, means @ whitening]).astype(np.float16))


def fit_confidence(
    context: Context,
    holdout: HeldOutPredictions,
    decoding: Decoding,
    centroids: IntentCentroids | None,
) -> Calibration:
    """The confidence curves and the threshold, from `holdout` as decoded by `decoding`.

    `centroids` are the finished reviser's. `holdout` may come from part-way through training, when
    distances had another scale. So the edge of scope is measured against the spacing of the
    centroids then, and carried over to their spacing now.
    """
    decoder = Decoder(context.labels, decoding, ConfidenceModel(centroids=holdout.centroids))
    matches = [
        (command, match_command(command, item, context.labels))
        for item, (rows, states) in zip(holdout.items, holdout.revisions, strict=True)
        for command in decoder.decode(rows, (), states)
    ]
    frames = [
        (evidence, right or context.policy.slots_only, match.all_slots)
        for command, match in matches
        for evidence, right in zip(command.evidence, match.intents, strict=True)
    ]
    slots = [
        (slot.confidence, right)
        for command, match in matches
        for slot, right in zip(command.slots, match.slots, strict=True)
    ]
    calibration = Calibration(
        _fit([(evidence.intent or 0, right) for evidence, right, _ in frames], _PRIOR.intent),
        _fit([(each.slots, whole) for each, right, whole in frames if right], _PRIOR.all_slots),
        _fit(slots, _PRIOR.slot),
    )
    understood = [evidence for evidence, right, _ in frames if right]
    distances = [each.distance for each in understood if each.distance is not None]
    if not distances or centroids is None or holdout.centroids is None:
        return calibration
    edge = float(np.quantile(distances, _IN_SCOPE_QUANTILE))
    if len(context.labels.intents) > 1:
        # Speech that is out of scope lies about as far from an intent as the next intent does.
        margin = max(_MIN_SCOPE_MARGIN, edge - holdout.centroids.spacing())
        edge = centroids.spacing() + margin
    scope = Logistic(-_SCOPE_STEEPNESS, round(_SCOPE_STEEPNESS * edge, 4))
    probabilities = [logistic(calibration.all_slots, log_odds(each.slots)) for each in understood]
    doubtful = float(np.quantile(probabilities, _DOUBTFUL_SLOTS_QUANTILE))
    return replace(calibration, scope=scope, threshold=round(_MIN_INTENT_PROBABILITY * doubtful, 3))


def _fit(outcomes: Sequence[tuple[float, bool]], prior: Logistic) -> Logistic:
    """Platt scaling: logistic regression of being right on the network's own log-odds."""
    odds = np.array([log_odds(probability) for probability, _ in outcomes])
    signs = np.array([1 if right else -1 for _, right in outcomes])

    def loss(curve: np.ndarray) -> float:
        misfit = np.logaddexp(0, -signs * (curve[0] * odds + curve[1])).sum()
        return float(misfit + np.dot(_PRIOR_STRENGTH, (curve - prior) ** 2) / 2)

    slope, offset = minimize(loss, prior, bounds=[(_MIN_SLOPE, None), (None, None)]).x
    return Logistic(round(float(slope), 4), round(float(offset), 4))
