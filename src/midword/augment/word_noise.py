"""Errors in single words. Labels stay right because each span keeps its slot."""

from collections.abc import Callable
from random import Random

from midword.augment.example import Example, Words, WordSpan
from midword.augment.resources import Change, Resources
from midword.text.sounds import sounds_of

# Each takes a span and the place of one of its words, and gives the span's new words.
WordError = Callable[[WordSpan, int, Resources, Random], Words]

# Shorter words are left alone: little of them would be left to recognise.
_MIN_TYPO_LENGTH, _MIN_MISSPELT_LENGTH, _MIN_SPLIT_LENGTH = 2, 4, 5


def at_rate(rate: float, *errors: WordError) -> Change:
    """The change that gives each word, with probability `rate`, one of `errors`."""

    def change(example: Example, resources: Resources, rng: Random) -> Example:
        def with_errors(span: WordSpan) -> WordSpan:
            for place in reversed(range(len(span.words))):
                if rng.random() < rate:
                    span = WordSpan(rng.choice(errors)(span, place, resources, rng), span.slot)
            return span

        return tuple(
            segment._replace(spans=tuple(map(with_errors, segment.spans))) for segment in example
        )

    return change


def _put(span: WordSpan, place: int, *words: str) -> Words:
    return (*span.words[:place], *words, *span.words[place + 1 :])


def typo(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """A letter dropped, doubled, swapped with the next or replaced by a nearby key."""
    word, keyboard = span.words[place], resources.language.keyboard
    if len(word) < _MIN_TYPO_LENGTH or not word.isalpha():
        return span.words
    at = rng.randrange(len(word))
    before, letter, after = word[:at], word[at], word[at + 1 :]
    near = _near_key(letter, keyboard, rng)
    typed = (
        before + after,
        before + near + after,
        before + letter + rng.choice((letter, near)) + after,
        before + after[:1] + letter + after[1:],
    )
    return _put(span, place, rng.choice(typed))


def _near_key(letter: str, keyboard: tuple[str, ...], rng: Random) -> str:
    for row, keys in enumerate(keyboard):
        if (column := keys.find(letter)) >= 0:
            rows = keyboard[max(0, row - 1) : row + 2]
            around = "".join(keys[max(0, column - 1) : column + 2] for keys in rows)
            return rng.choice(around.replace(letter, ""))
    return letter


def misspell(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Wrong or missing vowels, or a word cut short."""
    word, vowels = span.words[place], resources.language.vowels
    if len(word) < _MIN_MISSPELT_LENGTH or not word.isalpha():
        return span.words
    spellings = [word[: rng.randrange(max(3, len(word) - 3), len(word))]]
    if places := [at for at in range(1, len(word)) if word[at] in vowels]:
        at = rng.choice(places)
        spellings += [word[:at] + other + word[at + 1 :] for other in ("", rng.choice(vowels))]
    return _put(span, place, rng.choice(spellings))


def sound_alike(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Another word or spelling with the same sound."""
    others = resources.alike(span.words[place])
    return _put(span, place, *rng.choice(others).split("'")) if others else span.words


def confuse(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Only the language's listed confusions, such as "of" for "off"."""
    others = sounds_of(resources.language.code).confusions.get(span.words[place])
    return _put(span, place, *rng.choice(others).split("'")) if others else span.words


def split(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """One word written as two."""
    word = span.words[place]
    if len(word) < _MIN_SPLIT_LENGTH or not word.isalpha():
        return span.words
    at = rng.randrange(2, len(word) - 1)
    return _put(span, place, word[:at], word[at:])


def merge(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """The word run together with the next."""
    pair = span.words[place : place + 2]
    if not all(word.isalpha() for word in pair):
        return span.words
    return (*span.words[:place], "".join(pair), *span.words[place + 2 :])


def filler(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """A filler such as "um" before the word, outside slots."""
    if span.slot or not resources.language.fillers:
        return span.words
    return _put(span, place, *rng.choice(resources.language.fillers), span.words[place])


def repeat(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """The word said twice, outside slots."""
    return span.words if span.slot else _put(span, place, span.words[place], span.words[place])


def drop(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """A function word left out, outside slots."""
    minor = not span.slot and span.words[place] in resources.language.function_words
    return _put(span, place) if minor and len(span.words) > 1 else span.words


def restyle(span: WordSpan, place: int, resources: Resources, rng: Random) -> Words:
    """Capitals and clinging marks. No model reads them, so training has no use for this one."""
    word = span.words[place]
    if not (word.isascii() and word.isalpha()):
        return span.words
    mark = "" if span.slot else rng.choice(("", ",", ".", "?"))
    return _put(span, place, rng.choice((word.title(), word.upper())) + mark)
