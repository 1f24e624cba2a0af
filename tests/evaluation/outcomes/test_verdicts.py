from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midword import Frame, MidwordError, Slot, Utterance
from midword.calls import Call
from midword.evaluation import Scores, score
from midword.evaluation.outcomes.comparison import compare
from midword.evaluation.outcomes.thresholds import sweep
from midword.evaluation.outcomes.verdicts import judge
from midword.labelled import LabelledUtterance

TEXT = "dim the hall and the den and wait ten minutes"


def slot(name, said, **changes):
    start = TEXT.index(said)
    return replace(Slot(name, start, start + len(said), said, said), **changes)


def said(*frames):
    return Utterance(TEXT, frames)


def asks(*calls, kind=None):
    frames = tuple(Frame(call.intent, None, None) for call in calls)
    return LabelledUtterance(TEXT, frames, calls=calls, marked=False, kind=kind)


HALL, DEN, TEN = slot("room", "hall"), slot("room", "den"), slot("time", "ten minutes", value=600)
DIM, WAIT = Frame("dim", 0, 24, (HALL,)), Frame("wait", 29, 45, (TEN,))
UNRESOLVED = replace(WAIT, slots=(replace(TEN, value=None),))
TO_DIM, TO_WAIT = Call("dim", {"room": "Hall"}), Call("wait", {"time": "600"})
MARKED_WAIT = replace(WAIT, slots=(slot("time", "ten minutes"),))


@pytest.mark.parametrize("gold", [asks(TO_DIM, TO_WAIT), said(DIM, MARKED_WAIT)])
@pytest.mark.parametrize(
    ("frames", "outcome"),
    [
        ((DIM, WAIT), "right"),
        ((), "passed on"),
        ((DIM,), "passed on"),
        ((WAIT, DIM), "passed on"),
        ((DIM, UNRESOLVED), "passed on"),
        ((DIM, replace(WAIT, slots=(), missing=("time",))), "passed on"),
        ((DIM, replace(WAIT, slots=())), "wrong"),
        ((DIM, DIM, WAIT), "wrong"),
        ((replace(DIM, slots=(HALL, DEN)), WAIT), "wrong"),
        ((replace(DIM, intent="off"),), "wrong"),
    ],
)
def test_calls_and_frames_give_the_same_outcomes(gold, frames, outcome):
    assert judge(gold, said(*frames)).outcome == outcome


def test_a_non_request():
    outcomes = [judge(asks(), said(*frames)).outcome for frames in ((), (UNRESOLVED,), (DIM,))]
    assert outcomes == ["right", "passed on", "wrong"]


def test_an_incomplete_call_is_right_if_no_more_was_said():
    partial = said(replace(DIM, missing=("level",)))
    assert judge(asks(TO_DIM), partial).outcome == "right"
    assert judge(asks(Call("dim", {"room": "den"})), partial).outcome == "passed on"
    assert score([asks(TO_DIM)], [partial]).coverage == 0


def test_a_value_that_gold_frames_state_is_compared():
    gold = said(replace(WAIT, slots=(replace(TEN, value=60),)))
    assert judge(gold, said(WAIT)).outcome == "wrong"


def test_gold_frames_need_not_mark_what_the_intent_sets_or_which_slots_are_lists():
    rooms = (replace(HALL, many=True), replace(DEN, many=True))
    found = replace(DIM, slots=(*rooms, Slot("level", None, None, None, 30)))
    verdict = judge(said(replace(DIM, slots=(HALL, DEN))), said(found))
    assert verdict.outcome == "right"
    assert verdict.wanted == (Call("dim", {"room": ["hall", "den"], "level": 30}),)


@pytest.mark.parametrize(
    ("frames", "outcome"),
    [
        ((DIM, WAIT), "right"),
        ((WAIT,), "passed on"),
        ((replace(DIM, slots=()), WAIT), "wrong"),
        ((replace(DIM, slots=(DEN,)),), "wrong"),
    ],
)
def test_gold_that_does_not_say_which_command_owns_a_slot(frames, outcome):
    gold = said(*(Frame(intent, 0, 45, (HALL, *MARKED_WAIT.slots)) for intent in ("wait", "dim")))
    assert judge(gold, said(*frames)).outcome == outcome


def test_slots_without_intents_are_requests():
    row = said(replace(DIM, intent=None))
    assert score([row, row], [row, said()]).requests.right == 0.5


def test_too_many_targets_make_no_call():
    crowd = said(replace(DIM, slots=tuple(replace(HALL, value=n) for n in range(65))))
    assert judge(asks(TO_DIM), crowd).outcome == "passed on"


def test_requests_and_non_requests_are_counted_apart_and_by_kind():
    gold = [asks(TO_DIM, kind="plain")] * 4 + [asks(kind="past")] * 2
    scores = score(gold, [said(DIM), said(DIM), said(WAIT), said(), said(), said(DIM)])
    assert scores.requests.to_dict() == {"count": 4, "right": 0.5, "wrong": 0.25, "passed_on": 0.25}
    assert scores.by_kind["past"].non_requests.wrong == scores.non_requests.wrong == 0.5
    assert (scores.right, scores.coverage, scores.error_rate) == (0.5, 4 / 6, 0.5)
    assert (scores.intent_accuracy, scores.slot_f1, scores.overall_accuracy) == (0.5, None, None)
    assert [line.split()[:4] for line in str(scores).splitlines()[1:5]] == [
        ["requests", "4", "50.00", "25.00"],
        ["plain", "4", "50.00", "25.00"],
        ["non-requests", "2", "50.00", "50.00"],
        ["past", "2", "50.00", "50.00"],
    ]


def test_rows_of_calls_leave_the_scores_of_marked_rows_alone():
    scores = score([said(DIM), asks(TO_WAIT)], [said(DIM), said(WAIT)])
    assert (scores.slot_f1, scores.overall_accuracy, scores.exact_frames) == (1, 1, 1)


def test_the_threshold_for_an_error_rate():
    rows = [(asks(TO_DIM), 0.95), (asks(TO_DIM), 0.7), (asks(), 0.8), (asks(), 0.3)]
    curve = sweep(judge(gold, said(replace(DIM, confidence=sure))) for gold, sure in rows)
    scores = Scores(by_threshold=curve)
    assert [scores.threshold_for(rate) for rate in (0.5, 0.4, 0)] == [0, 0.31, 0.81]
    assert curve[0.81].coverage == 0.25
    always_wrong = sweep([judge(asks(), said(replace(DIM, confidence=0.9)))])
    assert Scores(by_threshold=always_wrong).threshold_for(0.5) is None
    with pytest.raises(MidwordError, match="fraction"):
        scores.threshold_for(5)


FRAMES = st.builds(replace, st.sampled_from([DIM, WAIT, UNRESOLVED]), confidence=st.floats(0, 1))


@given(st.lists(st.lists(FRAMES, min_size=1, max_size=3), min_size=1, max_size=4), st.data())
def test_the_sweep_equals_scoring_at_each_threshold(rows, data):
    gold = [asks(TO_DIM, TO_WAIT)] * len(rows)
    curve = sweep(judge(gold[0], said(*frames)) for frames in rows)
    at = data.draw(st.sampled_from(list(curve)))
    scores = score(gold, [said(*(f for f in frames if f.confidence >= at)) for frames in rows])
    assert curve[at].requests == scores.requests


def test_a_sentence_is_mended_or_broken_by_its_outcome():
    right, passed, wrong = (judge(asks(TO_DIM), said(*f)) for f in ((DIM,), (), (WAIT,)))
    changes = compare([wrong, passed, right, passed, right], [passed, right, right, wrong, passed])
    assert [each.after for each in changes.mended] == [passed, right]
    assert [each.after for each in changes.broken] == [wrong, passed]
