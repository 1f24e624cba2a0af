import json
from datetime import UTC, datetime

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import midword
from midword.voice import Turns


def open_stream(server, query="", **options):
    return connect(f"ws://127.0.0.1:{server.port}/stream{query}", proxy=None, **options)


def say(client, kind, **fields):
    client.send(json.dumps({"type": kind, **fields}))
    return json.loads(client.recv(30))


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.recv(30)
    return closed.value.rcvd.code


def test_it_answers_as_a_stream_does(serve, parser):
    stream = parser.stream()
    calls = [("update", "call ti"), ("append", "m"), ("close_segment",), ("update", "and lock up")]
    with open_stream(serve()) as client:
        for kind, *text in [*calls, ("finish",), ("update", "lock up"), ("cancel",)]:
            answer = say(client, kind, **dict(zip(["text"], text, strict=False)))
            update = getattr(stream, kind)(*text)
            assert answer.pop("ms") > 0
            assert answer == {**update.to_dict(), "revised": update.revised}


def test_options_hold_from_the_next_turn_and_mistakes_leave_it_open(serve):
    with open_stream(serve()) as client:
        assert say(client, "options", expect=["dim", "room"], values={"room": ["Attic"]})["ok"]
        assert "error" in say(client, "options", intents=["fly"])
        assert say(client, "update", text="attic")["frames"][0]["slots"][0]["value"] == "Attic"
        for kind in ("options", "update", "x"):
            assert list(say(client, kind)) == ["error"]
        client.send(b"\xff[")
        assert "error" in client.recv(30)
        assert say(client, "finish")["frames"][0]["intent"] == "dim"


def test_a_turn_that_lost_words_gives_no_frames_and_the_next_one_does(serve):
    with open_stream(serve()) as client:
        assert say(client, "update", text="dim the hall")["frames"]
        assert list(say(client, "append", text=" a" * 300)) == ["error"]
        result = say(client, "finish")
        assert not result["frames"] and result["unparsed"][0]["reason"] == "incomplete"
        say(client, "update", text="dim the hall")
        assert say(client, "finish")["frames"][0]["intent"] == "dim"


def test_other_origins_and_clients_without_the_token_are_refused(serve):
    server = serve(token="s3cret")
    for query, origin in [("", None), ("?token=s3cret", "http://other.test")]:
        with pytest.raises(InvalidStatus, match="403"), open_stream(server, query, origin=origin):
            pass
    with open_stream(server, "?token=s3cret") as client:
        assert say(client, "finish")["final"]


def test_limits_close_it_with_a_code(serve):
    server = serve(streams=1, body=1000, sending=0.1)
    with open_stream(server) as first, open_stream(server) as second:
        assert close_code(second) == 1013
        assert say(first, "finish")["final"]
        first.send("a" * 1001)
        assert close_code(first) == 1009
    with open_stream(serve(idle=0.5, sending=0.1)) as client:
        assert close_code(client) == 1008


def test_a_conversation_hands_over_what_turns_does(serve, booking_model):
    now = datetime(2026, 3, 11, 15, tzinfo=UTC)
    turns = Turns(midword.load(booking_model), now=now)
    said = ["start a timer", "never mind", "book a table for four", "friday at seven pm", "chen"]
    with open_stream(serve(booking_model)) as client:
        assert "error" in say(client, "options", conversation=True, timeout=0)
        assert say(client, "options", conversation=True, now=now.isoformat())["ok"]
        for text in said:
            say(client, "update", text="lock up")
            assert "handover" not in say(client, "cancel")
            say(client, "update", text=text)
            handover, expected = say(client, "finish")["handover"], turns.end(text).to_dict()
            for each in (handover, expected):
                for frame in (*each["frames"], *each["waiting"], *each["dropped"]):
                    del frame["id"]
            assert handover == expected
        values = [slot["value"] for slot in handover["frames"][0]["slots"]]
        assert values == [4, "2026-03-13", "2026-03-13T19:00:00+00:00", "Chen"]

        say(client, "options", conversation=True, timeout=1e-9)
        say(client, "update", text="start a timer")
        assert say(client, "finish")["handover"]["ask"] == ["set_timer", "duration"]
        assert say(client, "finish")["handover"]["dropped"][0]["intent"] == "set_timer"
