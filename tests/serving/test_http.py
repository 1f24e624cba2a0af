import json
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from midword.cli import main
from midword.runtime.manifest import Manifest

TWO = "dim the kitchen and set a timer for ten minutes"
SLOW = {"texts": ["lock up " * 90] * 250}


def post(server, body, path="/parse", **options):
    return httpx.post(server.url + path, json=body, timeout=60, **options)


def metric(server, name, **labels):
    families = text_string_to_metric_families(httpx.get(f"{server.url}/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_it_answers_as_the_library_does(serve, parser):
    server = serve()
    assert post(server, {"text": TWO}).json() == parser.parse(TWO).to_dict()
    options = {"expect": ["dim", "room"], "values": {"room": {"Attic": ["loft"]}}}
    assert (
        post(server, {"text": "loft", **options}).json()["frames"][0]["slots"][0]["value"]
        == "Attic"
    )
    assert post(server, {"text": TWO, "intents": ["lock"]}).json()["frames"] == []
    assert metric(server, "midword_requests_total", route="/parse", status="200") == 3


def test_a_refused_text_does_not_stop_its_batch(serve, parser):
    body = json.dumps({"texts": [TWO, "lock up " * 200, "", *["call tim"] * 9]})
    headers = {"content-type": "application/json"}
    results = httpx.post(f"{serve().url}/parse/batch", content=body, headers=headers).json()[
        "results"
    ]
    assert results[0] == parser.parse(TWO).to_dict() and "at most" in results[1]["error"]
    assert [len(each["frames"]) for each in results[2:]] == [0] + [1] * 9


def test_a_batch_keeps_its_order_across_threads(serve, parser):
    texts = [f"{text} {number}" for number in range(30) for text in (TWO, "call tim", "lock up")]
    results = post(serve(), {"texts": texts}, "/parse/batch").json()["results"]
    assert results == [parser.parse(text).to_dict() for text in texts]


def test_mistakes_and_limits_get_a_4xx_with_a_message(serve):
    server = serve(body=300_000, batch=2)
    cases = [
        ("/parse", json.dumps({"text": "lock up " * 200}), 413),
        ("/parse", json.dumps({"text": "a" * 300_000}), 413),
        ("/parse", iter([b" " * 200_000] * 2), 413),
        ("/parse/batch", '{"texts": ["a", "b", "c"]}', 413),
        ("/parse/batch", '{"texts": [], "intents": ["fly"]}', 422),
        ("/parse", '{"text": "\\ud800"}', 422),
        ("/parse", '{"text": NaN}', 422),
        ("/parse", '{"text": "a", "intent": ["dim"]}', 422),
        ("/parse", '{"text": "a", "values": {"colour": []}}', 422),
        ("/parse", "[" * 100_000, 400),
        ("/model/parse", "[" * 100_000, 422),
        ("/nowhere", "", 404),
    ]
    for path, body, status in cases:
        headers = {"content-type": "application/json"}
        response = httpx.post(server.url + path, content=body, headers=headers)
        assert (response.status_code, list(response.json())) == (status, ["error"])


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET /hea", b"POST /parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"],
)
def test_a_client_that_stalls_is_cut_off(serve, sent):
    with socket.create_connection(("127.0.0.1", serve(sending=0.2).port), timeout=30) as client:
        client.sendall(sent)
        assert client.makefile("rb").read()[9:12] == (b"408" if b"POST" in sent else b"")


def test_other_origins_and_rebound_names_are_refused(serve):
    server = serve()
    for headers, status in [
        ({"origin": server.url}, 200),
        ({"host": "localhost"}, 200),
        ({"origin": "http://other.test"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://other.test", "host": "other.test"}, 403),
    ]:
        assert post(server, {"text": "a"}, "/model/parse", headers=headers).status_code == status


def test_a_token_is_needed_once_it_is_set_and_never_logged(serve):
    server, text = serve(token="s3cret"), {"text": "call zebedee"}
    assert httpx.get(f"{server.url}/health").status_code == 200
    assert httpx.get(f"{server.url}/metrics").status_code == 401
    assert post(server, text).status_code == 401
    assert post(server, text | {"token": None}, "/model/parse").status_code == 401
    assert post(server, text, params={"token": "wröng"}).status_code == 401
    assert post(server, text, headers={"authorization": "Bearer s3cret"}).status_code == 200
    assert post(server, text, "/model/parse", params={"token": "s3cret"}).status_code == 200
    assert post(server, text | {"token": "s3cret"}, "/model/parse").status_code == 200
    server.terminate()
    log = server.stderr.read()
    assert "zebedee" not in log and "s3cret" not in log and "Traceback" not in log


def test_the_command_refuses_an_open_address_and_a_taken_port(toy_model, monkeypatch, capsys):
    monkeypatch.delenv("MIDWORD_TOKEN", raising=False)
    assert main(["serve", str(toy_model), "--host", "0.0.0.0"]) == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", str(toy_model), "--port", str(taken.getsockname()[1])]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "MIDWORD_TOKEN" in first and "--port" in second


def test_overload_is_a_503_and_sigterm_finishes_what_is_in_flight(serve):
    server = serve(waiting=1)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(post, server, SLOW, "/parse/batch")
        wait_for(lambda: metric(server, "midword_waiting"))
        refused = post(server, {"text": "a"})
        server.terminate()
        assert len(slow.result().json()["results"]) == len(SLOW["texts"])
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert server.wait(60) == 0


def test_a_new_model_is_taken_up_and_a_damaged_one_is_not(serve, toy_copy, toy_model):
    server = serve(toy_copy)

    def intent():
        return post(server, {"text": "lock up"}).json()["frames"][0]["intent"]

    (toy_copy / "reviser.onnx").write_bytes(b"damaged")
    wait_for(lambda: intent() and metric(server, "midword_reloads_total", outcome="refused"))
    assert intent() == "lock"
    shutil.rmtree(toy_copy)
    assert intent() == "lock"
    manifest = Manifest.read(shutil.copytree(toy_model, toy_copy))
    labels = replace(manifest.labels, intents=tuple(map(str.upper, manifest.labels.intents)))
    replace(manifest, labels=labels).write(toy_copy)
    wait_for(lambda: intent() == "LOCK")


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(serve, tmp_path):
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as run; run()"]
    options = "--checks not_a_server_error,response_schema_conformance --max-examples 40 --seed 0"
    command += ["run", f"{serve().url}/openapi.json", *options.split()]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
