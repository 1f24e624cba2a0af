"""The evidence that a request is one that its intent serves, and not a neighbour of it."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.interpretation.turn import Turn
from midword.runtime.manifest import Logistic
from midword.runtime.scope import Scope

_MOST_OPEN = 2  # free values an example; the tuning sets have no more
_USUAL_DISTANCE = -1.0  # for a model with too few examples to measure its own


class Features(NamedTuple):
    """What the scope check weighs. Strangeness is 1 less the cosine with the nearest known word."""

    is_familiar: float  # the examples have all its words, so it is not compared with them
    likeness: float  # of the whole request to the intent's examples, from about 0 to 1
    margin: float  # by which that beats the next intent
    distance: float  # of the reviser's states, beyond the edge of the intent's examples
    intent: float  # its probability
    strange_object: float  # the strangest new word after an article: "unlock my [phone]"
    strange_word: float  # the strangest new word besides the verb
    has_known_word: float
    has_unlisted_value: float  # in a slot that has a list
    strange_value: float  # the strangest of those, beside the list's entries
    has_unlisted_name: float  # such a value is a rare word, and may be a new name
    has_free_value: float  # which nothing can confirm
    lacks_required: float
    slips: float  # the root of the number of misspelt words, which lie far from any example
    # Where examples have many free values, a strange word is more often a value that was missed.
    openness: float  # their number in an example
    open_strange_object: float
    open_strange_word: float
    bias: float = 1.0


class Rendering(NamedTuple):
    """A command as the sentence encoder reads it: each value is its slot's name."""

    words: tuple[str, ...]
    places: dict[int, int]  # in `words`, for each of the turn's words outside all values


class _Likeness(NamedTuple):
    own: float = 0.0
    margin: float = 0.0
    strangeness: Sequence[float] = ()


def render(turn: Turn, command: Command, span: range, skipped: Collection[int]) -> Rendering:
    """The words of the `turn` in `span`, with the `command`'s slots, less the `skipped` ones."""
    knowledge, words = turn.knowledge, list[str]()
    places = {}
    values = {
        s.start: s for s in command.slots if not knowledge.is_foreign(s.slot, command.intents)
    }
    place = span.start
    while place < span.stop:
        value = values.get(place)
        if value is None and place not in skipped:
            places[place] = len(words)
            words.append(turn.words[place])
        elif value:
            words += knowledge.slot_names[value.slot]
        place = value.end if value else place + 1
    return Rendering(tuple(words), places)


def scope_features(
    scope: Scope, edge: Logistic | None, turn: Turn, command: Command, skipped: Collection[int]
) -> Features:
    """Compare a checked `command` of the `turn`, less the `skipped` words, with the examples.

    `edge` is the calibration's curve for the distance from an intent's centroid.
    """
    assert command.core is not None
    knowledge, evidence = turn.knowledge, command.evidence[0]
    text = render(turn, command, command.core, skipped)
    profiles = [knowledge.profiles[intent] for intent in command.intents]
    content = [place for place in text.places if not turn.is_a("minor", place)]
    new = [at for at in content if not any(turn.words[at] in each.words for each in profiles)]
    is_familiar = bool(content) and not new and not knowledge.is_help_desk
    likeness = _Likeness() if is_familiar else _compare(scope, text, new, command.intents)
    strangeness, intent = dict(zip(new, likeness.strangeness, strict=True)), command.intents[0]
    phrases = turn.grammar.pattern["noun_phrase"].finditer(
        "".join(turn.codes), command.core.start, command.core.stop
    )
    objects = {place for match in phrases for place in range(*match.span())}
    verb = content[0] if content and all(content[0] < s.start for s in command.slots) else None
    own = [span for span in command.slots if not knowledge.is_foreign(span.slot, command.intents)]
    doubted = [span for span in own if not turn.fits(*span.span)]
    unlisted = [
        s for s in doubted if not knowledge.is_open(s.slot) and not knowledge.specs[s.slot].type
    ]
    strange_object = max((each for at, each in strangeness.items() if at in objects), default=0)
    strange_word = max((each for at, each in strangeness.items() if at != verb), default=0)
    strange_word = max(strange_word, strange_object)
    openness = min(_MOST_OPEN, knowledge.free_values_each[intent])
    said = {knowledge.slots[span.slot].name for span in command.slots}
    distance = _USUAL_DISTANCE
    if edge and evidence.distance is not None:
        distance = evidence.distance + edge.offset / edge.slope
    return Features(
        is_familiar,
        likeness.own,
        likeness.margin,
        distance,
        evidence.intent or 0,
        strange_object,
        strange_word,
        len(new) < len(content),
        bool(unlisted),
        max((_strangeness(scope, turn, span) for span in unlisted), default=0),
        any(not knowledge.is_word(turn.words[span.end - 1]) for span in unlisted),
        any(knowledge.is_open(span.slot) for span in doubted),
        not said.issuperset(knowledge.required[intent]),
        sum(map(turn.is_slip, command.core)) ** 0.5,
        openness,
        openness * strange_object,
        openness * strange_word,
    )


def _compare(
    scope: Scope, text: Rendering, new: Sequence[int], intents: Sequence[int]
) -> _Likeness:
    sentence, vectors = scope.encoder.embed(text.words)
    scores = scope.examples.intent_scores(sentence)
    own = float(scores[list(intents)].sum())  # intents that share a span share its likeness too
    best = max(intents, key=lambda intent: scores[intent])
    nearest = scope.examples.nearest_words(vectors[[text.places[place] for place in new]], best)
    margin = own - float(np.delete(scores, intents).max(initial=0))
    return _Likeness(own, margin, [1 - cosine for cosine in nearest])


def _strangeness(scope: Scope, turn: Turn, span: SlotSpan) -> float:
    """Whether an unlisted value is of its list's kind: an attic is a room, and a phone no door."""
    name = turn.knowledge.slots[span.slot].name
    entries = chain([name], turn.values.lists.get(name, ()))
    return 1 - scope.encoder.nearest_entries(tuple(turn.words[span.start : span.end]), entries)
