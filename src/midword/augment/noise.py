"""The kinds of noise, and how training mixes them."""

from random import Random
from typing import NamedTuple

from midword.augment import word_noise
from midword.augment.digits import renumber
from midword.augment.example import Example, Segment, Words, WordSpan, joiner
from midword.augment.resources import Change, Resources

_MARKS = frozenset(".,?!;:")
_RESTARTS = 0.35  # of repairs, those that say the word before the value again
_SCORED_RATE = 0.25  # the share of words that get an error when `eval` scores under noise
_CHATTER_SENTENCES = (1, 1, 1, 2)
_CHATTER_WITH_TRANSITION = 0.4  # the share that a word such as "anyway" sets apart
_CHATTER_FIRST = 0.6  # the share that comes before the commands


class _Profile(NamedTuple):
    """The errors of one source, and the range of the share of words that get one."""

    errors: tuple[word_noise.WordError, ...]
    min_rate: float
    max_rate: float


# Errors come together: a typist makes typos, and a recogniser hears other words. An entry
# that is repeated is drawn more often.
_TYPED = (
    (word_noise.typo,) * 5 + (word_noise.misspell,) * 2 + (word_noise.sound_alike, word_noise.merge)
)
_HEARD = (word_noise.sound_alike,) * 4 + (
    word_noise.split,
    word_noise.merge,
    word_noise.drop,
    word_noise.misspell,
)
_SPOKEN = (word_noise.filler, word_noise.repeat, word_noise.drop, word_noise.drop)
_PROFILES = (
    *[_Profile(_TYPED, 0.1, 0.5)] * 4,
    *[_Profile(_HEARD, 0.1, 0.5)] * 3,
    _Profile(_SPOKEN, 0.1, 0.4),
    _Profile((word_noise.drop,), 0.4, 1.0),
)


# Rare among all errors, yet one of them can turn "switch off" into "switch on".
confuse = word_noise.at_rate(0.6, word_noise.confuse)


def add_noise(example: Example, resources: Resources, rng: Random) -> Example:
    """Word errors from one source: a typist, a recogniser or a hesitant speaker."""
    errors, min_rate, max_rate = rng.choice(_PROFILES)
    return word_noise.at_rate(rng.uniform(min_rate, max_rate), *errors)(example, resources, rng)


def drop_marks(example: Example, resources: Resources, rng: Random) -> Example:
    """The example as a recogniser that writes no punctuation would give it."""
    segments = []
    for segment in example:
        spans = [
            span
            if span.slot
            else WordSpan(tuple(word for word in span.words if word not in _MARKS))
            for span in segment.spans
        ]
        if kept := tuple(span for span in spans if span.words):
            segments.append(segment._replace(spans=kept))
    return tuple(segments) or example


def add_chatter(example: Example, resources: Resources, rng: Random) -> Example:
    """Other speech before or after the commands."""
    if not resources.talk:
        return example
    sentences = rng.choices(resources.talk, k=rng.choice(_CHATTER_SENTENCES))
    chatter = Segment((WordSpan(sum(sentences, ())),))
    between: Words = (
        rng.choice(resources.language.transitions)
        if rng.random() < _CHATTER_WITH_TRANSITION
        else ()
    )
    if rng.random() < _CHATTER_FIRST:
        return (chatter, *joiner(between), *example)
    return (*example, *joiner(between), chatter)


def self_repair(example: Example, resources: Resources, rng: Random) -> Example:
    """A wrong value, which fills nothing, before the right one: at six no seven."""
    places = [
        (p, r)
        for p, segment in enumerate(example)
        for r, span in enumerate(segment.spans)
        if span.slot
    ]
    if not places or not resources.repairs:
        return example
    index, place = rng.choice(places)
    spans = example[index].spans
    slot = spans[place].slot
    assert slot is not None
    wrong = rng.choice(resources.values.get(slot) or [spans[place].words])
    if wrong == spans[place].words:
        return example
    wrong += rng.choice(resources.repairs)
    if place and not spans[place - 1].slot and rng.random() < _RESTARTS:
        wrong += spans[place - 1].words[-rng.randint(1, 2) :]
    segment = example[index]._replace(spans=(*spans[:place], WordSpan(wrong), *spans[place:]))
    return (*example[:index], segment, *example[index + 1 :])


# What `eval` scores a test set under.
KINDS: dict[str, Change] = {
    "typos": word_noise.at_rate(_SCORED_RATE, word_noise.typo),
    "misspellings": word_noise.at_rate(_SCORED_RATE, word_noise.misspell),
    "sound-alike words": word_noise.at_rate(_SCORED_RATE, word_noise.sound_alike),
    "split words": word_noise.at_rate(_SCORED_RATE, word_noise.split),
    "merged words": word_noise.at_rate(_SCORED_RATE, word_noise.merge),
    "digits and number words": renumber,
    "case and punctuation": word_noise.at_rate(2 * _SCORED_RATE, word_noise.restyle),
    "fillers": word_noise.at_rate(_SCORED_RATE, word_noise.filler),
    "repeated words": word_noise.at_rate(_SCORED_RATE, word_noise.repeat),
    "dropped words": word_noise.at_rate(2 * _SCORED_RATE, word_noise.drop),
    "chatter": add_chatter,
    "self-repair": self_repair,
}
