"""Slips in single words. Spans stay right because runs keep their labels."""

from collections.abc import Callable
from random import Random

from midword.text.sounds import sounds_of
from midword.training.augment.sources import Change, Sources
from midword.training.example import Example, Run, Words

# Each takes a run and the place of one of its words, and gives the run's new words.
Slip = Callable[[Run, int, Sources, Random], Words]


def slips(rate: float, *kinds: Slip) -> Change:
    """The change that gives this share of the words one of these slips."""

    def change(example: Example, sources: Sources, rng: Random) -> Example:
        def slipped(run: Run) -> Run:
            for place in reversed(range(len(run.words))):
                if rng.random() < rate:
                    run = Run(rng.choice(kinds)(run, place, sources, rng), run.slot)
            return run

        return tuple(part._replace(runs=tuple(map(slipped, part.runs))) for part in example)

    return change


def _put(run: Run, place: int, *words: str) -> Words:
    return (*run.words[:place], *words, *run.words[place + 1 :])


def typo(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    word, keyboard = run.words[place], sources.language.keyboard
    if len(word) < 2 or not word.isalpha():
        return run.words
    at = rng.randrange(len(word))
    before, letter, after = word[:at], word[at], word[at + 1 :]
    near = _near_key(letter, keyboard, rng)
    typed = (
        before + after,
        before + near + after,
        before + letter + rng.choice((letter, near)) + after,
        before + after[:1] + letter + after[1:],
    )
    return _put(run, place, rng.choice(typed))


def _near_key(letter: str, keyboard: tuple[str, ...], rng: Random) -> str:
    for row, keys in enumerate(keyboard):
        if (column := keys.find(letter)) >= 0:
            rows = keyboard[max(0, row - 1) : row + 2]
            around = "".join(keys[max(0, column - 1) : column + 2] for keys in rows)
            return rng.choice(around.replace(letter, ""))
    return letter


def misspell(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    """Wrong or missing vowels, or a word cut short."""
    word, vowels = run.words[place], sources.language.vowels
    if len(word) < 4 or not word.isalpha():
        return run.words
    spellings = [word[: rng.randrange(max(3, len(word) - 3), len(word))]]
    if places := [at for at in range(1, len(word)) if word[at] in vowels]:
        at = rng.choice(places)
        spellings += [word[:at] + other + word[at + 1 :] for other in ("", rng.choice(vowels))]
    return _put(run, place, rng.choice(spellings))


def sound_alike(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    others = sources.alike(run.words[place])
    return _put(run, place, *rng.choice(others).split("'")) if others else run.words


def confuse(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    """Only the language's listed confusions, such as "of" for "off"."""
    others = sounds_of(sources.language.code).confusions.get(run.words[place])
    return _put(run, place, *rng.choice(others).split("'")) if others else run.words


def split(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    word = run.words[place]
    if len(word) < 5 or not word.isalpha():
        return run.words
    at = rng.randrange(2, len(word) - 1)
    return _put(run, place, word[:at], word[at:])


def merge(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    pair = run.words[place : place + 2]
    if not all(word.isalpha() for word in pair):
        return run.words
    return (*run.words[:place], "".join(pair), *run.words[place + 2 :])


def filler(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    if run.slot or not sources.language.fillers:
        return run.words
    return _put(run, place, *rng.choice(sources.language.fillers), run.words[place])


def repeat(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    return run.words if run.slot else _put(run, place, run.words[place], run.words[place])


def drop(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    minor = not run.slot and run.words[place] in sources.language.function_words
    return _put(run, place) if minor and len(run.words) > 1 else run.words


def restyle(run: Run, place: int, sources: Sources, rng: Random) -> Words:
    """Capitals and clinging marks. No model reads them, so training has no use for this one."""
    word = run.words[place]
    if not (word.isascii() and word.isalpha()):
        return run.words
    mark = "" if run.slot else rng.choice(("", ",", ".", "?"))
    return _put(run, place, rng.choice((word.title(), word.upper())) + mark)
