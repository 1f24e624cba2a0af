from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import midword
from midword.calls import calls, is_complete
from midword.voice import Turns

FRIDAY = {"date": "2026-03-13", "time": "2026-03-13T19:00:00+00:00"}
BOOKED = {"party_size": 4, **FRIDAY, "name": "Chen"}
ANY_TURN = "book a table|start a timer|lock up|four|friday|at nine|chen|an hour|never mind|no five|"


@pytest.fixture(scope="module")
def talk(booking, now):
    """The handover of each turn; "|" separates them."""

    def talk(said, parser=booking, **options):
        turns = Turns(parser, now=now, **options)
        return [turns.end(text) for text in said.split("|")]

    return talk


def made(handovers):
    return [tuple(call) for each in handovers for call in calls(each.frames)]


def test_a_booking_in_four_turns_is_handed_over_once(booking, now, four_turns):
    said, _, arguments = four_turns
    turns, handovers = Turns(booking, safe=["book_table"], now=now), []
    for text in said:
        words = text.split()
        assert not any(turns.hear(" ".join(words[: n + 1])).frames for n in range(len(words)))
        handovers.append(turns.end())
    asked = [("book_table", slot) for slot in ("date", "time", "name")]
    assert [each.ask for each in handovers] == [*asked, None]
    assert [len(each.frames) for each in handovers] == [0, 0, 0, 1]
    assert made(handovers) == [("book_table", arguments)]
    assert handovers[0].waiting[0].id == handovers[3].frames[0].id
    assert not any(each.unparsed or each.dropped for each in handovers)
    assert not turns.end("Chen").frames


@pytest.mark.parametrize(
    "answers",
    [
        "Four people, Friday at seven pm, under Chen.",
        "four|friday at seven pm|chen",
        "four|at seven pm on friday|chen",
        "friday for four|um, seven pm please|chen",
        "at seven pm|four of us|friday|it's chen",
        "four|friday|seven|chen",
        "at seven|four|friday|chen",
        "four|friday evening|seven|chen",
        "two no four|friday|six pm sorry seven pm|chen",
        "four|tomorrow|seven pm|no, friday|chen",
        "two|friday|nine pm|actually at seven pm|make it four people|chen",
        "four|next week|seven pm|friday|chen",
        "four|how tall is a giraffe|friday|seven pm|chen",
    ],
)
def test_answers_in_any_grouping_and_with_corrections_give_the_same_call(talk, answers):
    assert made(talk(f"book a table|{answers}")) == [("book_table", BOOKED)]


@settings(max_examples=40)
@given(st.permutations(["four people", "on friday", "at seven pm", "under chen"]), st.data())
def test_any_order_of_the_values_over_any_turns_gives_the_same_call(talk, values, data):
    joined = "".join(data.draw(st.sampled_from(["|", ", ", " and "])) + v for v in values[1:])
    assert made(talk(f"book a table|{values[0]}{joined}")) == [("book_table", BOOKED)]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(ANY_TURN.split("|")), max_size=12))
def test_each_waiting_frame_is_handed_over_whole_or_dropped_but_never_both(talk, said):
    handovers = talk("|".join([*said, "never mind"]))
    ended = [frame.id for each in handovers for frame in (*each.frames, *each.dropped)]
    assert len(ended) == len(set(ended))
    assert {frame.id for each in handovers for frame in each.waiting} <= set(ended)
    assert all(is_complete(frame) for each in handovers for frame in each.frames)


@pytest.mark.parametrize(
    ("answers", "moment"),
    [
        ("friday morning|nine|saturday instead", "2026-03-14T09:00"),
        ("friday night|eight|saturday instead|no at eleven am", "2026-03-14T11:00"),
        ("tonight|midnight", "2026-03-12T00:00"),
        ("tomorrow|in ten minutes|today", "2026-03-11T15:10"),
    ],
)
def test_a_day_and_a_time_from_different_turns_are_one_moment(talk, answers, moment):
    ((_, arguments),) = made(talk(f"book a table for two|{answers}|chen"))
    assert arguments["time"] == f"{moment}:00+00:00"


def test_tomorrow_stays_the_same_day_when_midnight_passes_between_turns(booking, now, monkeypatch):
    clock = [now.replace(hour=23, minute=59)]
    for module in ("voice.conversation.state.wall_clock", "runtime.streaming.stream.clock"):
        monkeypatch.setattr(f"midword.{module}", lambda _: clock[0])
    turns = Turns(booking)
    turns.end("book a table for tomorrow")
    clock[0] += timedelta(minutes=1)
    ((_, arguments),) = made([turns.end("two people at seven pm under chen")])
    assert (arguments["date"], arguments["time"]) == ("2026-03-12", "2026-03-12T19:00:00+00:00")


def test_a_single_time_slot_keeps_the_half_that_is_not_corrected(talk):
    said = "remind me tomorrow at seven|no at nine pm|make it friday|feed the cat"
    arguments = {"time": "2026-03-13T21:00:00+00:00", "task": "feed the cat"}
    assert made(talk(said)) == [("remind", arguments)]


@pytest.mark.parametrize("unclear", ["no five", "not four but six", "my son is six"])
def test_what_may_be_a_correction_never_leaves_the_old_value_standing(talk, unclear):
    handovers = talk(f"book a table for four|friday|{unclear}|at seven pm|chen")
    assert all(arguments["party_size"] != 4 for _, arguments in made(handovers))


@pytest.mark.parametrize(
    "unclear", ["four or five", "not four", "can't be six", "one two three four five six seven"]
)
def test_an_unclear_answer_is_asked_for_again(talk, unclear):
    assert talk(f"book a table|{unclear}")[1].ask == ("book_table", "party_size")


@pytest.mark.parametrize(
    ("ending", "done", "unparsed"),
    [
        ("Oh, never mind.", [], ()),
        ("forget it thanks", [], ()),
        ("lock the door", [("lock", {})], ()),
        ("never mind lock up", [("lock", {})], ()),
        ("ten minutes actually never mind", [], ("ten minutes actually never mind",)),
        ("no " * 300, [], ("no " * 300,)),
    ],
)
def test_a_new_command_or_never_mind_drops_it(talk, ending, done, unparsed):
    first, second, third = talk(f"start a timer|{ending}|ten minutes")
    assert (second.dropped, second.ask, second.unparsed) == (first.waiting, None, unparsed)
    assert made([second]) == done and not third.dropped


def test_the_time_limit_runs_from_the_last_answer_to_the_start_of_the_next(booking):
    seconds = [0]
    turns = Turns(booking, timeout=10, clock=lambda: seconds[0])

    def say(text, at, lasting=0):
        seconds[0] = at
        turns.hear(text)
        seconds[0] += lasting
        return turns.end()

    say("book a table", at=0)
    assert say("four", at=9, lasting=5).ask[1] == "date"
    assert say("how tall is a giraffe", at=23).ask[1] == "date"
    late = say("friday", at=25)
    assert [frame.missing for frame in late.dropped] == [("date", "time", "name")]
    assert not late.frames


def test_an_answer_may_stand_beside_a_command_and_keeps_what_was_said_before(talk):
    timer = ("set_timer", {"label": "pasta", "domain": "timer", "duration": 600})
    assert made(talk("start a pasta timer|ten minutes and lock up")) == [timer, ("lock", {})]
    assert made(talk("start a pasta timer|set a timer for ten minutes")) == [timer]


def test_a_whole_command_of_the_same_intent_starts_over(talk):
    _, last = talk("start a pasta timer|start a tea timer for five minutes")
    assert made([last]) == [("set_timer", {"label": "tea", "domain": "timer", "duration": 300})]
    assert len(last.dropped) == 1


def test_two_incomplete_commands_are_asked_about_in_turn(talk):
    handovers = talk("start a timer and book a table|ten minutes|four, friday at seven pm, chen")
    assert [each.ask and each.ask[1] for each in handovers] == ["duration", "party_size", None]
    assert [intent for intent, _ in made(handovers)] == ["set_timer", "book_table"]


def test_answers_come_from_the_lists_of_with_values(talk, booking):
    said = "book a table for four|friday at seven pm, the name is de la cruz"
    handovers = talk(said, booking.with_values(name=["De la Cruz"]))
    assert made(handovers) == [("book_table", BOOKED | {"name": "De la Cruz"})]


def test_a_cancelled_turn_leaves_the_question_open_and_forget_closes_it(booking):
    turns = Turns(booking)
    turns.end("start a timer")
    turns.hear("ten minutes")
    turns.cancel()
    assert turns.ask == ("set_timer", "duration")
    turns.hear("what a")
    assert turns.forget() == ("start a timer",)
    assert turns.end("what a day").ask is None


def test_an_application_that_sets_expect_gets_the_bare_answer(talk):
    (handover,) = talk("friday", expect=("book_table", "date"))
    assert [slot.value for slot in handover.frames[0].slots] == ["2026-03-13"]


@pytest.mark.parametrize("timeout", [0, -1, "60", None, float("nan")])
def test_a_timeout_that_is_no_length_of_time_is_refused(booking, timeout):
    with pytest.raises(midword.MidwordError, match="`timeout`"):
        Turns(booking, timeout=timeout)
