"""Slips in single words. Spans stay right because runs keep their labels."""

from collections.abc import Callable
from random import Random

from midword.augment.example import Example, Words, WordSpan
from midword.augment.resources import Change, Resources
from midword.text.sounds import sounds_of

# Each takes a run and the place of one of its words, and gives the run's new words.
Slip = Callable[[WordSpan, int, Resources, Random], Words]


def slips(rate: float, *kinds: Slip) -> Change:
    """The change that gives this share of the words one of these slips."""

    def change(example: Example, resources: Resources, rng: Random) -> Example:
        def slipped(run: WordSpan) -> WordSpan:
            for place in reversed(range(len(run.words))):
                if rng.random() < rate:
                    run = WordSpan(rng.choice(kinds)(run, place, resources, rng), run.slot)
            return run

        return tuple(part._replace(runs=tuple(map(slipped, part.runs))) for part in example)

    return change


def _put(run: WordSpan, place: int, *words: str) -> Words:
    return (*run.words[:place], *words, *run.words[place + 1 :])


def typo(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    word, keyboard = run.words[place], resources.language.keyboard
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


def misspell(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Wrong or missing vowels, or a word cut short."""
    word, vowels = run.words[place], resources.language.vowels
    if len(word) < 4 or not word.isalpha():
        return run.words
    spellings = [word[: rng.randrange(max(3, len(word) - 3), len(word))]]
    if places := [at for at in range(1, len(word)) if word[at] in vowels]:
        at = rng.choice(places)
        spellings += [word[:at] + other + word[at + 1 :] for other in ("", rng.choice(vowels))]
    return _put(run, place, rng.choice(spellings))


def sound_alike(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    others = resources.alike(run.words[place])
    return _put(run, place, *rng.choice(others).split("'")) if others else run.words


def confuse(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Only the language's listed confusions, such as "of" for "off"."""
    others = sounds_of(resources.language.code).confusions.get(run.words[place])
    return _put(run, place, *rng.choice(others).split("'")) if others else run.words


def split(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    word = run.words[place]
    if len(word) < 5 or not word.isalpha():
        return run.words
    at = rng.randrange(2, len(word) - 1)
    return _put(run, place, word[:at], word[at:])


def merge(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    pair = run.words[place : place + 2]
    if not all(word.isalpha() for word in pair):
        return run.words
    return (*run.words[:place], "".join(pair), *run.words[place + 2 :])


def filler(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    if run.slot or not resources.language.fillers:
        return run.words
    return _put(run, place, *rng.choice(resources.language.fillers), run.words[place])


def repeat(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    return run.words if run.slot else _put(run, place, run.words[place], run.words[place])


def drop(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    minor = not run.slot and run.words[place] in resources.language.function_words
    return _put(run, place) if minor and len(run.words) > 1 else run.words


def restyle(run: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Capitals and clinging marks. No model reads them, so training has no use for this one."""
    word = run.words[place]
    if not (word.isascii() and word.isalpha()):
        return run.words
    mark = "" if run.slot else rng.choice(("", ",", ".", "?"))
    return _put(run, place, rng.choice((word.title(), word.upper())) + mark)
