"""The kinds of noise, and how training mixes them."""

from random import Random

from midword.augment import word_noise
from midword.augment.digits import renumber
from midword.augment.example import Example, Segment, Words, WordSpan, joiner
from midword.augment.resources import Change, Resources

_MARKS = frozenset(".,?!;:")
_RESTARTS = 0.35  # of repairs, those that say the word before the value again
_SCORED_RATE = 0.25

# Errors come together: a typist makes typos, and a recogniser hears other words.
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
_MANNERS = (
    *[(_TYPED, 0.1, 0.5)] * 4,
    *[(_HEARD, 0.1, 0.5)] * 3,
    (_SPOKEN, 0.1, 0.4),
    ((word_noise.drop,), 0.4, 1.0),
)


# Rare among all slips, yet one of them can turn "switch off" into "switch on".
confuse = word_noise.slips(0.6, word_noise.confuse)


def add_noise(example: Example, resources: Resources, rng: Random) -> Example:
    kinds, least, most = rng.choice(_MANNERS)
    return word_noise.slips(rng.uniform(least, most), *kinds)(example, resources, rng)


def drop_marks(example: Example, resources: Resources, rng: Random) -> Example:
    """The example as a recogniser that writes no punctuation would give it."""
    parts = []
    for part in example:
        runs = [
            run if run.slot else WordSpan(tuple(word for word in run.words if word not in _MARKS))
            for run in part.runs
        ]
        if kept := tuple(run for run in runs if run.words):
            parts.append(part._replace(runs=kept))
    return tuple(parts) or example


def add_chatter(example: Example, resources: Resources, rng: Random) -> Example:
    """Other speech before or after the commands."""
    if not resources.talk:
        return example
    chatter = Segment((WordSpan(sum(rng.choices(resources.talk, k=rng.choice((1, 1, 1, 2))), ())),))
    between: Words = rng.choice(resources.language.transitions) if rng.random() < 0.4 else ()
    if rng.random() < 0.6:
        return (chatter, *joiner(between), *example)
    return (*example, *joiner(between), chatter)


def self_repair(example: Example, resources: Resources, rng: Random) -> Example:
    """A wrong value, which fills nothing, before the right one: at six no seven."""
    places = [
        (p, r) for p, part in enumerate(example) for r, run in enumerate(part.runs) if run.slot
    ]
    if not places or not resources.repairs:
        return example
    index, place = rng.choice(places)
    runs = example[index].runs
    slot = runs[place].slot
    assert slot is not None
    wrong = rng.choice(resources.values.get(slot) or [runs[place].words])
    if wrong == runs[place].words:
        return example
    wrong += rng.choice(resources.repairs)
    if place and not runs[place - 1].slot and rng.random() < _RESTARTS:
        wrong += runs[place - 1].words[-rng.randint(1, 2) :]
    part = example[index]._replace(runs=(*runs[:place], WordSpan(wrong), *runs[place:]))
    return (*example[:index], part, *example[index + 1 :])


# What `eval` scores a test set under.
KINDS: dict[str, Change] = {
    "typos": word_noise.slips(_SCORED_RATE, word_noise.typo),
    "misspellings": word_noise.slips(_SCORED_RATE, word_noise.misspell),
    "sound-alike words": word_noise.slips(_SCORED_RATE, word_noise.sound_alike),
    "split words": word_noise.slips(_SCORED_RATE, word_noise.split),
    "merged words": word_noise.slips(_SCORED_RATE, word_noise.merge),
    "digits and number words": renumber,
    "case and punctuation": word_noise.slips(2 * _SCORED_RATE, word_noise.restyle),
    "fillers": word_noise.slips(_SCORED_RATE, word_noise.filler),
    "repeated words": word_noise.slips(_SCORED_RATE, word_noise.repeat),
    "dropped words": word_noise.slips(2 * _SCORED_RATE, word_noise.drop),
    "chatter": add_chatter,
    "self-repair": self_repair,
}
