import json
from dataclasses import replace

import pytest
from pytest import approx

from midword.errors import TooLongError
from midword.evaluation import score_stream
from midword.evaluation.incremental import playback
from midword.utterance import Event, Frame, Slot, Update, Utterance

TEXT = "dim hall lock door"
HALL, DOOR = Slot("room", 4, 8, "hall", "hall"), Slot("door", 14, 18, "door", "door")
DIM, LOCK = Frame("dim", 0, 8, (HALL,), id=1), Frame("lock", 9, 18, (DOOR,), id=2)
BARE_DIM, BARE_LOCK = replace(DIM, end=3, slots=()), replace(LOCK, end=13, slots=())
WRONG_SLOT = replace(DIM, slots=(replace(HALL, name="device"),))
GOLD = Utterance(TEXT, (DIM, LOCK))


def step(*frames, revised=False, **events):
    happened = tuple(Event(kind, frame) for kind, frame in events.items())
    return Update("", frames, events=happened, revised=revised)


RIGHT = [step(BARE_DIM), step(DIM), step(DIM, BARE_LOCK), step(DIM, LOCK), step(DIM, LOCK)]


class Scripted:
    """Answers each call, the finish included, with the script's next step."""

    def __init__(self, script, delay=0):
        self.script, self.delay, self.heard = iter(script), delay, [""]

    def update(self, text):
        self.heard.append(text)
        return replace(next(self.script), text=text)

    def finish(self):
        return replace(next(self.script), text=self.heard[-1], final=True)


def run(script, gold=(GOLD,), delay=0):
    return score_stream(gold, lambda: Scripted(script, delay))


def test_the_stream_hears_growing_prefixes_and_last_the_whole_text():
    stream = Scripted([step()] * 6)
    score_stream([Utterance(" Gate 3-5, please!")], lambda: stream)
    assert stream.heard[1:] == [" Gate", " Gate 3", " Gate 3-", " Gate 3-5", " Gate 3-5, please!"]


def test_a_stream_that_is_always_right():
    scores = run(RIGHT)
    for chart in (scores.slots, scores.frames):
        assert (chart.edit_overhead, chart.prefix_accuracy, chart.covered) == (0, 1, 1)
    assert (scores.final.exact_frames, scores.call_rate, scores.slots.active_share) == (1, 0, None)


def test_a_revised_slot_shows_in_both_charts():
    script = [
        step(BARE_DIM, revised=True),
        step(WRONG_SLOT),
        step(DIM, BARE_LOCK, revised=True),
        step(DIM, LOCK),
        step(DIM, LOCK, revised=True),
    ]
    scores = run(script)
    assert scores.call_rate == 2 / 4
    for chart in (scores.slots, scores.frames):
        assert (chart.edit_overhead, chart.edit_overhead_d1) == approx((1 / 5, 0))
        assert (chart.prefix_accuracy, chart.active_share) == (3 / 4, 1 / 2)
        assert chart.against_gold.r_effective_pertinence == 1


def test_a_revised_intent_shows_only_in_the_frames_chart():
    scores = run([step(replace(BARE_DIM, intent="lock")), *RIGHT[1:]])
    assert (scores.slots.edit_overhead, scores.frames.edit_overhead) == approx((0, 1 / 5))


def test_the_last_row_is_the_finished_result():
    late = [step(BARE_DIM), step(WRONG_SLOT), step(WRONG_SLOT), step(WRONG_SLOT, revised=True)]
    scores = run([*late, step(DIM, LOCK, revised=True)])
    assert (scores.slots.edit_overhead, scores.slots.prefix_accuracy) == approx((1 / 5, 2 / 4))
    assert (scores.final.slot_f1, scores.slots.active_share) == (1, 0)


@pytest.mark.parametrize("delay", [1, 2, 4, 9])
def test_a_delayed_stream_is_not_blamed_for_labels_that_it_holds_back(delay):
    script = [*([step()] * delay + RIGHT)[:4], step(DIM, LOCK)]
    scores = run(script, delay=delay)
    assert (scores.frames.edit_overhead, scores.frames.prefix_accuracy) == (0, 1)
    assert scores.frames.against_gold.steps == 4
    assert run(script).frames.edit_overhead > 0


def test_rows_past_the_end_of_a_delayed_stream_come_from_the_result():
    scores = run([step(), step(), step(BARE_DIM), step(WRONG_SLOT), step(DIM, LOCK)], delay=2)
    assert (scores.slots.prefix_accuracy, scores.slots.correction_time) == approx((3 / 4, 1 / 6))


def test_frames_are_compared_with_gold_only_where_it_marks_them():
    same_span = tuple(Frame(name, 0, 18, (HALL, DOOR)) for name in ("dim", "lock"))
    no_offsets = tuple(replace(frame, start=None, end=None) for frame in (DIM, LOCK))
    scores = run(RIGHT, [GOLD, Utterance(TEXT, same_span), Utterance(TEXT, no_offsets)])
    assert (scores.slots.covered, scores.frames.covered, scores.frames.prefix_accuracy) == (3, 1, 1)
    assert (scores.frames.against_final.steps, scores.frames.against_gold.steps) == (12, 4)

    scores = run(RIGHT, [Utterance(TEXT, (Frame(None, 0, 18, (HALL, DOOR)),))])
    assert (scores.slots.prefix_accuracy, scores.frames.prefix_accuracy) == (1, None)


def test_stability_counts_marks_made_before_the_finish():
    script = [
        step(BARE_DIM, added=BARE_DIM),
        step(DIM, changed=DIM),
        step(DIM, BARE_LOCK, stable=DIM, added=BARE_LOCK),
        step(DIM, LOCK, changed=LOCK),
        step(DIM, LOCK, stable=LOCK),
    ]
    stability = run(script).stability
    assert (stability.marked, stability.stood, stability.words_early) == (1, 1, 1)
    assert (stability.followed, stability.early_share) == (1, 1)


@pytest.mark.parametrize("when", [2, 4])
def test_a_stable_frame_that_is_removed_did_not_stand(when):
    again = replace(DIM, id=3)
    script = [step(), step(WRONG_SLOT, stable=WRONG_SLOT), step(), step(), step(again, LOCK)]
    script[when] = step(again, LOCK, removed=WRONG_SLOT, added=again)
    stability = run(script).stability
    assert (stability.marked, stability.stood, stability.words_early) == (1, 0, 2)
    assert stability.early_share == 0


def test_only_the_streams_calls_are_timed(monkeypatch):
    clock = iter([0, 0.001, 1, 1.002, 2, 2.003, 3, 3.010, 4, 4.020])
    monkeypatch.setattr(playback, "perf_counter", lambda: next(clock))
    scores = run(RIGHT)
    assert (scores.ms_per_word, scores.ms_per_utterance) == approx((4, 36))
    assert (scores.ms_per_word_p50, scores.ms_per_word_p99) == approx((2, 10))


@pytest.mark.parametrize("gold", [[], [Utterance("")], [Utterance("  ")]])
def test_no_words_leave_the_measures_undefined(gold):
    scores = run([step()], gold)
    assert (scores.slots.edit_overhead, scores.call_rate, scores.ms_per_word_p99) == (None,) * 3
    assert str(scores)


def test_f1_is_shown_beside_the_measures():
    scores = run([step()] * 5)
    data = json.loads(json.dumps(scores.to_dict()))
    assert (data["slot_f1"], data["final"]["slot_f1"], data["slots"]["edit_overhead"]) == (0, 0, 0)
    assert data["frames"]["against_gold"]["r_appropriateness"] == 0
    assert str(scores).startswith("slot F1 0.00")
    assert ["prefix", "accuracy", "25.00", "0.00"] in map(str.split, str(scores).splitlines())


def test_a_refused_row_is_named():
    class Refusing(Scripted):
        def update(self, text):
            raise TooLongError("too long")

    with pytest.raises(TooLongError, match="test.yml:7: too long"):
        score_stream([Utterance(TEXT, origin="test.yml:7")], lambda: Refusing([]))
