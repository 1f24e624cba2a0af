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
        is_familiar=1.92,
        likeness=1.36,
        margin=1.55,
        distance=-1.57,
        intent=2.31,
        strange_object=-1.85,
        strange_word=-1.44,
        has_known_word=-0.52,
        has_unlisted_value=0.29,
        strange_value=-2.9,
        has_unlisted_name=-0.61,
        has_free_value=-1.5,
        lacks_required=-2.1,
        slips=-0.46,
        openness=0.82,
        open_strange_object=1.16,
        open_strange_word=0.89,
        bias=-2.76,
    ),
    least=0.55,
    prior=20,
)
HELP_DESK = Settings(
    Features(
        is_familiar=0,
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
# Of the network's doubt about slots, this share stands where lists and types confirm them all.
_DOUBT_OF_KNOWN_VALUES = 0.25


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
        other = self._model.decoder.with_prior(command, prior, self._rows, hints, self._states)
        profiles = turn.knowledge.profiles
        # To the untrained backbone, "on" and "off" are much the same.
        if other and profiles[other.intents[0]].opposes(profiles[command.intents[0]]):
            return other if self._settings is HELP_DESK else command
        return other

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
        if self._has_only_known_values(command):
            slots_right = 1 - _DOUBT_OF_KNOWN_VALUES * (1 - slots_right)
        command = command._replace(confidences=(in_scope * slots_right,) * len(command.intents))
        # Doubt about slots alone costs few commands their frame, so scope has a bar of its own.
        is_likely = in_scope >= settings.least * self._scope.strictness
        if is_likely and command.confidences[0] >= calibration.threshold:
            return command
        return command._replace(refusal=UNKNOWN)

    def _has_only_known_values(self, command: Command) -> bool:
        """Whether each slot fits its list or type, and no value seems to be left out."""
        turn = self._turn
        if not command.slots and turn.knowledge.free_values_each[command.intents[0]]:
            return False
        used = turn.accounted.union(*(range(span.start, span.end) for span in command.slots))
        listed = (h.start for h in turn.prepared.hints if command.start <= h.start < command.end)
        return used.issuperset(listed) and all(turn.fits(*span.span) for span in command.slots)
