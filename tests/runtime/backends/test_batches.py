"""A text's result is the same alone and among any others, whatever made the model."""

from datetime import datetime
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import midword
from midword.runtime.backends.batches import map_batches
from midword.runtime.model import Model

NOW = datetime.fromisoformat("2026-03-11T15:00+00:00")
PHRASES = [
    *("dim the kitchen", "dim the attic", "call tim", "lock up", "unlock my phone", "and", "uh"),
    *("set a timer for ten minutes", "wake me at seven", "zxqv blorp", "Zoë", "?!", ""),
]


def texts_of(rng):
    return [" ".join(rng.choices(PHRASES, k=rng.randint(1, 3))) for _ in range(60)]


def assert_same_in_batches(folder, rng, **options):
    texts, single = texts_of(rng), midword.load(folder)
    alone = [single.parse(text, now=NOW, **options) for text in texts]
    assert any(result.frames for result in alone)
    # Another parser, whose caches hold nothing of those results.
    assert midword.load(folder, threads=3).parse_many(texts, now=NOW, **options) == alone
    assert single.parse_many(iter(texts[::-3]), now=NOW, **options) == alone[::-3]


@pytest.mark.parametrize("name", ["format-1", "format-1-calibrated", "format-2"])
def test_a_saved_model_gives_the_same_results_in_batches(toy_model, name):
    assert_same_in_batches(toy_model.with_name(name), Random(name))


def test_options_hold_for_every_text(toy_model):
    assert_same_in_batches(toy_model, Random(0), expect=("dim", "room"), intents=["dim", "call"])


def test_a_new_model_gives_the_same_results_in_batches(demo):
    assert_same_in_batches(demo[1], Random(0))


def test_the_scope_checks_vectors_are_the_same_in_batches(demo):
    encoder = Model.open(demo[1], threads=1).scope.encoder
    texts = [tuple(text.split()) for text in texts_of(Random(1))[:25]]
    for words, found in zip(texts, encoder.embed_many(texts, threads=2), strict=True):
        assert [each.tolist() for each in found] == [each.tolist() for each in encoder.embed(words)]


def test_the_first_refused_text_is_the_error(parser):
    with pytest.raises(midword.TooLongError):
        parser.parse_many(["lock up", "lock up " * 101, None])


def test_each_text_has_its_own_refusal_past_the_texts_that_are_held_at_once(parser):
    texts = [*[""] * 1022, "lock up", "lock \ud800", "x" * 20_001, "call tim"]
    *_, lock, broken, long, call = parser.parse_each((text, NOW) for text in texts)
    assert [lock, call] == parser.parse_many(["lock up", "call tim"])
    assert (type(broken), type(long)) == (midword.MidwordError, midword.TooLongError)


@given(st.lists(st.integers(0, 8) | st.integers(60, 300), max_size=60), st.integers(1, 3))
def test_batches_are_bounded_and_results_keep_their_order(lengths, threads):
    def work(batch):
        assert sum(lengths[place] for place in batch) < 500
        return [-place for place in batch]

    places = range(len(lengths))
    assert map_batches(work, places, lengths.__getitem__, threads) == [-each for each in places]
