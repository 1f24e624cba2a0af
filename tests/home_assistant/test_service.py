import asyncio
import socket

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe, Info
from wyoming.intent import Intent, Recognize


def ask(server, question, answers=1):
    async def talk():
        async with AsyncTcpClient("127.0.0.1", server.wyoming) as client:
            await client.write_event(question.event())
            return [await asyncio.wait_for(client.read_event(), 30) for _ in range(answers)]

    return asyncio.run(talk())


def gist(event):
    intent = Intent.from_event(event)
    assert intent.text is None
    return intent.name, {entity.name: entity.value for entity in intent.entities}


def test_it_describes_itself_and_answers_both_kinds_of_question(serve):
    server = serve()
    (program,) = Info.from_event(*ask(server, Describe())).intent
    assert (
        program.installed and program.models[0].installed and program.models[0].languages == ["en"]
    )
    for kind in (Transcript, Recognize):
        assert gist(*ask(server, kind("call tim"))) == ("call", {"person": "tim"})


def test_each_command_and_each_target_is_an_intent(serve):
    text = "dim the hall and porch then set a timer for ten minutes"
    start, *intents, stop = ask(serve(), Transcript(text), 5)
    assert (start.type, stop.type) == ("intents-start", "intents-stop")
    assert list(map(gist, intents)) == [
        ("dim", {"room": "hall"}),
        ("dim", {"room": "porch"}),
        ("set_timer", {"duration": "ten minutes", "domain": "timer"}),
    ]


def test_what_cannot_be_done_whole_is_not_recognised_and_not_echoed(serve):
    server = serve()
    for text in ("how tall is a giraffe", "lock up and start a timer", "{{ a }} " * 300):
        (event,) = ask(server, Transcript(text))
        assert (event.type, event.data) == ("not-recognized", {})


def test_a_command_that_the_rest_of_the_turn_may_qualify_is_not_recognised(serve):
    server = serve()
    for text in ("dim the hall but not the porch", "call tim and don't lock the door"):
        (event,) = ask(server, Transcript(text))
        assert event.type == "not-recognized"


@pytest.mark.parametrize(
    "sent",
    [b"[]\n", b"{}\n", b"POST / HTTP/1.1\r\n", b'{"type": "a", "payload_length": 9999999999}\n'],
)
def test_what_is_no_event_ends_that_connection_alone(serve, sent):
    server = serve()
    with socket.create_connection(("127.0.0.1", server.wyoming), timeout=30) as client:
        client.sendall(sent)
        assert client.recv(1) == b""
    assert gist(*ask(server, Transcript("lock up"))) == ("lock", {})
    server.terminate()
    assert "Traceback" not in server.stderr.read()
