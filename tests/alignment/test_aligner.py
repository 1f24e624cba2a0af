from datetime import datetime
from random import Random

import pytest

from midword import Frame, Slot, Utterance
from midword.alignment import Hints, LeftOut, align
from midword.calls import Call
from midword.labelled import LabelledUtterance
from midword.schema import Schema, SlotSpec

NOW = datetime.fromisoformat("2026-03-11T10:00+01:00")  # a Wednesday
ITEMS = {"coke": (), "diet coke": (), "chicken wings": (), "fries": ("chips",)}
SCHEMA = Schema(
    slots={
        "item": SlotSpec(ITEMS, closed=True),
        "count": SlotSpec(type="number"),
        "seats": SlotSpec(type="number"),
        "length": SlotSpec(type="duration"),
        "day": SlotSpec(type="date"),
        "time": SlotSpec(type="time"),
    }
)


def row(text, *calls, now=NOW):
    calls = [Call("do", each) if isinstance(each, dict) else Call(*each) for each in calls]
    frames = tuple(Frame(call.intent, None, None) for call in calls)
    return LabelledUtterance(text, frames, calls=tuple(calls), marked=False, now=now)


def marks(*arguments, hints=None, **options):
    rows, _, left_out = align([row(*arguments, **options)], SCHEMA, hints)
    if left_out:
        return left_out[0][1]
    return [" ".join(f"{s.name}={s.text}" for s in frame.slots) for frame in rows[0].frames]


@pytest.mark.parametrize(
    ("text", "arguments", "marked"),
    [
        ("a timer for ten minutes", {"length": 600}, "length=ten minutes"),
        ("for an hour and a half please", {"length": 5400}, "length=an hour and a half"),
        ("Two Cokes!", {"item": "coke", "count": 2}, "count=Two item=Cokes"),
        ("a coke", {"item": "coke", "count": 1}, "count=a item=coke"),
        ("some chips", {"item": "fries"}, "item=chips"),
        ("get wings", {"item": "chicken wings"}, "item=wings"),
        ("to cafe two now", {"place": "Café_2"}, "place=cafe two"),
        ("the lites in here", {"device": "lights"}, "device=lites"),
        ("no onions or pickle", {"no": ["pickles", "onion"]}, "no=onions no=pickle"),
        ("tomorrow at seven", {"time": "19:00", "day": "2026-03-12"}, "day=tomorrow time=seven"),
        ("tomorrow at 7 pm", {"time": "2026-03-12T18:00:00Z"}, "time=tomorrow at 7 pm"),
        ("on friday no monday", {"day": "2026-03-16"}, "day=monday"),
        ("just a coke", {"item": "coke", "count": None, "no": []}, "item=coke"),
    ],
)
def test_arguments_are_found(text, arguments, marked):
    assert marks(text, arguments) == [marked]


@pytest.mark.parametrize(
    ("text", "arguments", "reason"),
    [
        ("make it two", {"item": "coke", "count": 2}, LeftOut.NOT_SAID),
        ("twenty five of them", {"count": 20}, LeftOut.NOT_SAID),
        ("a diet coke", {"item": "coke"}, LeftOut.NOT_SAID),
        ("an hour and ten minutes", {"length": 600}, LeftOut.NOT_SAID),
        ("tomorrow", {"day": "2026-03-13"}, LeftOut.NOT_SAID),
        ("at seven am", {"time": "19:00"}, LeftOut.NOT_SAID),
        ("make a booking for my mum", {"seats": 1}, LeftOut.NOT_SAID),
        ("call tim", {"person": "Tom"}, LeftOut.NOT_SAID),
        ("is it true", {"flag": True}, LeftOut.NOT_SAID),
        ("two for two", {"count": 2, "seats": 2}, LeftOut.AMBIGUOUS),
        ("for two", {"count": 2, "seats": 2}, LeftOut.TANGLED),
        ("fries and a coke", {"item": "fries"}, LeftOut.UNUSED),
        ("tomorrow wake me at 7 pm", {"time": "2026-03-12T19:00"}, LeftOut.UNUSED),
        ("two " * 60, {f"n{n}": "two" for n in range(9)}, LeftOut.AMBIGUOUS),
        ("two " * 5000, {"count": 2}, LeftOut.TOO_LONG),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_doubtful_row_is_left_out(text, arguments, reason):
    assert marks(text, arguments) == reason


def test_without_a_clock_words_must_fit_the_date_at_some_clock():
    assert marks("book tomorrow", {"day": "2031-07-04"}, now=None) == ["day=tomorrow"]
    assert marks("book friday", {"day": "2031-07-04"}, now=None) == ["day=friday"]
    assert marks("book monday", {"day": "2031-07-04"}, now=None) == LeftOut.NOT_SAID


def test_a_default_need_not_be_said():
    hints, call = Hints({"do": {"count": 1}}), {"item": "coke", "count": 1}
    assert marks("a coke", call, hints=hints) == ["item=coke"]
    assert marks("one coke", call, hints=hints) == ["count=one item=coke"]
    assert marks("coke", call) == LeftOut.NOT_SAID


def test_several_calls_own_their_slots_in_spoken_order():
    coke, fries = {"item": "coke", "count": 2}, {"item": "fries", "count": 2}
    assert marks("two cokes and two fries", fries, coke) == [
        "count=two item=cokes",
        "count=two item=fries",
    ]
    assert marks("two cokes and fries", coke, fries) == ["count=two item=cokes item=fries"]
    assert marks("stop and two cokes", ("stop", {}), coke) == ["", "count=two item=cokes"]


def test_the_schema_gains_types_lists_and_synonyms():
    rows = [
        row("wait thirty seconds", {"wait": 30}),
        row("wait two minutes", {"wait": 120}),
        row("three wings with salt", {"n": 3, "item": "chicken wings", "with": ["salt"]}),
        row("on friday", {"when": "2026-03-13"}),
    ]
    kept, schema, _ = align(rows, SCHEMA)
    assert len(kept) == 4
    assert [schema.slots[name].type for name in ("wait", "n", "when")] == [
        "duration",
        "number",
        "date",
    ]
    assert (schema.slots["with"].many, schema.slots["n"].many) == (True, False)
    assert schema.slots["item"].values["chicken wings"] == ("wings",)
    assert SCHEMA.slots["item"].values["chicken wings"] == ()


def test_one_odd_value_does_not_cost_a_slot_its_type():
    rows = [row(f"wait {n} minutes", {"wait": 60 * n}) for n in range(2, 14)]
    kept, schema, left_out = align([*rows, row("wait", {"wait": "n/a"})], Schema())
    assert (len(kept), len(left_out), schema.slots["wait"].type) == (12, 1, "duration")


def test_roles_come_from_the_marked_examples():
    slot = Slot("city", 3, 7, "oslo", "oslo", role="to")
    own = Utterance("to oslo", (Frame("do", 0, 7, (slot,)),))
    rows = align([own, row("to rome", {"city_to": "Rome"})], Schema()).rows
    assert rows[0] is own and rows[1].frames[0].slots == (
        Slot("city", 3, 7, "rome", "rome", role="to"),
    )


def test_no_word_is_marked_with_a_value_that_it_does_not_have(seed):
    rng, numbers = Random(seed), {"two": 2, "twenty": 20, "twenty two": 22, "7": 7}
    kept = 0
    for _ in range(150):
        said, item = rng.choice([*numbers]), rng.choice([*ITEMS])
        call = {"count": rng.choice([*numbers.values()]), "item": rng.choice([item, *ITEMS])}
        found = marks(f"{rng.choice(['get', 'i want'])} {said} {item} please", call)
        right = call == {"count": numbers[said], "item": item}
        assert found == ([f"count={said} item={item}"] if right else LeftOut.NOT_SAID)
        kept += right
    assert kept
