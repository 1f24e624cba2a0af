"""Passing on requests that no intent serves, such as "unlock my phone" beside a door lock."""

from collections.abc import Collection
from typing import NamedTuple

from midword.runtime.decoding.confidence import HiddenStates, log_odds, logistic
from midword.runtime.decoding.decoder import Command
from midword.runtime.interpretation.scope_features import Features, scope_features
from midword.runtime.interpretation.turn import Turn
from midword.runtime.interpretation.unparsed import UNKNOWN
from midword.runtime.labels import LogProbs
from midword.runtime.manifest import Logistic
from midword.runtime.model import Model
from midword.runtime.scope import Scope


class Settings(NamedTuple):
    """The same for every model of a kind. The benchmark `few_examples.fit_scope` fits them."""

    weights: Features  # of a logistic regression on being the intent that was asked for
    least: float  # the probability that a request needs, under the default threshold
    prior: float  # nats that a likeness of 1 adds to an intent's log-probability


COMMANDS = Settings(
    Features(
        likeness=1.43,
        margin=0.9,
        distance=-1.48,
        intent=2.58,
        strange_object=-1.8,
        strange_word=-1.47,
        has_known_word=-0.45,
        has_unlisted_value=0.36,
        strange_value=-3.14,
        has_unlisted_name=-0.41,
        has_free_value=-1.45,
        lacks_required=-2.06,
        slips=-0.24,
        openness=0.74,
        open_strange_object=1.15,
        open_strange_word=0.93,
        bias=-2.83,
    ),
    least=0.5,
    prior=20,
)
HELP_DESK = Settings(
    Features(
        likeness=6.66,
        margin=1.92,
        distance=-0.34,
        intent=3.88,
        strange_object=0.44,
        strange_word=0.2,
        has_known_word=0.68,
        has_unlisted_value=0.0,
        strange_value=0.0,
        has_unlisted_name=0.0,
        has_free_value=0.0,
        lacks_required=0.0,
        slips=-0.18,
        openness=0.0,
        open_strange_object=0.0,
        open_strange_word=0.0,
        bias=-6.88,
    ),
    least=0.3,
    prior=30,
)
# The reviser's intent stands without a second opinion if it is this sure. That saves a pass.
_SURE = 0.995


class ScopeCheck:
    """Compares the commands of one turn with the model's examples."""

    def __init__(
        self, model: Model, scope: Scope, turn: Turn, rows: LogProbs, states: HiddenStates
    ) -> None:
        """Half a command is like no example, so only those that `states` covers are compared."""
        self._model, self._scope, self._turn = model, scope, turn
        self._rows, self._states = rows, states
        self._settings = HELP_DESK if turn.knowledge.is_help_desk else COMMANDS

    def reconsider(self, command: Command) -> Command | None:
        """The `command`'s words, decoded again with the intents that they are most like."""
        is_sure = (command.evidence[0].intent or 0) >= _SURE and self._settings is COMMANDS
        if is_sure or command.end > len(self._states):
            return command
        turn, span = self._turn, range(command.start, command.end)
        skipped = turn.polite_words(turn.grammar.with_idioms(turn.encoded([command])))
        words = tuple(turn.words[place] for place in span if place not in skipped)
        sentence = self._scope.encoder.embed(words).sentence
        prior = self._settings.prior * self._scope.examples.intent_scores(sentence)
        hints = turn.prepared.hints
        return self._model.decoder.command(self._rows, span, hints, self._states, prior)

    def check(self, command: Command, skipped: Collection[int]) -> Command:
        """The `command` with its final confidence, and a refusal if that is too low.

        The `skipped` words say nothing of what is asked for.
        """
        if command.refusal or command.end > len(self._states):
            return command
        calibration, settings = self._model.manifest.calibration, self._settings
        features = scope_features(self._scope, calibration.scope, self._turn, command, skipped)
        odds = sum(weight * value for weight, value in zip(settings.weights, features, strict=True))
        in_scope = logistic(Logistic(), odds)
        slots_right = logistic(calibration.all_slots, log_odds(command.evidence[0].slots))
        command = command._replace(confidences=(in_scope * slots_right,) * len(command.intents))
        # Doubt about slots alone costs few commands their frame, so scope has a bar of its own.
        is_likely = in_scope >= settings.least * self._scope.strictness
        if is_likely and command.confidences[0] >= calibration.threshold:
            return command
        return command._replace(refusal=UNKNOWN)
