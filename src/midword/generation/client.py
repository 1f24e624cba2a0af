"""Ask an LLM at an OpenAI-compatible URL. The key goes to that URL and nowhere else."""

import ipaddress
import logging
import os
from typing import NamedTuple
from urllib.parse import urlsplit

import openai

from midword.errors import MidwordError

log = logging.getLogger("midword")

KEY = "OPENAI_API_KEY"
_RETRIES = 6  # the client waits longer each time, or for as long as `Retry-After` asks
_LONGEST_REPLY = 100_000  # characters; some hundred times what is asked for
_LONGEST_CAUSE = 300
_REMEDIES = {
    **dict.fromkeys((401, 403), f"Put a key for this server in {KEY}."),
    404: "Check the model's name, and that the URL ends as the API's docs say, mostly in /v1.",
    429: "Wait, or check the account's quota.",
}


class Reply(NamedTuple):
    """An LLM's text. One that was `cut_off` ends in the middle of a line."""

    text: str
    cut_off: bool = False


class Client:
    """The LLM called `model`, at the base `url` of its API."""

    def __init__(self, url: str, model: str) -> None:
        secure, local = _check_url(url)
        self.url, self.model = url, model
        self._key = os.environ.get(KEY, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise MidwordError(f"{KEY} holds a character that no key has. Set it again.")
        if self._key and not (secure or local):
            log.warning(f"{KEY} is not sent, since http:// would show it to the network.")
            self._key = ""
        # A redirect would take the data elsewhere, and a proxy can read all but https.
        transport = openai.DefaultHttpxClient(follow_redirects=False, trust_env=secure)
        self._client = openai.OpenAI(
            base_url=url, api_key=self._key or "none", max_retries=_RETRIES, http_client=transport
        )

    @property
    def has_key(self) -> bool:
        return bool(self._key)

    def close(self) -> None:
        self._client.close()

    def ask(self, system: str, prompt: str) -> Reply:
        """The reply to a `system` message and a user's `prompt`. It is empty if malformed."""
        try:
            # No temperature or limit of tokens: servers and reasoning models disagree on both.
            completion = self._client.chat.completions.create(
                model=self.model,
                messages=[
                    {"role": "system", "content": system},
                    {"role": "user", "content": prompt},
                ],
            )
            choice = completion.choices[0]
            text, cut_off = choice.message.content, choice.finish_reason == "length"
        except openai.APIStatusError as error:
            remedy = _REMEDIES.get(error.status_code, "Check the server.")
            if error.response.is_redirect:
                remedy = "Redirects are not followed: give the URL that it leads to."
            raise self._failure(f"answered {error.status_code}", error.message, remedy) from None
        except openai.APIConnectionError as error:
            cause = str(error.__cause__ or error)
            raise self._failure("did not answer", cause, "Start it, or check the URL.") from None
        except (ValueError, AttributeError, LookupError, TypeError, RecursionError):
            return Reply("")  # the client hands on a body of any shape
        if not isinstance(text, str):
            return Reply("")
        return Reply(
            self._without_key(text[:_LONGEST_REPLY]), cut_off or len(text) > _LONGEST_REPLY
        )

    def _failure(self, what: str, cause: str, remedy: str) -> MidwordError:
        cause = " ".join(self._without_key(cause).split())[:_LONGEST_CAUSE]
        return MidwordError(
            f"{self.url} {what} ({cause}). {remedy} The same command then goes on from here."
        )

    def _without_key(self, text: str) -> str:
        # Local servers are given keys such as "ollama", which are words and no secret.
        return text.replace(self._key, "***") if not self._key.isalpha() and self._key else text


def _check_url(url: str) -> tuple[bool, bool]:
    """Whether `url` is encrypted, and whether it is on this machine."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    # The URL is not repeated, since it may hold a secret.
    if not valid or not url.isprintable():
        raise MidwordError("`llm` is not a URL. Give one such as http://localhost:11434/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise MidwordError(f"`llm` has a password or a query. Leave it out; a key goes in {KEY}.")
    if parts.path.rstrip("/").endswith("/chat/completions"):
        raise MidwordError("`llm` is the API's base URL. Leave out /chat/completions.")
    try:
        local = ipaddress.ip_address(parts.hostname or "").is_loopback
    except ValueError:
        local = parts.hostname == "localhost"
    return parts.scheme == "https", local
