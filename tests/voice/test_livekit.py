import asyncio

import pytest
from livekit.agents import AgentSession, ChatMessage, StopResponse, UserInputTranscribedEvent

from midword.voice.livekit import MidwordHook

TWO = "dim the kitchen and set a timer for ten minutes"


def turn(parser, partials, ending, **options):
    """What the handlers were called with, and what is left for the LLM."""
    calls = []

    async def act(frame):
        await asyncio.sleep(0.01)
        calls.append(frame.intent)
        if frame.intent == "call":
            raise ConnectionError

    async def talk():
        session = AgentSession()
        hook = MidwordHook(
            session, parser, act, lambda f: calls.append(f"undo {f.intent}"), **options
        )
        for count in range(1, len(partials.split()) + 1):
            text = " ".join(partials.split()[:count])
            session.emit(
                "user_input_transcribed", UserInputTranscribedEvent(transcript=text, is_final=False)
            )
        message = ChatMessage(role="user", content=[ending])
        try:
            await hook.end_turn(message)
        except StopResponse:
            return None
        return message.text_content

    left = asyncio.run(talk())
    return calls, left


@pytest.mark.parametrize("safe", [[], ["dim"]])
def test_a_turn_of_commands_acts_once_each_and_spares_the_llm(parser, safe):
    assert turn(parser, TWO, TWO, safe=safe) == (["dim", "set_timer"], None)


def test_what_is_taken_back_is_undone_in_order_and_the_llm_gets_the_rest(parser):
    ending = "how tall is a giraffe"
    assert turn(parser, TWO, ending, safe=["dim"]) == (["dim", "undo dim"], ending)


def test_a_failing_handler_loses_no_later_command(parser):
    text = "call tim and lock up"
    assert turn(parser, "", text, intents=["call", "lock"]) == (["call", "lock"], None)
    assert turn(parser, "", text, intents=["lock"]) == (["lock"], "call tim")
