"""The hook in a running `AgentSession`, with stand-ins for the recogniser and the LLM."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest
from livekit.agents import Agent, AgentSession, function_tool, llm, stt

from midword.voice.livekit import MidwordHook

TWO = "dim the kitchen and set a timer for ten minutes"
CHAT = "how tall is a giraffe"
EVENT = stt.SpeechEventType


class RecordingLLM(llm.LLM):
    """Keeps each request. It calls `tool` if there is one, and otherwise says something."""

    def __init__(self):
        super().__init__()
        self.requests, self.tool = [], None

    def chat(self, *, chat_ctx, tools=None, conn_options, **_):
        self.requests.append(shown(chat_ctx))
        return Reply(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)


class Reply(llm.LLMStream):
    async def _run(self):
        tool, self._llm.tool = self._llm.tool, None
        delta = llm.ChoiceDelta(role="assistant", content=None if tool else "Tall.")
        if tool:
            arguments = json.dumps(tool[1])
            delta.tool_calls = [
                llm.FunctionToolCall(name=tool[0], arguments=arguments, call_id="1")
            ]
        self._event_ch.send_nowait(llm.ChatChunk(id="reply", delta=delta))


class NoRecogniser(stt.STT):
    """A session needs one. The transcripts come from `Assistant.stt_node`."""

    def __init__(self):
        super().__init__(capabilities=stt.STTCapabilities(streaming=True, interim_results=True))

    async def _recognize_impl(self, *_, **__):
        raise NotImplementedError


class Assistant(Agent):
    def __init__(self, session, parser, pass_context=True, **options):
        super().__init__(instructions="Help.")
        self.acts, self.events, self.pass_context = [], asyncio.Queue(), pass_context
        self.requests, self.ended = session.llm.requests, asyncio.Event()
        self.hook = MidwordHook(session, parser, self.act, self.undo, **options)

    def act(self, frame):
        self.acts.append(frame.intent)
        return {"locked": 2} if frame.intent == "lock" else None

    def undo(self, frame):
        self.acts.append(f"undo {frame.intent}")

    @function_tool
    async def look_up(self, animal: str):
        """Look an animal up."""
        return "5 m"

    async def stt_node(self, audio, model_settings):
        while True:
            yield await self.events.get()

    async def on_user_turn_completed(self, turn_ctx, new_message):
        try:
            await self.hook.end_turn(new_message, turn_ctx if self.pass_context else None)
        finally:
            self.ended.set()

    async def send(self, kind, text=""):
        self.events.put_nowait(stt.SpeechEvent(kind, alternatives=[stt.SpeechData("en", text)]))
        for _ in range(100):
            await asyncio.sleep(0)

    async def speak(self, text):
        await self.send(EVENT.START_OF_SPEECH)
        words = text.split()
        for count in range(len(words)):
            await self.send(EVENT.INTERIM_TRANSCRIPT, " ".join(words[: count + 1]))
        await self.send(EVENT.INTERIM_TRANSCRIPT, "")
        await self.send(EVENT.PREFLIGHT_TRANSCRIPT, text)  # starts a preemptive generation
        await self.send(EVENT.FINAL_TRANSCRIPT, text)

    async def say(self, text):
        self.ended.clear()
        await self.speak(text)
        await self.send(EVENT.END_OF_SPEECH)
        await self.ended.wait()
        await self.session.wait_for_idle()
        await self.send(EVENT.INTERIM_TRANSCRIPT, "")


@asynccontextmanager
async def running(parser, **options):
    # The recogniser ends the turns, so no model is loaded and nothing outside is reached.
    turns = {"turn_detection": "stt", "endpointing": {"min_delay": 0}}
    session = AgentSession(stt=NoRecogniser(), llm=RecordingLLM(), vad=None, turn_handling=turns)
    agent = Assistant(session, parser, **options)
    async with asyncio.timeout(120), session:
        await session.start(agent, record=False)
        yield agent


def shown(chat_ctx):
    """The items as an OpenAI-compatible LLM gets them: texts, and calls with their arguments."""
    items = []
    for message in chat_ctx.to_provider_format("openai")[0]:
        calls = [call["function"] for call in message.get("tool_calls", ())]
        items += [(call["name"], json.loads(call["arguments"])) for call in calls]
        if message["role"] != "system" and message.get("content"):
            items.append(message["content"])
    return items


pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("pass_context", [True, False])
@pytest.mark.parametrize("safe", [[], ["dim"]])
async def test_a_turn_of_commands_costs_no_request_and_shows_in_the_history(
    parser, safe, pass_context
):
    async with running(parser, safe=safe, pass_context=pass_context) as agent:
        await agent.say(TWO)
        assert (agent.acts, agent.requests) == (["dim", "set_timer"], [])
        await agent.say(CHAT)
        timer = ("set_timer", {"duration": "ten minutes", "domain": "timer"})
        expected = [TWO, ("dim", {"room": "kitchen"}), "Done.", timer, "Done.", CHAT]
        assert agent.requests == [expected]
        assert shown(agent.session.history) == [*expected, "Tall."]


@pytest.mark.parametrize("pass_context", [True, False])
async def test_the_llm_gets_only_the_rest_of_a_turn_as_its_own(parser, pass_context):
    async with running(parser, intents=["lock"], pass_context=pass_context) as agent:
        await agent.say("lock up and call tim")
        await agent.say(CHAT)
    first = ["lock up and", ("lock", {}), '{"locked": 2}', "call tim"]
    assert agent.requests == [first if pass_context else ["call tim"], [*first, "Tall.", CHAT]]
    assert agent.acts == ["lock"]


@pytest.mark.parametrize("safe", [[], ["dim"]])
async def test_a_cleared_turn_is_not_acted_on(parser, safe):
    async with running(parser, safe=safe) as agent:
        await agent.send(EVENT.FINAL_TRANSCRIPT, "dim the")
        agent.session.clear_user_turn()
        await agent.send(EVENT.INTERIM_TRANSCRIPT, "")
        await agent.speak("kitchen and set a timer for ten minutes")
        assert not agent.acts


async def test_an_early_command_spans_segments_and_is_undone_with_its_turn(parser):
    async with running(parser, safe=["dim"]) as agent:
        await agent.send(EVENT.FINAL_TRANSCRIPT, "dim the")
        await agent.speak("kitchen and set a timer for ten minutes")
        assert agent.acts == ["dim"]
        agent.session.clear_user_turn()
        agent.hook.cancel()
        await agent.send(EVENT.INTERIM_TRANSCRIPT, "")
        assert agent.acts == ["dim", "undo dim"]
        await agent.say("lock up")
    assert agent.acts == ["dim", "undo dim", "lock"]


async def test_what_is_said_over_speech_that_cannot_be_interrupted_is_not_acted_on(parser):
    release = asyncio.Event()

    async def notice():
        yield "Calls are recorded."
        await release.wait()

    async with running(parser, safe=["dim"]) as agent:
        speech = agent.session.say(notice(), allow_interruptions=False)
        await agent.speak(TWO)
        await agent.send(EVENT.END_OF_SPEECH)
        release.set()
        await speech
        await agent.say("lock up")
    assert agent.acts == ["lock"]


async def test_a_booking_in_four_turns(booking, four_turns, now):
    said, questions, arguments = four_turns
    async with running(booking, questions=questions, now=now) as agent:
        for text in said:
            await agent.say(text)
    assert (agent.acts, agent.requests) == (["book_table"], [])
    dialogue = [each for pair in zip(said, questions.values(), strict=False) for each in pair]
    assert shown(agent.chat_ctx) == [*dialogue, said[-1], ("book_table", arguments), "Done."]


async def test_without_questions_an_incomplete_command_is_the_llms(booking, four_turns):
    async with running(booking) as agent:
        for text in four_turns[0]:
            await agent.say(text)
    assert not agent.acts
    assert [request[-1] for request in agent.requests] == four_turns[0]


async def test_the_log_has_one_row_for_each_turn_of_the_llms(booking, log, rows, now):
    async with running(booking, log=log, now=now) as agent:
        await agent.say("lock up")
        await agent.say("start a timer")
        agent.session.llm.tool = ("look_up", {"animal": "giraffe"})
        await agent.say(CHAT)
        await agent.say("what a day")
    assert rows() == [
        {"text": "start a timer"},
        {"text": CHAT, "calls": [["look_up", {"animal": "giraffe"}]], "now": now.isoformat()},
        {"text": "what a day", "calls": []},
    ]
