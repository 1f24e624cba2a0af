import pytest

from midword import Frame, MidwordError, Slot
from midword.calls import Call, calls, missing_slots


def slot(value, many=False, **fields):
    """Its name is the first letter of its value."""
    return Slot(value[0], 0, 1, value, value, many=many, **fields)


def arguments(*slots):
    return [call.arguments for call in calls([Frame("a", 0, 1, slots)])]


def test_a_list_is_one_argument_of_every_target():
    lists = slot("t1", True), slot("t2", True), slot("w1", True)
    assert arguments(slot("i1"), *lists) == [{"i": "i1", "t": ["t1", "t2"], "w": ["w1"]}]
    assert [each["i"] for each in arguments(slot("i1"), slot("i2"), *lists)] == ["i1", "i2"]


def test_roles_units_and_ends_are_arguments():
    said = slot("m1", unit="EUR"), slot("d1", role="from", until="d2")
    assert arguments(*said) == [{"m": "m1", "m_unit": "EUR", "d_from": "d1", "d_from_until": "d2"}]


def test_an_incomplete_frame_gives_no_call():
    unresolved = Slot("d", 0, 4, "ages", None)
    frames = [Frame("a", 0, 1, missing=("d",)), Frame("b", 0, 4, (unresolved,)), Frame("c", 0, 1)]
    assert calls([*frames, Frame(None, 0, 1)]) == [Call("c", {})]


def test_a_required_slot_is_missing_if_unresolved_or_if_one_target_lacks_it():
    assert missing_slots([slot("a1"), Slot("d", 0, 4, "ages", None)], ["a", "d"]) == ("d",)
    assert missing_slots([*map(slot, ["a1", "b1", "a2", "b2"])], ["a", "b"]) == ()
    assert missing_slots([*map(slot, ["a1", "b1", "a2", "b2", "a3"])], ["a", "b"]) == ("b",)


def test_only_targets_count_towards_the_limit():
    said = [f"{name}{number}" for name in "abc" for number in range(9)]
    assert len(arguments(*(slot(value, True) for value in said))) == 1
    with pytest.raises(MidwordError, match="targets"):
        arguments(*map(slot, said))
