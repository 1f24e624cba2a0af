import stat

import pytest

import midword
from midword import corpus
from midword.voice import Handover, Turns

TWO = "dim the kitchen and set a timer for ten minutes"


def speak(turns, text):
    words = text.split()
    return [turns.hear(" ".join(words[: count + 1])) for count in range(len(words))]


def intents(*handovers):
    return [frame.intent for handover in handovers for frame in handover.frames]


def test_frames_wait_for_the_end_of_the_turn(parser):
    turns = Turns(parser)
    assert not intents(*speak(turns, TWO))
    assert intents(turns.end()) == ["dim", "set_timer"]
    assert not intents(turns.end())


def test_a_safe_frame_comes_early_and_only_once(parser):
    turns = Turns(parser, safe=["dim"])
    assert intents(*speak(turns, TWO), turns.hear(f"{TWO.title()}.", final=True)) == ["dim"]
    assert intents(turns.end()) == ["set_timer"]


@pytest.mark.parametrize("ending", [TWO.replace("kitchen", "hall"), "lock up " * 200, ""])
def test_an_early_frame_that_is_taken_back_is_undone(parser, ending):
    turns = Turns(parser, safe=["dim"])
    (early,) = (frame for each in speak(turns, TWO) for frame in each.frames)
    assert [frame.id for frame in turns.end(ending).undone] == [early.id]


def test_segments_join_and_other_speech_is_passed_on(parser):
    turns = Turns(parser)
    turns.hear("call", final=True)
    turns.hear("tim")
    assert turns.end().frames[0].slots[0].text == "tim"
    assert turns.end("how tall is a giraffe").unparsed == ("how tall is a giraffe",)


def test_a_turn_past_the_limit_is_passed_on_whole(parser):
    turns = Turns(parser)
    turns.hear("lock up", final=True)
    turns.hear("no " * 300, final=True)
    handover = turns.end()
    assert not handover.frames and len(handover.unparsed[0].split()) == 302


@pytest.mark.parametrize("safe", ["dim", ["dimm"]])
def test_a_slip_in_the_safe_intents_is_refused(parser, safe):
    with pytest.raises(midword.MidwordError):
        Turns(parser, safe)


def test_an_empty_interim_result_takes_nothing_back(parser):
    turns = Turns(parser, safe=["dim"])
    assert intents(*speak(turns, TWO)) == ["dim"]
    assert turns.hear("") == turns.hear(TWO) == Handover()
    assert intents(turns.end()) == ["set_timer"]


def test_nothing_is_logged_unless_asked_for(parser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    turns = Turns(parser)
    turns.end("how tall is a giraffe")
    assert not list(tmp_path.iterdir())
    with pytest.raises(midword.MidwordError, match="needs a log"):
        turns.record([])


def test_the_log_has_what_was_passed_on_and_what_the_llm_did(parser, log, rows, now):
    turns = Turns(parser, log=log, now=now, intents=["lock"])
    turns.end("lock up")
    turns.record([("never", {"passed": "on"})])
    turns.end("how tall is a giraffe")
    turns.record([])
    turns.end("ring zoë please")
    turns.record([("call", {"person": "Zoë"})])
    assert rows() == [
        {"text": "how tall is a giraffe"},
        {"text": "how tall is a giraffe", "calls": []},
        {"text": "ring zoë please"},
        {"text": "ring zoë please", "calls": [["call", {"person": "Zoë"}]], "now": now.isoformat()},
    ]
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def test_an_existing_log_keeps_its_rows_and_becomes_private(parser, log, rows):
    log.write_text('{"text": "earlier"}\n')
    log.chmod(0o644)
    Turns(parser, log=log).end("what a day")
    assert rows() == [{"text": "earlier"}, {"text": "what a day"}]
    assert stat.S_IMODE(log.stat().st_mode) == 0o600


def test_a_log_that_cannot_be_written_is_refused_at_once_and_later_loses_no_turn(parser, log):
    with pytest.raises(midword.MidwordError, match="folder that exists"):
        Turns(parser, log=log / "inside.jsonl")
    turns = Turns(parser, log=log)
    log.unlink()
    log.mkdir()
    assert turns.end("what a day").unparsed == ("what a day",)


def test_whatever_the_llm_sent_the_log_can_be_read_as_data(parser, log, rows):
    turns = Turns(parser, log=log)
    turns.end("what a day")
    turns.record([("plan", {"stops": [{"city": "Oslo"}, "Bergen"], "note": None, "days": 2})])
    assert rows()[1]["calls"] == [["plan", {"stops": ['{"city": "Oslo"}', "Bergen"], "days": 2}]]
    assert corpus.read([log])
