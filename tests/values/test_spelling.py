from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword.schema import Schema, SlotSpec
from midword.text.words import split_words
from midword.values import SlotValues

NOW = datetime(2026, 3, 11)
SLOTS = {
    "digits": SlotSpec(type="digits"),
    "code": SlotSpec(type="code"),
    "phone": SlotSpec(type="digits", pattern="[0-9]{10}"),
    "order": SlotSpec(pattern="[A-Z][0-9]{4}"),
    "plate": SlotSpec(type="code", pattern="[A-Z]{2}[0-9]{2}"),
    "floor": SlotSpec(type="number", pattern="[1-9]"),
}
VALUES = SlotValues(Schema(slots=SLOTS), frozenset({*SLOTS, "name"}), bool)
DIGITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("slot", "said", "value"),
    [
        ("digits", "four one five triple two", "415222"),
        ("digits", "double oh seven", "007"),
        ("digits", "eighty eight hundred", "8800"),
        ("digits", "one eight hundred five five five oh one", "180055501"),
        ("digits", "four hundred and five", "405"),
        ("digits", "five five twelve thirty-four", "551234"),
        ("digits", "(312) 555-0142", "3125550142"),
        ("digits", "plus four four, uh, seven", "+447"),
        ("digits", "b five", None),
        ("digits", "five double", None),
        ("digits", "oh", None),
        ("code", "f three three nine one", "F3391"),
        ("code", "b as in boy", "B"),
        ("code", "M as in Mary, double four", "M44"),
        ("code", "bravo x-ray nine", "BX9"),
        ("code", "double u five", "W5"),
        ("code", "K O W A L S K I", "KOWALSKI"),
        ("code", "ba 117", "BA117"),
        ("code", "AB-12", "AB-12"),
        ("code", "b as in toy", None),
        ("code", "never mind", None),
        ("code", "see you", None),
        ("name", "K O W A L S K I", "KOWALSKI"),
        ("name", "h-a-l-l", "HALL"),
        ("name", "J R Hartley", "J R Hartley"),
    ],
)
def test_spoken_digits_and_spelling(slot, said, value):
    assert VALUES.resolve(slot, said, NOW).value == value


@pytest.mark.parametrize(
    ("slot", "said", "value"),
    [
        ("order", "B5521", "B5521"),
        ("order", "b 5 5 2 1", "B5521"),
        ("order", "b-5521", "B5521"),
        ("order", "o five five oh one", "O5501"),
        ("order", "b five five", None),
        ("order", "B55210", None),
        ("order", "the last one", None),
        ("plate", "b o oh four", "BO04"),
        ("phone", "eight hundred twelve three four five six seven", "8001234567"),
        ("phone", "4111 1111 1111 1111", None),
        ("floor", "three", 3),
        ("floor", "thirty", None),
    ],
)
def test_a_pattern_picks_the_reading_or_refuses_the_value(slot, said, value):
    assert VALUES.resolve(slot, said, NOW).value == value


@given(st.text("0123456789", min_size=1, max_size=20))
def test_any_digits_that_are_read_out_come_back(digits):
    said = " ".join(DIGITS[int(digit)] for digit in digits)
    assert VALUES.resolve("digits", said, NOW).value == digits


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("it's b as in boy double four one seven i think", [("order", 2, 10)]),
        ("order a one two three four", [("order", 1, 6)]),
        ("ring 415 555 0199", [("phone", 1, 4)]),
        ("card 4111 111 555 0199", []),
    ],
)
def test_only_a_whole_run_of_characters_matches_a_pattern(text, found):
    assert VALUES.matches(text, split_words(text)) == found
