from datetime import datetime

import pytest

from midword import MidwordError
from midword.schema import Schema, SlotSpec
from midword.text.words import split_words
from midword.values import SlotValues, lists

NOW = datetime(2026, 3, 10, 9)
SLOTS = {
    "room": SlotSpec({"Living Room": ("lounge", "den"), "den": ("snug",), "room": ()}),
    "station": SlotSpec({"Radio 4": (), "ab c": (), "a bc": ()}),
    "count": SlotSpec({"2": ("a pair",), "all": ()}, type="number"),
    "order": SlotSpec(pattern="[A-Z0-9]{5}"),
    "price": SlotSpec(type="money", find="anywhere"),
    "when": SlotSpec(type="time", find="anywhere"),
    "number": SlotSpec(type="number", find="anywhere"),
}
WORDS = {"bedroom", "bathroom", "kitchen", "lights", "hall", "haul", "austria", "australia"}
WORDS |= {"tim", "tom", "maria", "mario", "joan", "john", "robert", "room", "living", "pharmacy"}
VALUES = SlotValues(Schema(slots=SLOTS), frozenset({"room", "station"}), WORDS.__contains__)


def value(slot, said):
    return VALUES.resolve(slot, said, NOW).value


def test_synonyms_and_styling_give_the_canonical_entry():
    for said in ("lounge", "LOUNGE", "living-room", "livingroom"):
        assert value("room", said) == "Living Room"
    assert value("room", "den") == "den"


@pytest.mark.parametrize("said", ["radio four", "Radio-4", "radio 4", "radio4"])
def test_digits_and_hyphens_vary(said):
    assert value("station", said) == "Radio 4"


@pytest.mark.parametrize(
    ("said", "entry"),
    [
        ("bedrom", "bedroom"),
        ("Kitchin", "kitchen"),
        ("porch lites", "porch lights"),
        ("farmacy", "pharmacy"),
        ("haul", "hall"),
        ("livng room", "living room"),
        ("Ljubjlana", "Ljubljana"),
        ("Cristof", "Kristoff"),
    ],
)
def test_a_misheard_value_gives_its_entry(said, entry):
    assert VALUES.with_lists({"room": [entry, "attic"]}).resolve("room", said, NOW).value == entry


@pytest.mark.parametrize(
    ("said", "entries"),
    [
        ("Tom", ["Tim"]),
        ("Tam", ["Tim"]),
        ("Mario", ["Maria"]),
        ("Joan Smith", ["John Smith"]),
        ("Roberta", ["Robert"]),
        ("Rashad", ["Rashid"]),
        ("Kamala", ["Jamala"]),
        ("Austria", ["Australia"]),
        ("bathroom", ["bedroom"]),
        ("room 10234", ["room 10235"]),
        ("batroom", ["bathroom", "barroom", "batrooms", "batrroom"]),
        ("北京西", ["北京南"]),
    ],
)
def test_one_name_never_becomes_another(said, entries):
    assert VALUES.with_lists({"room": entries}).resolve("room", said, NOW).value == said


def test_unknown_and_ambiguous_values_stay_as_said():
    assert value("room", "Attic") == "Attic"
    assert value("station", "abc") == "abc"


def test_a_typed_slot_reads_its_list_first():
    assert [value("count", said) for said in ("a pair", "ALL", "six", "some")] == [
        2,
        "all",
        6,
        None,
    ]


def test_the_longest_entry_matches():
    text = "the living room, then radio four"
    found = VALUES.matches(text, split_words(text))
    assert found == [("room", 1, 3), ("station", 4, 6)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("transfer $100 to Bob", {"price": "$100"}),
        ("order QX7B2", {"order": "QX7B2"}),
        ("order QX7B2Z", {}),
        ("pay fifty bucks next friday at 7", {"price": "fifty bucks", "when": "next friday at 7"}),
        ("may I have 7 now", {"number": "7"}),
        ("wait a second", {}),
    ],
)
def test_slots_that_are_found_anywhere(text, expected):
    words = split_words(text)
    found = VALUES.unmarked(text, words, VALUES.matches(text, words), set(range(len(words))), NOW)
    assert {name: text[words[a].start : words[b - 1].end] for name, a, b in found} == expected


@pytest.mark.parametrize(
    ("entry", "ways"),
    [
        ("Office - Desk", ["office desk", "office dash desk", "Office-Desk"]),
        ("Bed & Bath", ["bed and bath", "bed & bath", "bed bath"]),
        ("Bed and Bath", ["bed & bath"]),
        ("Kitchen/Diner", ["kitchen diner", "kitchen slash diner"]),
        ("Shed #2", ["shed two", "shed 2", "shed number two"]),
        ("C#", ["c sharp"]),
    ],
)
def test_marks_in_a_name_match_how_it_is_said(entry, ways):
    values = VALUES.with_lists({"room": [entry, "Office", "Kitchen"]})
    assert {values.resolve("room", said, NOW).value for said in ways} == {entry}
    words = split_words(text := f"dim {ways[0]} now")
    assert ("room", 1, len(words) - 1) in values.matches(text, words)


@pytest.mark.parametrize(("said", "entry"), [("c", "C#"), ("12", "1/2"), ("5", "-5")])
def test_a_mark_that_makes_the_name_is_not_dropped(said, entry):
    assert VALUES.with_lists({"room": [entry]}).resolve("room", said, NOW).value == said


def test_a_closed_list_has_no_other_values():
    schema = Schema(slots={"room": SlotSpec({"bedroom": ("my room",)}, closed=True)})
    values = SlotValues(schema, frozenset({"room"}), WORDS.__contains__)
    found = [values.resolve("room", said, NOW).value for said in ("my room", "bedrom", "attic")]
    assert found == ["bedroom", "bedroom", None]
    assert values.with_lists({"room": ["attic"]}).resolve("room", "attic", NOW).value == "attic"


def test_an_overlong_entry_is_refused():
    for given in (["one " * 300 + "x"], {"den": ["x" * 201]}):
        with pytest.raises(MidwordError, match="the most is 200"):
            VALUES.with_lists({"room": given})


def test_matching_reads_the_texts_numbers_once(monkeypatch):
    values, read = VALUES.with_lists({"room": ["one " * 49 + "x"]}), []
    spell = lists.spell_digits
    monkeypatch.setattr(lists, "spell_digits", lambda *given: read.append(given) or spell(*given))
    text = "one " * 300 + "x"
    assert ("room", 251, 301) in values.matches(text, split_words(text))
    assert sum(len(given[0]) for given in read) <= len(text)


def test_a_runaway_pattern_is_refused():
    values = SlotValues(Schema(slots={"code": SlotSpec(pattern="(a|aa)+$")}), frozenset(), bool)
    with pytest.raises(MidwordError, match="'code' takes too long"):
        values.matches(text := "a" * 80 + "b", split_words(text))


@pytest.mark.parametrize(
    "lists", [{"rom": []}, {"room": "den"}, {"room": [1]}, {"room": {"a": "b"}}]
)
def test_bad_replacement_lists_are_refused(lists):
    with pytest.raises(MidwordError, match="room"):
        VALUES.with_lists(lists)
