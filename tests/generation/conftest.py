import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count

import pytest

TOOLS = [
    {
        "name": "order",
        "description": "Order a drink",
        "input_schema": {
            "properties": {
                "drink": {"enum": ["tea", "flat_white"]},
                "cups": {"type": "integer", "description": "How many"},
                "name": {"type": "string"},
            },
            "required": ["drink"],
        },
    },
    {"name": "pay", "description": "Ask for the bill", "input_schema": {}},
]
_PATTERNS = {
    "corrects it": "a tea no [flat white](drink) {}",
    "in one breath": "[a [tea](drink) {}]<order> and [the bill]<pay>",
    "do nothing at all": "the tea was cold {}",
    "might pick up": "lovely weather {}",
    "ask for order": "[two](cups) [teas](drink:tea) {}",
    "ask for pay": "the bill {}",
}


class StandIn(HTTPServer):
    """An OpenAI-compatible server. It gives the replies in `script`, and then good ones.

    A reply is a text, (text, finish reason), or (status, headers, body); None is a good one.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self._words = (
            str(n).translate(str.maketrans("0123456789", "bcdfgjklmn")) for n in count(10)
        )

    def reply(self, prompt):
        if (reply := self.script.pop(0) if self.script else None) is None:
            pattern = next(line for key, line in _PATTERNS.items() if key in prompt)
            wanted = int(re.search(r"Write (\d+)", prompt)[1])
            reply = "\n".join(f"- {pattern.format('z' + next(self._words))}" for _ in range(wanted))
        if isinstance(reply, str):
            reply = reply, "stop"
        if len(reply) == 3:
            return reply
        choice = {"message": {"role": "assistant", "content": reply[0]}, "finish_reason": reply[1]}
        return 200, {}, json.dumps({"choices": [choice]})


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        prompt = sent["messages"][-1]["content"]
        self.server.requests.append((self.path, self.headers["Authorization"], prompt))
        status, headers, body = self.server.reply(prompt)
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def start_llm(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    servers = []

    def start():
        servers.append(StandIn())
        threading.Thread(target=servers[-1].serve_forever, args=[0.01], daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def llm(start_llm):
    return start_llm()


@pytest.fixture
def tools(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    return tmp_path / "tools.json"
