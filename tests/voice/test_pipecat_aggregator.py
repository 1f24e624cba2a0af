"""The processor in a pipeline with Pipecat's own aggregators, and a stand-in for the LLM."""

import asyncio
import json
from contextlib import asynccontextmanager
from copy import deepcopy

import pytest
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.llm_service import LLMService
from pipecat.turns import user_start, user_stop
from pipecat.turns.user_mute import AlwaysUserMuteStrategy
from pipecat.turns.user_turn_strategies import EagerUserTurnStrategies, UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

from midword.voice.pipecat import CommandFrame, MidwordProcessor, UndoFrame
from tests.voice.pipecat_speech import final, interim

TWO = "dim the kitchen and set a timer for ten minutes"
CHAT = "how tall is a giraffe"


class RecordingLLM(LLMService):
    """Keeps each request. It calls `tool` if there is one, and otherwise says something."""

    def __init__(self):
        super().__init__()
        self.requests, self.tool = [], None
        self.register_function(None, lambda params: params.result_callback({"ok": True}))

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frame, direction)
            return
        self.requests.append(deepcopy(frame.context.messages))
        await self.push_frame(frames.LLMFullResponseStartFrame())
        if self.tool:
            (name, arguments), self.tool = self.tool, None
            call = frames.FunctionCallFromLLM(name, "by_llm", arguments, frame.context)
            await self.run_function_calls([call])
        else:
            await self.push_frame(frames.LLMTextFrame("Tall."))
        await self.push_frame(frames.LLMFullResponseEndFrame())


class StopOnSignal(user_stop.BaseUserTurnStopStrategy):
    """Ends a turn at a `TurnOver`, where Pipecat's own strategies wait for silence."""

    async def process_frame(self, frame):
        if isinstance(frame, TurnOver):
            await self.report_user_turn_stopped()


class TurnOver(frames.SystemFrame):
    pass


class Act(FrameProcessor):
    def __init__(self):
        super().__init__()
        self.acts = []

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, CommandFrame | UndoFrame):
            self.acts.append("undo " * isinstance(frame, UndoFrame) + frame.command.intent)
        await self.push_frame(frame, direction)


class Bot:
    def __init__(self, processor, start, strategies, mute, after_aggregator):
        self.context, self.llm, act = LLMContext(), RecordingLLM(), Act()
        strategies = strategies or UserTurnStrategies(
            start=[start or user_start.TranscriptionUserTurnStartStrategy()],
            stop=[StopOnSignal()],
        )
        params = LLMUserAggregatorParams(
            user_turn_strategies=strategies, user_mute_strategies=mute, empty_user_turn=None
        )
        user, assistant = LLMContextAggregatorPair(self.context, user_params=params)
        first = [Pipeline([processor, act]), user][:: -1 if after_aggregator else 1]
        self.worker = PipelineWorker(
            Pipeline([*first, self.llm, assistant]), enable_rtvi=False, cancel_on_idle_timeout=False
        )
        self.acts, self.requests, self.spoken = act.acts, self.llm.requests, []
        self.llm.add_event_handler("on_before_push_frame", self._note_speech)

    def _note_speech(self, _, frame):
        if isinstance(frame, frames.TTSSpeakFrame):
            self.spoken.append(frame.text)

    async def send(self, *sent):
        for frame in sent:
            await self.worker.queue_frame(frame)
            # Nothing here waits on a clock, so enough rounds of the loop empty every queue.
            for _ in range(200):
                await asyncio.sleep(0)

    async def say(self, text):
        await self.send(*interim(text), final(text), TurnOver())


@asynccontextmanager
async def running(parser, start=None, strategies=None, mute=(), after_aggregator=False, **options):
    bot = Bot(MidwordProcessor(parser, **options), start, strategies, [*mute], after_aggregator)
    started, runner = asyncio.Event(), WorkerRunner(handle_sigint=False)
    bot.worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    await runner.add_workers(bot.worker)
    async with asyncio.timeout(120):
        run = asyncio.create_task(runner.run())
        await started.wait()
        try:
            yield bot
        finally:
            await bot.worker.queue_frame(frames.EndFrame())
            await run


def shown(messages):
    """Each message's text, or its tool call as a name and arguments."""
    calls = (each.get("tool_calls", [{}])[0].get("function") for each in messages)
    return [
        (call["name"], json.loads(call["arguments"])) if call else each["content"]
        for each, call in zip(messages, calls, strict=True)
    ]


pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("after_aggregator", [False, True])
@pytest.mark.parametrize("safe", [[], ["dim"]])
async def test_a_turn_of_commands_costs_no_request_and_shows_in_the_history(
    parser, safe, after_aggregator
):
    async with running(parser, safe=safe, after_aggregator=after_aggregator) as bot:
        await bot.say(TWO)
        assert (bot.acts, bot.requests) == (["dim", "set_timer"], [])
        await bot.say(CHAT)
    (request,) = bot.requests
    timer = ("set_timer", {"duration": "ten minutes", "domain": "timer"})
    assert shown(request) == [TWO, ("dim", {"room": "kitchen"}), "Done.", timer, "Done.", CHAT]
    assert request[1]["tool_calls"][0]["id"] == request[2]["tool_call_id"]
    assert bot.acts == ["dim", "set_timer"]


async def test_the_llm_gets_the_rest_of_a_turn_once_the_handlers_have_their_results(parser):
    release = asyncio.Event()

    async def act(frame):
        await release.wait()
        if frame.intent == "dim":
            raise ConnectionError("a secret")
        return {"locked": 2}

    async with running(parser, on_frame=act, intents=["dim", "lock"]) as bot:
        await bot.say(said := "dim the hall and lock up and call tim")
        assert not bot.requests
        release.set()
        await bot.send(frames.BotStoppedSpeakingFrame())
    dim, lock = ("dim", {"room": "hall"}), ("lock", {})
    expected = [said, dim, "The command failed.", lock, '{"locked": 2}']
    assert list(map(shown, bot.requests)) == [expected]


@pytest.mark.parametrize("safe", [[], ["dim"]])
async def test_muted_speech_is_not_acted_on(parser, safe):
    async with running(parser, mute=[AlwaysUserMuteStrategy()], safe=safe) as bot:
        await bot.send(frames.BotStartedSpeakingFrame(), *interim(TWO), final(TWO))
        await bot.send(frames.BotStoppedSpeakingFrame())
        await bot.say("lock up")
    assert (bot.acts, bot.requests) == (["lock"], [])


async def test_an_early_command_is_undone_if_its_words_are_then_muted(parser):
    async with running(parser, mute=[AlwaysUserMuteStrategy()], safe=["dim"]) as bot:
        await bot.send(*interim(TWO), frames.BotStartedSpeakingFrame(), final(TWO))
        await bot.send(frames.BotStoppedSpeakingFrame(), TurnOver())
        assert bot.acts == ["dim", "undo dim"]


@pytest.mark.parametrize("safe", [[], ["dim"]])
async def test_speech_before_the_wake_phrase_is_not_acted_on(parser, safe):
    wake = user_start.WakePhraseUserTurnStartStrategy(phrases=["hey midword"], timeout=600)
    async with running(parser, wake, safe=safe) as bot:
        await bot.send(*interim(TWO), final(TWO))
        await bot.say("Hey, Midword! Lock up.")
        assert (bot.acts, bot.requests) == (["lock"], [])
        await bot.say(f"call tim hey midword {CHAT}")
    assert bot.acts == ["lock"] and len(bot.requests) == 1


async def test_too_few_words_to_interrupt_are_not_acted_on(parser):
    async with running(parser, user_start.MinWordsUserTurnStartStrategy(min_words=3)) as bot:
        await bot.send(frames.BotStartedSpeakingFrame(), final("lock up"))
        await bot.say("dim the kitchen")
    assert bot.acts == ["dim"]


async def test_an_interim_result_after_the_last_final_one_delays_nothing(parser):
    async with running(parser) as bot:
        await bot.send(final("lock up"), *interim("uh"), TurnOver())
        assert bot.acts == ["lock"]


@pytest.mark.parametrize(
    ("eager", "said", "acts", "asked"),
    [
        ("lock up", "lock up", ["lock"], []),
        ("lock up", CHAT, [], [[CHAT]]),
        (CHAT, CHAT, [], [[CHAT]]),
        ("lock up and call tim",) * 2
        + (["lock"], [["lock up and call tim", ("lock", {}), "Done."]]),
    ],
)
async def test_an_eager_transcript_asks_the_llm_nothing_of_midwords(
    parser, eager, said, acts, asked
):
    async with running(parser, strategies=EagerUserTurnStrategies(), intents=["lock"]) as bot:
        await bot.send(frames.ProposedUserStartedSpeakingFrame())
        await bot.send(frames.EagerTranscriptionFrame(eager, "user", ""))
        assert not bot.acts
        await bot.send(final(said), frames.ProposedUserStoppedSpeakingFrame())
    assert (bot.acts, list(map(shown, bot.requests))) == (acts, asked)


async def test_a_turn_that_waits_for_the_llms_verdict_ends_without_it(parser):
    stop = [
        user_stop.ExternalUserTurnStopStrategy(),
        user_stop.LLMTurnCompletionUserTurnStopStrategy(),
    ]
    strategies = UserTurnStrategies([user_start.ExternalUserTurnStartStrategy()], stop)
    async with running(parser, strategies=strategies) as bot:
        seen = []
        bot.llm.add_event_handler("on_before_push_frame", lambda _, f: seen.append(type(f)))
        await bot.send(frames.ProposedUserStartedSpeakingFrame(), final("lock up"))
        await bot.send(frames.ProposedUserStoppedSpeakingFrame())
        assert frames.UserStoppedSpeakingFrame in seen
    assert (bot.acts, bot.requests) == (["lock"], [])


async def test_a_booking_in_four_turns(booking, four_turns, now):
    said, questions, arguments = four_turns
    async with running(booking, questions=questions, now=now) as bot:
        for text in said:
            await bot.say(text)
    assert (bot.acts, bot.requests) == (["book_table"], [])
    assert bot.spoken == list(questions.values())
    assert shown(bot.context.messages) == [*said, ("book_table", arguments), "Done."]


async def test_without_questions_an_incomplete_command_is_the_llms(booking, four_turns):
    async with running(booking) as bot:
        for text in four_turns[0]:
            await bot.say(text)
    assert (bot.acts, len(bot.requests)) == ([], 4)


async def test_once_the_llm_has_spoken_the_waiting_command_is_its_own(booking):
    async with running(booking, questions={"duration": "How long?"}) as bot:
        for text in ("start a timer", CHAT, "ten minutes", "start a timer", "never mind"):
            await bot.say(text)
    assert (bot.acts, len(bot.requests), bot.spoken) == ([], 2, ["How long?"] * 2)


async def test_the_log_has_one_row_for_each_turn_of_the_llms(booking, log, rows, now):
    async with running(booking, log=log, now=now) as bot:
        await bot.say("lock up")
        await bot.say("start a timer")
        bot.llm.tool = ("look_up", {"animal": "giraffe"})
        await bot.say(CHAT)
        await bot.say("what a day")
    assert rows() == [
        {"text": "start a timer"},
        {"text": CHAT, "calls": [["look_up", {"animal": "giraffe"}]], "now": now.isoformat()},
        {"text": "what a day", "calls": []},
    ]


async def test_beside_a_speech_to_speech_llm_it_does_nothing(parser):
    async with running(parser, safe=["dim"]) as bot:
        await bot.llm.broadcast_frame(
            frames.LLMServiceMetadataFrame, service_name="llm", is_realtime_service=True
        )
        await bot.send(frames.BotStoppedSpeakingFrame())
        await bot.say(TWO)
    assert not bot.acts
