import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword.calls import Call
from midword.evaluation.outcomes.arguments import same_call

VALUES = st.text() | st.integers() | st.floats(allow_nan=False) | st.booleans()


def same(gold, given):
    return same_call(Call("do", gold), Call("do", given))


@pytest.mark.parametrize(
    ("gold", "given"),
    [
        ("2700", 2700),
        ("21.50", 21.5),
        (-2, "-2"),
        (70, 70.0),
        (True, "true"),
        ("2026-03-12T15:00Z", "2026-03-12T15:00:00+00:00"),
        ("2026-03-12 10:00-05:00", "2026-03-12T15:00:00+00:00"),
        ("2026-03-12T15:00", "2026-03-12T15:00:00+01:00"),
        ("I'm  running late.", "i’m running late"),
        (["ham", "Olives"], ["olives", "ham"]),
        (["ham"], "ham"),
    ],
)
def test_the_same_value_written_two_ways(gold, given):
    assert same({"x": gold}, {"x": given}) and same({"x": given}, {"x": gold})


@pytest.mark.parametrize(
    ("gold", "given"),
    [
        ("0123", 123),
        ("5500000000000000004", "5500000000000000005"),
        (2, -2),
        ("2.5", "25"),
        (True, 1),
        (0, None),
        ("2026-03-12T15:00Z", "2026-03-12T15:00:00+01:00"),
        ("2026-03-12", "2026-03-12T00:00:00"),
        ("4045550163", "404-555-0163"),
        (["ham", "ham"], ["ham"]),
        (["ham", "olives"], ["ham", "ham"]),
    ],
)
def test_different_values(gold, given):
    assert not same({"x": gold}, {"x": given}) and not same({"x": given}, {"x": gold})


def test_an_argument_too_many_or_too_few_is_another_call():
    assert not same({}, {"x": 1}) and not same({"x": 1}, {}) and not same({}, {"x": None})
    assert same({"x": None, "y": []}, {}) and same({"x": None}, {"x": None})
    assert not same_call(Call("lock", {}), Call("unlock", {}))


def test_a_currency_is_compared_where_gold_has_one():
    paid = {"sum": 5, "sum_unit": "USD"}
    assert same({"sum": 5}, paid) and not same({"sum": 5, "sum_unit": "EUR"}, paid)
    assert not same({}, {"storage_unit": "B"})


@given(st.lists(VALUES, max_size=5), st.randoms())
def test_a_list_equals_itself_in_any_order(values, rng):
    assert same({"x": values}, {"x": rng.sample(values, len(values))})
