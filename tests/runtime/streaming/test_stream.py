import gc
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import midword
from midword.runtime.backends.onnx import FirstPassSession
from midword.text.words import plain

TWO = "dim the kitchen and set a timer for ten minutes"


def speak(stream, text):
    words = text.split()
    return [stream.update(" ".join(words[: count + 1])) for count in range(len(words))]


def kinds(update):
    return [event.type for event in update.events]


def meaning(frame):
    return frame.intent, [(slot.name, plain(slot.value)) for slot in frame.slots]


def replay(live, update):
    """What an application that sees only events believes."""
    for event in update.events:
        frame, known = event.frame, live.get(event.frame.id)
        assert (known is None) == (event.type == "added")
        if event.type == "removed":
            del live[frame.id]
            continue
        assert known is None or not known.stable
        assert event.type != "stable" or meaning(known) == meaning(frame)
        live[frame.id] = frame
    assert {key: (meaning(frame), frame.stable) for key, frame in live.items()} == {
        frame.id: (meaning(frame), frame.stable) for frame in update.frames
    }


PHRASES = st.sampled_from(
    [TWO, "dim the hall", "call tim", "call tom", "and", "lock up", "what a day", "kit", "twenty"]
)
EDITS = st.one_of(
    st.tuples(st.just("say"), PHRASES),
    st.tuples(st.just("append"), st.sampled_from(["chen", " five", ".", " ", "ë", "🎉", "-"])),
    st.tuples(st.just("withdraw"), st.integers(1, 20)),
    st.tuples(st.just("rewrite"), st.tuples(st.integers(0, 12), PHRASES)),
    st.tuples(st.just("restyle"), st.sampled_from([str.title, str.upper, "{}.".format])),
    st.tuples(st.just("close"), st.none()),
)
POLICIES = st.sampled_from([{}, {"policy": "restart"}, {"tau": 1}, {"delay": 1}, {"delay": 2}])


@settings(max_examples=200)
@given(st.lists(EDITS, max_size=12), POLICIES)
def test_any_edits_end_in_the_parse_and_events_replay_to_it(parser, edits, policy):
    stream, live, closed, text = parser.stream(**policy), {}, [], ""
    for kind, how in edits:
        if kind == "say":
            updates = [stream.update(text := f"{text} {word}") for word in how.split()]
        elif kind == "append":
            updates, text = [stream.append(how)], text + how
        elif kind == "close":
            updates, closed, text = [stream.close_segment()], [*closed, text], ""
        else:
            if kind == "rewrite":
                words = text.split()
                words[how[0] : how[0] + 1] = [how[1]]
                text = " ".join(words)
            else:
                text = text[:-how] if kind == "withdraw" else how(text)
            updates = [stream.update(text)]
        for update in updates:
            assert not update.final
            replay(live, update)
    final = stream.finish()
    replay(live, final)
    expected = parser.parse(" ".join(filter(None, [*closed, text])))
    assert final.final and all(frame.stable for frame in final.frames)
    assert midword.Utterance(final.text, final.frames, final.unparsed) == expected


@pytest.mark.parametrize("policy", ["tapir", "restart"])
def test_a_command_is_stable_while_the_next_is_spoken(parser, policy):
    stream = parser.stream(policy=policy)
    updates = speak(stream, TWO)
    first, second = updates[-1].frames
    assert first.stable and not second.stable
    assert not any(frame.stable for update in updates[:4] for frame in update.frames)
    assert [frame.id for frame in stream.finish().frames] == [first.id, second.id]


def test_a_frame_with_a_missing_slot_is_not_stable_early(parser):
    frame = speak(parser.stream(), "start a timer and dim the living room")[-1].frames[0]
    assert frame.missing and not frame.stable


def test_a_rewritten_word_changes_the_frame(parser, gist):
    stream = parser.stream()
    before, after = stream.update("call tim"), stream.update("call tom")
    assert kinds(after) == ["changed"] and after.frames[0].id == before.frames[0].id
    assert gist(stream.finish()) == [("call", "tom")]


def test_a_stable_frame_that_is_taken_back_says_so(parser):
    stream = parser.stream()
    stable = speak(stream, TWO)[-1].frames[0]
    event = stream.update(TWO.replace("kitchen", "hall")).events[0]
    assert (event.type, event.frame) == ("removed", stable)


def test_restyling_gives_no_events_and_no_work(parser):
    stream = parser.stream(policy="restart")
    stream.update("call tim")
    update = stream.update("  Call, Tim.")
    assert not update.events and not update.revised
    assert update.frames[0].slots[0].text == "Tim"


def test_an_edit_rolls_back_to_the_changed_word_only(parser, monkeypatch):
    stream, steps, step = parser.stream(tau=1), [], FirstPassSession.__call__
    speak(stream, "set a timer for ten minutes")
    monkeypatch.setattr(FirstPassSession, "__call__", lambda *a: steps.append(a) or step(*a))
    edited = stream.update("set a timer for twenty minutes")
    assert len(steps) == 2
    assert edited.frames == speak(parser.stream(tau=1), edited.text)[-1].frames


def test_tau_trades_calls_and_zero_equals_restarting(parser):
    always, restart = speak(parser.stream(tau=0), TWO), speak(parser.stream(policy="restart"), TWO)
    assert always == restart and all(update.revised for update in always)
    assert sum(update.revised for update in speak(parser.stream(), TWO)) <= 4


def test_a_delay_holds_back_the_newest_words(parser, gist):
    stream = parser.stream(delay=1)
    assert gist(stream.update("dim the kitchen")) == [("dim",)]
    assert gist(stream.finish()) == [("dim", "kitchen")]


def test_cancel_removes_every_frame_and_the_next_turn_is_new(parser, gist):
    stream = parser.stream()
    ids = {frame.id for frame in speak(stream, TWO)[-1].frames}
    cancelled = stream.cancel()
    assert kinds(cancelled) == ["removed", "removed"] and not cancelled.frames
    fresh = stream.update("lock up")
    assert gist(fresh) == [("lock",)] and fresh.frames[0].id not in ids


def test_a_turn_past_the_limit_is_refused_and_the_stream_goes_on(parser, gist):
    stream = parser.stream()
    stream.update("call tim")
    with pytest.raises(midword.TooLongError):
        stream.append(" lock up" * 200)
    stream.update("call tim and lock up")  # this hypothesis replaces the refused one
    assert gist(stream.finish()) == [("call", "tim"), ("lock",)]


@pytest.mark.parametrize("policy", ["tapir", "restart"])
@pytest.mark.parametrize(
    "then", [[], [("append", " please")], [("close_segment",), ("update", "")]]
)
def test_a_turn_that_lost_words_gives_no_frames(parser, gist, policy, then):
    stream = parser.stream(policy=policy)
    assert gist(stream.update("lock up")) == [("lock",)]
    with pytest.raises(midword.TooLongError):
        stream.append(" um" * 300 + " no don't")
    updates = [getattr(stream, name)(*arguments) for name, *arguments in then] + [stream.finish()]
    assert not any(update.frames for update in updates)
    assert [event.type for update in updates for event in update.events] == ["removed"]
    assert [span.reason for span in updates[-1].unparsed] == ["incomplete"]
    stream.update("lock up")
    assert gist(stream.finish()) == [("lock",)]


@pytest.mark.parametrize(
    "options", [{"policy": "x"}, {"tau": 2}, {"delay": -1}, {"policy": "restart", "tau": 0.5}]
)
def test_bad_options_are_refused(parser, options):
    with pytest.raises(midword.MidwordError):
        parser.stream(**options)


def test_streams_on_many_threads_do_not_meet(parser):
    def turn(text):
        stream = parser.stream()
        return [*speak(stream, text), stream.finish()]

    texts = [TWO, "call tim then lock the door", "what a day"] * 10
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(turn, texts)) == list(map(turn, texts))


def test_memory_is_flat_over_turns(parser):
    stream, sizes = parser.stream(), []
    tracemalloc.start()
    for _ in range(8):
        for _ in range(10):
            speak(stream, TWO)
            stream.finish()
        sys._clear_type_cache()  # it keeps the name of each method that text2num calls
        gc.collect()
        own = tracemalloc.Filter(True, f"{midword.__path__[0]}*")
        sizes.append(sum(t.size for t in tracemalloc.take_snapshot().filter_traces([own]).traces))
    tracemalloc.stop()
    # A leak grows in every round. The interpreter's bounded caches fill in bursts.
    assert min(after - before for before, after in pairwise(sizes)) < 1000
