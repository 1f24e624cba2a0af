import asyncio

import pytest
from pipecat.frames import frames
from pipecat.tests.utils import SleepFrame, run_test

from midword import MidwordError
from midword.voice.pipecat import CommandFrame, MidwordProcessor, UndoFrame, UnparsedFrame
from tests.voice.pipecat_speech import final, interim

TWO = "dim the kitchen and set a timer for ten minutes"
START, STOP = frames.UserStartedSpeakingFrame, frames.UserStoppedSpeakingFrame


def run(parser, sent, **options):
    """What comes out of a pipeline: commands, and the frames that end segments and turns."""
    # Pipecat's own queues let system frames overtake.
    paced = [each for frame in sent for each in (frame, SleepFrame(0.03))]
    processor = MidwordProcessor(parser, **options)
    down, _ = asyncio.run(
        run_test(processor, frames_to_send=paced, expected_down_frames=None, start_timeout=30)
    )
    shown = {
        CommandFrame: lambda frame: frame.command.intent,
        UndoFrame: lambda frame: f"undo {frame.command.intent}",
        UnparsedFrame: lambda frame: frame.text,
        frames.TranscriptionFrame: lambda frame: "final",
    }
    return [shown[type(frame)](frame) for frame in down if type(frame) in shown]


def test_commands_come_once_at_the_end_of_a_turn_of_several_segments(parser):
    sent = [
        START(),
        *interim("dim the kitchen"),
        final("dim the kitchen"),
        final("and lock up"),
        STOP(),
    ]
    sent += [START(), final("how tall is a giraffe"), STOP()]
    assert run(parser, sent) == ["final", "final", "dim", "lock", "final", "how tall is a giraffe"]


def test_a_safe_command_comes_early_and_can_be_undone(parser):
    sent = [START(), *interim(TWO), final("lock up"), STOP()]
    assert run(parser, sent, safe=["dim"]) == ["dim", "undo dim", "final", "lock"]


def test_the_end_waits_for_a_late_transcript_and_ignores_an_eager_one(parser):
    eager = frames.EagerTranscriptionFrame("call tim", "user", "")
    sent = [START(), *interim("call tim"), eager, STOP(), final("lock up")]
    assert run(parser, sent) == ["lock", "final"]


def test_an_interim_result_that_never_becomes_final_does_not_hold_the_turn(parser, monkeypatch):
    monkeypatch.setattr("midword.voice.pipecat._LATE_TRANSCRIPT", 0)
    sent = [START(), final("lock"), *interim("up"), STOP(), START(), final("call tim"), STOP()]
    assert run(parser, sent) == ["final", "lock", "final", "call"]


def test_a_question_for_a_slot_that_the_model_lacks_is_refused(parser):
    with pytest.raises(MidwordError, match="`questions` has the key 'rom'.* room"):
        MidwordProcessor(parser, questions={"rom": "Which room?"})
