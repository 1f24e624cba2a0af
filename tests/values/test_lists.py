from midword.schema import Schema, SlotSpec
from midword.values import ValueLists

LISTS = ValueLists(
    Schema(slots={"room": SlotSpec({"Living Room": ("lounge", "den"), "den": ("snug",)})})
)


def test_synonyms_and_styling_give_the_canonical_entry():
    for said in ("lounge", "LOUNGE", "living-room", "living  room"):
        assert LISTS.resolve("room", said) == "Living Room"


def test_an_entry_wins_over_another_entrys_synonym():
    assert LISTS.resolve("room", "den") == "den"


def test_unknown_values_stay_as_said():
    assert LISTS.resolve("room", "Attic") == "Attic"
    assert LISTS.resolve("colour", "lounge") == "lounge"
