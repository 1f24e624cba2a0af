"""Noise as small functions over a run of words. Spans stay right because runs keep their labels."""

from collections.abc import Callable, Sequence
from random import Random

from midword.training.example import Example, Run, Words
from midword.training.language import Language

# Each takes a run, the place of one of its words, and gives the run's new words.
Noise = Callable[[Run, int, Language, Random], Words]


def _put(run: Run, place: int, *words: str) -> Words:
    return (*run.words[:place], *words, *run.words[place + 1 :])


def typo(run: Run, place: int, language: Language, rng: Random) -> Words:
    word = run.words[place]
    if len(word) < 3 or not word.isalpha():
        return run.words
    at = rng.randrange(len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    near = _near_key(letter, language, rng)
    slips = (
        before + after,
        before + near + after,
        before + letter + rng.choice((letter, near)) + after,
        before + after[0] + letter + after[1:],
        word[:-1],
        word[:-1] + _near_key(word[-1], language, rng),
    )
    return _put(run, place, rng.choice(slips))


def _near_key(letter: str, language: Language, rng: Random) -> str:
    for row, keys in enumerate(language.keyboard):
        if (column := keys.find(letter)) >= 0:
            rows = language.keyboard[max(0, row - 1) : row + 2]
            around = "".join(keys[max(0, column - 1) : column + 2] for keys in rows)
            return rng.choice(around.replace(letter, ""))
    return letter


def split(run: Run, place: int, language: Language, rng: Random) -> Words:
    word = run.words[place]
    if len(word) < 5 or not word.isalpha():
        return run.words
    at = rng.randrange(2, len(word) - 1)
    return _put(run, place, word[:at], word[at:])


def merge(run: Run, place: int, language: Language, rng: Random) -> Words:
    pair = run.words[place : place + 2]
    if not all(word.isalpha() for word in pair):
        return run.words
    return (*run.words[:place], "".join(pair), *run.words[place + 2 :])


def filler(run: Run, place: int, language: Language, rng: Random) -> Words:
    if run.slot or not language.fillers:
        return run.words
    return _put(run, place, *rng.choice(language.fillers), run.words[place])


def repeat(run: Run, place: int, language: Language, rng: Random) -> Words:
    return run.words if run.slot else _put(run, place, run.words[place], run.words[place])


def drop(run: Run, place: int, language: Language, rng: Random) -> Words:
    dropped = not run.slot and len(run.words) > 1 and run.words[place] in language.function_words
    return _put(run, place) if dropped else run.words


KINDS: dict[str, Noise] = {
    "typos": typo,
    "split words": split,
    "merged words": merge,
    "fillers": filler,
    "repeated words": repeat,
    "dropped words": drop,
}
_NOISES: tuple[Noise, ...] = (typo, typo, typo, split, merge, filler, repeat, drop, drop, drop)
_WORD_RATE = 0.25


def add_noise(
    example: Example, language: Language, rng: Random, noises: Sequence[Noise] = _NOISES
) -> Example:
    def noisy(run: Run) -> Run:
        for place in reversed(range(len(run.words))):
            if rng.random() < _WORD_RATE:
                run = Run(rng.choice(noises)(run, place, language, rng), run.slot)
        return run

    return tuple(part._replace(runs=tuple(map(noisy, part.runs))) for part in example)


def drop_marks(example: Example, marks: frozenset[str] = frozenset(".,?!;:")) -> Example:
    """The example as a recogniser that writes no punctuation would give it."""
    parts = []
    for part in example:
        runs = [
            run if run.slot else Run(tuple(word for word in run.words if word not in marks))
            for run in part.runs
        ]
        if kept := tuple(run for run in runs if run.words):
            parts.append(part._replace(runs=kept))
    return tuple(parts) or example
