from random import Random

import pytest

from midword.home_assistant.understanding.reading.spelling import Speller
from midword.home_assistant.understanding.reading.tokens import tokenise
from midword.home_assistant.understanding.sentences import load_sentences
from midword.home_assistant.understanding.training.pipeline import prepare


@pytest.fixture(scope="module")
def speller():
    return Speller(prepare(load_sentences("de", {}), 10_000, Random(0))[1], "de")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("starte den Nudeltimer", "starte den nudel timer"),
        ("mach das Flurlicht an", "mach das flur licht an"),
        ("mach das Lciht an", "mach das licht an"),
        ("mach kein Licht an", "mach kein licht an"),
        ("mach das Licht nich an", "mach das licht nich an"),
    ],
)
def test_compounds_are_cut_and_a_negation_is_never_respelt(speller, text, meant):
    (words,) = speller.respellings(speller.respaced(tokenise(text), {"flur"}))
    assert " ".join(word.form for word in words) == meant
