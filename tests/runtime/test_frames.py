"""Frames from commands that are marked by hand, as a model may mark them.

In a case, `[words](slot)` is a marked slot, and `<` and `>` are the command's bounds.
"""

import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midword.calls import calls
from midword.runtime.decoding.decoder import Command
from midword.runtime.decoding.slots import SlotSpan
from midword.runtime.frames import FrameBuilder
from midword.runtime.labels import Labels
from midword.schema import IntentSpec, Schema, SlotLabel, SlotSpec, Usage
from midword.text.words import split_words

NOW = datetime(2026, 3, 11, 15, tzinfo=UTC)  # a Wednesday
SLOTS = {
    "time": SlotSpec(type="time"),
    "day": SlotSpec(type="date"),
    "length": SlotSpec(type="duration"),
    "count": SlotSpec(type="number"),
    "phone": SlotSpec(type="digits", pattern="[0-9]{7}"),
    "order": SlotSpec(pattern="[A-Z][0-9]{4}"),
    "size": SlotSpec({"large": ()}),
    "item": SlotSpec(),
    "extra": SlotSpec(),
}


def mended(marked, slots=None, required=(), usage=None, language=None):
    usage = {"do": usage or {}}
    schema = Schema(language, {"do": IntentSpec(required)}, slots or SLOTS, usage)
    names = list(schema.slots)
    labels = Labels(("do",), tuple(map(SlotLabel, names)), (tuple(range(len(names))),), 1)
    builder = FrameBuilder(labels, schema, bool)

    def bare(text):
        return re.sub(r"\]\(\w+\)|[][<>]", "", text)

    def place(offset):
        return len(split_words(bare(marked[:offset])))

    text = bare(marked)
    prepared = builder.prepare(text, split_words(text), NOW)
    spans = tuple(
        SlotSpan(names.index(match[1]), place(match.start()), place(match.end()), 0.9)
        for match in re.finditer(r"\[.+?\]\((\w+)\)", marked)
    )
    start, end = place(max(marked.find("<"), 0)), place(f"{marked}>".find(">"))
    given = Command((0,), start, end, spans, (0.9,))
    [command], used = builder.mend(prepared, [given], len(prepared.words))
    return builder, prepared, command, used


def frame(marked, **options):
    builder, prepared, command, _ = mended(marked, **options)
    return builder.build(prepared, command)[0]


def values(marked, **options):
    said = (f"{slot.name}={slot.value}" for slot in frame(marked, **options).slots)
    return " ".join(said).replace("2026-", "").replace(":00+00:00", "")


def cases(table):
    return pytest.mark.parametrize(("marked", "expected"), table.items())


@cases(
    {
        "wake me at [seven](time) [tomorrow](day)": "time=03-12T07:00 day=03-12",
        "[friday](day) ring at [3](time)": "day=03-13 time=03-13T15:00",
        "[tonight](day) at [ten](time)": "day=03-11 time=03-11T22:00",
        "[tomorrow evening](day) at [eight](time)": "day=03-12 time=03-12T20:00",
        "[friday](day) in the [morning](time)": "day=03-13 time=03-13T06:00",
        "[tomorrow at seven](time)": "day=03-12 time=03-12T07:00",
        "[seven pm on friday](day)": "time=03-13T19:00 day=03-13",
        "wake me at [seven](time) tomorrow": "time=03-12T07:00 day=03-12",
        "tomorrow <wake me at [seven](time)>": "day=03-12 time=03-12T07:00",
        "what a day today <wake me at [nine am](time)>": "time=03-12T09:00",
        "[friday](day) at [six](time) and [seven](time)": (
            "day=03-13 time=03-13T06:00 time=03-13T07:00"
        ),
        "[friday](day) at [six](time) and [sunday](day) at [nine](time)": (
            "day=03-13 time=03-13T06:00 day=03-15 time=03-15T09:00"
        ),
        "[friday](day) and [sunday](day) at [six](time)": "day=03-13 day=03-15 time=None",
        "[next week](day) at [six](time)": "day=03-16 time=None",
        "[someday](day) at [six](time)": "day=None time=None",
    }
)
def test_a_day_and_a_time_are_read_together(marked, expected):
    assert values(marked) == expected


@cases(
    {
        "on friday wake me at [seven](time)": "time=03-13T07:00",
        "[tomorrow](time) wake me at [seven](time)": "time=03-12T07:00",
        "[tomorrow](time) at [seven](time)": "time=03-12T07:00",
        "i am off on friday so wake me at [nine pm](time)": "time=03-11T21:00",
    }
)
def test_a_day_counts_where_the_intent_has_no_slot_for_it(marked, expected):
    assert values(marked, slots={"time": SLOTS["time"]}) == expected


def test_a_time_goes_with_the_day_of_its_own_name():
    slots = {"out_day": SLOTS["day"], "back_day": SLOTS["day"], "back_time": SLOTS["time"]}
    marked = "at [9 pm](back_time) when i go [friday](out_day) to [sunday](back_day)"
    assert values(marked, slots=slots).startswith("back_time=03-15T21:00")


@cases(
    {
        "lunch for two at [twelve thirty](time)": "time=03-12T12:30",
        "dinner [friday](day) at [seven](time)": "day=03-13 time=03-13T19:00",
        "a table at [eight](time) for breakfast": "time=03-12T08:00",
        "[friday](day) evening at [seven](time)": "day=03-13 time=03-13T19:00",
        "in the morning ring me at [six](time)": "time=03-12T06:00",
        "<ring me at [six](time)> in the morning": "time=03-12T06:00",
        "good morning ring me at [six](time)": "time=03-11T18:00",
        "[friday](day) for one night from [three](time)": "day=03-13 time=03-13T15:00",
        "dinner at [7 am](time)": "time=03-12T07:00",
    }
)
def test_a_word_outside_the_slot_gives_the_time_of_day(marked, expected):
    assert values(marked) == expected


@pytest.mark.parametrize(
    ("hours", "usual", "marked", "expected"),
    [
        ("11:00-23:00", (), "[friday at seven](time)", "03-13T19:00"),
        ("11:00-23:00", (), "[twelve thirty](time)", "03-12T12:30"),
        ("11:00-23:00", (7,), "[seven](time)", "03-11T19:00"),
        ("11:00-23:00", (), "[seven am](time)", "03-12T07:00"),
        ("17:00-22:00", (), "[three](time)", "None"),
        ("20:00-02:00", (), "[one](time)", "03-12T01:00"),
        (None, (7,), "[seven](time)", "03-12T07:00"),
        (None, (7,), "[seven today](time)", "03-11T19:00"),
        (None, (7,), "[seven](time) this evening", "03-11T19:00"),
        (None, (19,), "[friday at seven](time)", "03-13T19:00"),
    ],
)
def test_declared_and_learned_hours_place_a_bare_hour(hours, usual, marked, expected):
    slots = {"time": SlotSpec(type="time", hours=hours)}
    assert values(marked, slots=slots, usage={"time": Usage(usual)}) == f"time={expected}"


@cases(
    {
        "weather the day after [tomorrow](day)": "day=03-13",
        "weather [the day](day) after [tomorrow](day)": "day=03-13",
        "a week on <[friday](day) is it dry>": "day=03-20",
        "<weather [tuesday](day)> next week": "day=03-17",
        "timer for [an hour](length) and a quarter": "length=4500",
        "timer for [one hour](length) thirty": "length=5400",
        "timer for half [an hour](length)": "length=1800",
        "timer for [an hour](length) and [ten minutes](length)": "length=4200",
        "a [pasta](length) timer for [nine minutes](length)": "length=540",
        "ring at quarter to [six](time)": "time=03-11T17:45",
        "ring [eight hours from](time) [now](day)": "time=03-11T23:00",
        "set it [to seventy](count)": "count=70",
        "set it to minus [two](count) point five": "count=-2.5",
        "[two](count) [hundred](size) [cokes](item)": "count=200 item=cokes",
        "ring five five five [oh one nine](phone) nine please": "phone=5550199",
        "ring [555](phone) [0199](phone)": "phone=5550199",
        "it's b as in boy [double four one seven](order) i think": "order=B4417",
        "order a [one two three four](order)": "order=A1234",
    }
)
def test_a_typed_slot_takes_its_whole_phrase(marked, expected):
    assert values(marked) == expected


@cases(
    {
        "timers for [an hour](length) and [ten minutes](length)": "length=3600 length=600",
        "from [ten](time) to [six](time)": "time=03-11T22:00 time=03-11T18:00",
        "move my ten to [eleven](time)": "time=03-11T23:00",
        "at [seven](time) ten people": "time=03-11T19:00",
        "at [seven](time) [ten](count)": "time=03-11T19:00 count=10",
        "eight minus [three](count)": "count=3",
        "[two](count) twelve inch [pizzas](item)": "count=2 item=pizzas",
        "[555 0199](phone) two pizzas": "phone=5550199",
    }
)
def test_a_slot_leaves_what_is_another_value(marked, expected):
    assert values(marked) == expected


@cases(
    {
        "on [friday](day) after next": "day=None",
        "at [seven](time) or eight": "time=None",
        "from [ten to six](time)": "time=None",
        "to [twenty](count) something": "count=None",
        "to [three](count) fifty": "count=None",
        "card [4111 111](phone) 1111 1111": "phone=None",
    }
)
def test_part_of_a_phrase_that_cannot_be_read_is_no_value(marked, expected):
    assert values(marked) == expected


@pytest.mark.parametrize(("whole", "expected"), [(100, "50"), (1, "0.5"), (None, "None")])
def test_half_is_half_of_what_the_examples_count(whole, expected):
    usage = {"count": Usage(whole=whole)}
    assert values("to [half](count)", usage=usage) == f"count={expected}"


def test_slots_are_mended_and_read_together_in_other_languages():
    marked = "weck mich [morgen](day) um halb [acht](time) abends"
    assert values(marked, language="de") == "day=03-12 time=03-12T19:30"


@cases(
    {
        "dim it to [thirty](count) percent now": "thirty percent",
        "<a table at [one](time)> for lunch": "one for lunch",
        "weather [tomorrow](day) at seven": "tomorrow",
    }
)
def test_the_words_that_values_account_for(marked, expected):
    _, prepared, _, used = mended(marked)
    assert " ".join(prepared.words[place].form for place in sorted(used)) == expected


def test_a_slot_is_not_widened_over_words_that_leave_its_value_the_same():
    assert frame("to [thirty](count) percent").slots[0].text == "thirty"


def test_a_command_never_takes_words_of_another_or_words_held_back():
    builder, prepared, _, _ = mended("timer an hour and a half")
    first = Command((0,), 0, 3, (SlotSpan(2, 1, 3, 1.0),), (1.0,))
    second = Command((0,), 4, 6, (), (1.0,))
    assert builder.mend(prepared, [first, second], 6).commands == [first, second]
    assert builder.mend(prepared, [first], 5).commands == [first]


@pytest.mark.parametrize(
    ("required", "many", "expected"),
    [
        (("item",), None, [["ham", "egg"]]),
        (("item",), False, ["ham", "egg"]),
        ((), None, ["ham", "egg"]),
        ((), True, [["ham", "egg"]]),
    ],
)
def test_a_repeated_slot_is_a_list_or_a_call_each(required, many, expected):
    slots = SLOTS | {"extra": replace(SLOTS["extra"], many=many)}
    made = frame("[pie](item) with [ham](extra) and [egg](extra)", slots=slots, required=required)
    assert [call.arguments["extra"] for call in calls([made])] == expected


def test_an_unresolved_required_slot_is_missing():
    made = frame("timer for [ages](length)", required=("length",))
    assert made.missing == ("length",) and not calls([made])


WORDS = "a and half quarter to from at the or oh b as in seven ten 30 2026 hour minutes friday may "
WORDS += "tomorrow next after day morning lunch double hundred minus - please 31st week"


@settings(max_examples=300, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([*SLOTS, *[""] * 12])),
        min_size=1,
        max_size=9,
    )
)
def test_mended_slots_stay_in_order_apart_and_inside_the_command(words):
    marked = " ".join(f"[{word}]({name})" if name else word for word, name in words)
    builder, prepared, command, used = mended(marked)
    edges = [command.start, *(at for s in command.slots for at in (s.start, s.end)), command.end]
    assert edges == sorted(edges) and all(slot.start < slot.end for slot in command.slots)
    assert used <= set(range(command.start, command.end))
    assert builder.build(prepared, command)[0].to_dict()
