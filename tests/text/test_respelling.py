import pickle
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword.text.respelling import Speller

WORDS = ["lights", "lock", "restock", "kitchen", "timer", "tiger", "thermostat"]
REAL = {"look", "light"}
SPELLER = Speller(WORDS, REAL.__contains__, "en")


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("ligths", "lights"),
        ("ilghts", "lights"),
        ("lites", "lights"),
        ("kitchn", "kitchen"),
        ("thermstst", "thermostat"),
        ("thrmstt", "thermostat"),
        ("ktchn", "kitchen"),
        ("thermo", "thermostat"),
    ],
)
def test_a_slip_is_read_as_the_likeliest_word(slip, meant):
    assert SPELLER.respelt(slip) == meant
    assert pickle.loads(pickle.dumps(Speller(WORDS, str.isdigit, "en"))).respelt(slip) == meant


def test_of_two_readings_only_a_far_likelier_one_is_taken():
    assert SPELLER.respelt("tiner") == "tiner"
    words = ["timer", *(f"other{letter}" for letter in string.ascii_lowercase), "tiger"]
    assert Speller(words, REAL.__contains__, "en").respelt("tiner") == "timer"


@pytest.mark.parametrize(
    "word", ["look", "light", "unlock", "destock", "l0ck", "lk", "kirsten", "灯", "l" * 20_000]
)
def test_real_words_opposites_codes_and_names_are_left_alone(word):
    assert SPELLER.respelt(word) == word


@given(st.text(string.ascii_lowercase + "1é", max_size=12))
def test_a_word_stays_or_becomes_a_known_one(word):
    respelt = SPELLER.respelt(word)
    assert respelt == word or respelt in WORDS
    assert SPELLER.respelt(respelt) == respelt
