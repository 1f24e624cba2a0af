"""Copies of test rows under each kind of noise."""

from collections.abc import Sequence
from random import Random

from midword.augment.example import forms, to_example, to_utterance
from midword.augment.language import load_language
from midword.augment.noise import KINDS
from midword.augment.resources import Resources
from midword.utterance import Utterance


def noisy_copies(rows: Sequence[Utterance], language: str) -> dict[str, list[Utterance]]:
    """`rows` under each kind of noise, by the kind's name. `language` picks the word lists.

    A kind that changes no row, as for a language without its rules, is left out.
    """
    examples = list(map(to_example, rows))
    said = (word for example in examples for word in forms(example))
    vocabulary = dict.fromkeys((*load_language(language, examples).common, *said))
    resources, rng = Resources(language, examples, tuple(vocabulary)), Random(0)
    copies = {
        name: [change(example, resources, rng) if example else () for example in examples]
        for name, change in KINDS.items()
    }
    return {
        name: list(map(to_utterance, copy)) for name, copy in copies.items() if copy != examples
    }
