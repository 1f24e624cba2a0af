"""The evidence that a request is one that its intent serves, and not a neighbour of it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from midword.runtime.decoding.decoder import Command
from midword.runtime.interpretation.turn import Turn
from midword.runtime.manifest import Logistic
from midword.runtime.scope import Scope

_USUAL_DISTANCE = -1.0  # for a model with too few examples to measure its own


class Features(NamedTuple):
    """What the scope check weighs. Strangeness is 1 less the cosine with the nearest known word."""

    likeness: float  # of the whole request to the intent's examples, from about 0 to 1
    margin: float  # by which that beats the next intent
    distance: float  # of the reviser's states, beyond the edge of the intent's examples
    intent: float  # its probability
    strange_object: float  # the strangest new word after an article: "unlock my [phone]"
    strange_word: float  # the strangest new word besides the verb
    has_known_word: float
    has_unlisted_value: float  # in a slot that has a list
    strange_value: float  # the strangest of those
    has_free_value: float  # which nothing can confirm
    lacks_required: float
    bias: float = 1.0


class Rendering(NamedTuple):
    """A command as the sentence encoder reads it: each sure or free value is its slot's name."""

    words: tuple[str, ...]
    places: dict[int, int]  # in `words`, for each of the turn's words outside all values
    doubted: list[tuple[int, slice]]  # each other value's slot, and its places in `words`


def render(turn: Turn, command: Command, span: range, skipped: Collection[int]) -> Rendering:
    """The words of the `turn` in `span`, with the `command`'s slots, less the `skipped` ones."""
    knowledge, words = turn.knowledge, list[str]()
    places, doubted = {}, []
    values = {
        s.start: s for s in command.slots if not knowledge.is_foreign(s.slot, command.intents)
    }
    place = span.start
    while place < span.stop:
        value = values.get(place)
        if value is None and place not in skipped:
            places[place] = len(words)
            words.append(turn.words[place])
        elif value and (_is_open(turn, value.slot) or turn.fits(*value.span)):
            words += knowledge.slot_names[value.slot]
        elif value:
            doubted.append((value.slot, slice(len(words), len(words) + value.end - value.start)))
            words += turn.words[value.start : value.end]
        place = value.end if value else place + 1
    return Rendering(tuple(words), places, doubted)


def scope_features(
    scope: Scope, edge: Logistic | None, turn: Turn, command: Command, skipped: Collection[int]
) -> Features:
    """Compare a checked `command` of the `turn`, less the `skipped` words, with the examples.

    `edge` is the calibration's curve for the distance from an intent's centroid.
    """
    assert command.core is not None
    knowledge, evidence = turn.knowledge, command.evidence[0]
    text = render(turn, command, command.core, skipped)
    sentence, vectors = scope.encoder.embed(text.words)
    scores = scope.examples.intent_scores(sentence)
    # Intents that share a span share its likeness too.
    likeness = float(scores[list(command.intents)].sum())
    intent = max(command.intents, key=lambda each: scores[each])
    content = [place for place in text.places if not turn.is_a("minor", place)]
    new = [place for place in content if turn.words[place] not in knowledge.profiles[intent].words]
    nearest = scope.examples.nearest_words(vectors[[text.places[place] for place in new]], intent)
    strangeness = {place: 1 - cosine for place, cosine in zip(new, nearest, strict=True)}
    phrases = turn.grammar.pattern["noun_phrase"].finditer(
        "".join(turn.codes), command.core.start, command.core.stop
    )
    objects = {place for match in phrases for place in range(*match.span())}
    verb = content[0] if content and all(content[0] < s.start for s in command.slots) else None
    unlisted = [pair for pair in text.doubted if not knowledge.specs[pair[0]].type]
    said = {knowledge.slots[span.slot].name for span in command.slots}
    distance = _USUAL_DISTANCE
    if edge and evidence.distance is not None:
        distance = evidence.distance + edge.offset / edge.slope
    return Features(
        likeness,
        likeness - float(np.delete(scores, command.intents).max(initial=0)),
        distance,
        evidence.intent or 0,
        max((value for at, value in strangeness.items() if at in objects), default=0),
        max((value for at, value in strangeness.items() if at != verb or at in objects), default=0),
        len(new) < len(content),
        bool(unlisted),
        max(
            (1 - scope.examples.nearest_value(vectors[at], slot) for slot, at in unlisted),
            default=0,
        ),
        any(_is_open(turn, s.slot) and not turn.fits(*s.span) for s in command.slots),
        not said.issuperset(knowledge.required[intent]),
    )


def _is_open(turn: Turn, slot: int) -> bool:
    """Whether any words at all can be a value of the `slot`."""
    return turn.knowledge.is_free(slot) or slot in turn.knowledge.wording.titles
