from midword import Frame, Slot
from midword.runtime.streaming.events import FrameCandidate, Tracker


def seen(intent, value, start, stable=False):
    frame = Frame(intent, start, start + 2, (Slot("x", start, start + 1, value, value),))
    return FrameCandidate(frame, start, start + 2, stable)


def news(tracker, *candidates):
    return [(event.type, event.frame.id) for event in tracker.update(candidates)[1]]


def test_a_stable_frame_is_replaced_rather_than_changed():
    tracker = Tracker()
    assert news(tracker, seen("call", "tim", 0, stable=True)) == [("added", 1), ("stable", 1)]
    assert news(tracker, seen("call", "tim", 0)) == []
    assert news(tracker, seen("call", "tom", 0)) == [("removed", 1), ("added", 2)]


def test_frames_keep_their_ids_when_words_are_put_before_them():
    tracker = Tracker()
    news(tracker, seen("dim", "hall", 0, stable=True), seen("dim", "porch", 3))
    later = [seen("call", "tim", 0), seen("dim", "hall", 3), seen("dim", "porch", 6)]
    frames, events = tracker.update(later)
    assert [frame.id for frame in frames] == [3, 1, 2]
    assert [event.type for event in events] == ["added"]


def test_the_same_command_twice_is_two_frames():
    tracker = Tracker()
    news(tracker, seen("dim", "hall", 0))
    assert news(tracker, seen("dim", "hall", 0), seen("dim", "hall", 3)) == [("added", 2)]
