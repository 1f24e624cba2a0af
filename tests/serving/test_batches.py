import asyncio
from datetime import datetime, timedelta
from unittest.mock import patch

import midword
from midword.runtime.parser import Parser
from midword.serving.batches import Batcher
from midword.serving.limits import Limits
from midword.serving.service import Service


def answers(model, requests, cancelled=()):
    """The result or error of each of the `requests`, which all arrive at once."""

    async def send():
        batcher = Batcher(Service(model, None, Limits()))
        tasks = [asyncio.create_task(batcher.parse(*each)) for each in requests]
        await asyncio.sleep(0)
        for place in cancelled:
            tasks[place].cancel()
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(send())


def test_requests_that_arrive_together_get_their_own_results(demo, home):
    days = [datetime(2026, 3, 1) + timedelta(days) for days in range(12)]
    requests = [(text, now) for now in days for text in ("wake me at seven", "", "call tom")]
    expected = [home.parse(text, now=now) for text, now in requests]
    with patch.object(Parser, "parse_each", autospec=True, side_effect=Parser.parse_each) as calls:
        assert answers(demo[1], requests) == expected
    assert expected[0] != expected[3] and calls.call_count < len(requests) / 4


def test_a_refusal_a_fault_or_a_client_that_leaves_spares_the_others(toy_model, parser):
    def interpret(self, prepared, *rest, real=Parser._interpret):
        return 1 / 0 if prepared.text == "boom" else real(self, prepared, *rest)

    texts = ["lock up", "call tom", "boom", "call tim", "lock up " * 101]
    with patch.object(Parser, "_interpret", interpret):
        lock, left, fault, call, long = answers(toy_model, [(t, None) for t in texts], [1])
    assert [lock, call] == parser.parse_many(["lock up", "call tim"])
    kinds = asyncio.CancelledError, ZeroDivisionError, midword.TooLongError
    assert (type(left), type(fault), type(long)) == kinds
