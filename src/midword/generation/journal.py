"""Keep each reply on disk as it comes, so that an interrupted run pays for none twice."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from midword.generation.client import Client, Reply


class Journal:
    """The replies of `client` so far, in a hidden file beside the output `out`.

    Prompts follow from the data, the seed and earlier replies. So a second run asks the same
    ones, and is answered from here until it gets to where the first one stopped.
    """

    def __init__(self, out: Path, client: Client) -> None:
        self._path = out.with_name(f".{out.name}.progress")
        self._client = client
        self._replies: dict[str, list[Reply]] = {}
        self._path.touch(mode=0o600)  # also shows, before anything is sent, that `out` can be made
        for line in self._path.read_bytes().splitlines():
            with suppress(ValueError):  # a line that a crash cut short
                key, text, cut_off = json.loads(line)
                self._replies.setdefault(key, []).append(Reply(text, cut_off))
        self.kept = sum(map(len, self._replies.values()))

    def ask(self, system: str, prompt: str) -> Reply:
        """As `Client.ask`."""
        asked = json.dumps([self._client.url, self._client.model, system, prompt])
        key = hashlib.sha256(asked.encode()).hexdigest()
        if self._replies.get(key):
            return self._replies[key].pop(0)
        reply = self._client.ask(system, prompt)
        with self._path.open("a", encoding="ascii") as file:
            file.write(f"\n{json.dumps([key, *reply])}")
        return reply

    def close(self, finished: bool) -> None:
        """Delete the file if the run is `finished`, or has no reply to go on from."""
        if finished or not self._path.stat().st_size:
            self._path.unlink()
