from functools import cache
from random import Random

import pytest

from midword.home_assistant.understanding.reading.spelling import Speller
from midword.home_assistant.understanding.reading.tokens import tokenise
from midword.home_assistant.understanding.sentences import load_sentences
from midword.home_assistant.understanding.training.pipeline import prepare


@cache
def speller_of(language):
    return Speller(prepare(load_sentences(language, {}), 10_000, Random(0))[1], language)


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("de", "starte den Nudeltimer", "starte den nudel timer"),
        ("de", "mach das Flurlicht an", "mach das flur licht an"),
        ("de", "mach das Lciht an", "mach das licht an"),
        ("de", "mach kein Licht an", "mach kein licht an"),
        ("de", "mach das Licht nich an", "mach das licht nich an"),
        ("zh-CN", "别打开灯", "别 打 开 灯"),
        ("zh-CN", "哪些人在公司", "哪 些 人 在 公 司"),
    ],
)
def test_compounds_are_cut_and_a_negation_is_never_respelt(language, text, meant):
    speller = speller_of(language)
    (words,) = speller.respellings(speller.respaced(tokenise(text), {"flur"}))
    assert " ".join(word.form for word in words) == meant
