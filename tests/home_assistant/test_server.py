import asyncio
import socket

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe, Info
from wyoming.intent import Intent

from midword.cli import main

SENTENCES = """
language: de
intents: {Party: {data: [{sentences: [lass uns feiern]}]}}
responses: {intents: {Party: {default: Viel Spaß}}}
"""


def ask(server, question):
    async def talk():
        async with AsyncTcpClient("127.0.0.1", server.wyoming) as client:
            await client.write_event(question.event())
            return await asyncio.wait_for(client.read_event(), 30)

    return asyncio.run(talk())


def test_a_home_file_is_served_in_its_language_and_followed(command, tmp_path):
    home, own = tmp_path / "home.yml", tmp_path / "party.yaml"
    home.write_text("language: de\nentities: [{name: Stehlampe, domain: light}]")
    own.write_text(SENTENCES, "utf-8")
    server = command("--home", home, "--sentences", own).wait_for_port()
    assert Info.from_event(ask(server, Describe())).intent[0].models[0].languages == ["de"]
    assert Intent.from_event(ask(server, Transcript("lass uns feiern"))).text == "Viel Spaß"
    request = Transcript("schalte Nachtlicht ein", language="de")
    assert ask(server, request).type == "not-recognized"
    home.write_text("language: de\nentities: [{name: Nachtlicht, domain: light}]")
    server.wait_for("has changed")
    assert Intent.from_event(ask(server, request)).name == "HassTurnOn"
    server.terminate()
    assert (server.wait(30), server.stderr.read()) == (0, "")


def test_mistakes_are_named_before_any_training(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("HASS_TOKEN", raising=False)
    home = tmp_path / "home.yml"
    home.write_text("areas: [{name: Hall}]")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for options, message in [
            (["--url", f"127.0.0.1:{port}"], "needs a token. Set HASS_TOKEN"),
            (["--home", str(home), "--wyoming", port], "Choose another --wyoming"),
            (["--home", str(tmp_path / "none.yml")], "no such file"),
            (["--home", str(home), "--language", "tlh"], "no sentences in 'tlh'"),
        ]:
            assert (
                main(["home-assistant", str(tmp_path / "model"), "--wyoming", "0", *options]) == 2
            )
            assert message in capsys.readouterr().err
    assert not (tmp_path / "model").exists()
