"""The kinds of noise, and how training mixes them."""

from random import Random

from midword.training.augment import slips
from midword.training.augment.digits import renumber
from midword.training.augment.sources import Change, Sources
from midword.training.example import Example, Part, Run, Words, joiner

_MARKS = frozenset(".,?!;:")
_RESTARTS = 0.35  # of repairs, those that say the word before the value again
_SCORED_RATE = 0.25

# Errors come together: a typist makes typos, and a recogniser hears other words.
_TYPED = (slips.typo,) * 5 + (slips.misspell,) * 2 + (slips.sound_alike, slips.merge)
_HEARD = (slips.sound_alike,) * 4 + (slips.split, slips.merge, slips.drop, slips.misspell)
_SPOKEN = (slips.filler, slips.repeat, slips.drop, slips.drop)
_MANNERS = (
    *[(_TYPED, 0.1, 0.5)] * 4,
    *[(_HEARD, 0.1, 0.5)] * 3,
    (_SPOKEN, 0.1, 0.4),
    ((slips.drop,), 0.4, 1.0),
)


# Rare among all slips, yet one of them can turn "switch off" into "switch on".
confuse = slips.slips(0.6, slips.confuse)


def add_noise(example: Example, sources: Sources, rng: Random) -> Example:
    kinds, least, most = rng.choice(_MANNERS)
    return slips.slips(rng.uniform(least, most), *kinds)(example, sources, rng)


def drop_marks(example: Example, sources: Sources, rng: Random) -> Example:
    """The example as a recogniser that writes no punctuation would give it."""
    parts = []
    for part in example:
        runs = [
            run if run.slot else Run(tuple(word for word in run.words if word not in _MARKS))
            for run in part.runs
        ]
        if kept := tuple(run for run in runs if run.words):
            parts.append(part._replace(runs=kept))
    return tuple(parts) or example


def add_chatter(example: Example, sources: Sources, rng: Random) -> Example:
    """Other speech before or after the commands."""
    if not sources.talk:
        return example
    chatter = Part((Run(sum(rng.choices(sources.talk, k=rng.choice((1, 1, 1, 2))), ())),))
    between: Words = rng.choice(sources.language.transitions) if rng.random() < 0.4 else ()
    if rng.random() < 0.6:
        return (chatter, *joiner(between), *example)
    return (*example, *joiner(between), chatter)


def self_repair(example: Example, sources: Sources, rng: Random) -> Example:
    """A wrong value, which fills nothing, before the right one: at six no seven."""
    places = [
        (p, r) for p, part in enumerate(example) for r, run in enumerate(part.runs) if run.slot
    ]
    if not places or not sources.repairs:
        return example
    index, place = rng.choice(places)
    runs = example[index].runs
    slot = runs[place].slot
    assert slot is not None
    wrong = rng.choice(sources.values.get(slot) or [runs[place].words])
    if wrong == runs[place].words:
        return example
    wrong += rng.choice(sources.repairs)
    if place and not runs[place - 1].slot and rng.random() < _RESTARTS:
        wrong += runs[place - 1].words[-rng.randint(1, 2) :]
    part = example[index]._replace(runs=(*runs[:place], Run(wrong), *runs[place:]))
    return (*example[:index], part, *example[index + 1 :])


# What `eval` scores a test set under.
KINDS: dict[str, Change] = {
    "typos": slips.slips(_SCORED_RATE, slips.typo),
    "misspellings": slips.slips(_SCORED_RATE, slips.misspell),
    "sound-alike words": slips.slips(_SCORED_RATE, slips.sound_alike),
    "split words": slips.slips(_SCORED_RATE, slips.split),
    "merged words": slips.slips(_SCORED_RATE, slips.merge),
    "digits and number words": renumber,
    "case and punctuation": slips.slips(2 * _SCORED_RATE, slips.restyle),
    "fillers": slips.slips(_SCORED_RATE, slips.filler),
    "repeated words": slips.slips(_SCORED_RATE, slips.repeat),
    "dropped words": slips.slips(2 * _SCORED_RATE, slips.drop),
    "chatter": add_chatter,
    "self-repair": self_repair,
}
