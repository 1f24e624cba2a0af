"""`midword home-assistant`: read the home, train if need be, and serve."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from midword.home_assistant.agent import Agent, summary
from midword.home_assistant.connections import WyomingServer
from midword.home_assistant.sources import HomeSource
from midword.home_assistant.understanding import Recogniser, ensure_model
from midword.serving.limits import Limits
from midword.serving.sockets import Address, allow_open_files, bind
from midword.serving.workers import Workers

log = logging.getLogger("midword")

_LIMITS = Limits()


def serve(
    model: Path,
    source: HomeSource,
    address: Address,
    language: str | None = None,
    sentences: Sequence[Path] = (),
) -> None:
    """Be the agent of the home in `source`, on `address`, until SIGTERM or Ctrl-C.

    The folder `model` is trained first if it is missing or outdated, in `language` or else the
    home's, with the user's own files and folders of `sentences`.
    """
    bind(address, "--wyoming").close()  # a port that is taken should not show only after training
    home = asyncio.run(source.read())
    language = language or home.language or "en"
    log.info("Read the home (%s). The language is %s.", summary(home), language)
    ensure_model(model, home, language, sentences)
    agent = Agent(Recogniser.open(model, home), home, Workers(_LIMITS), source.is_complete)
    allow_open_files(2 * _LIMITS.streams)
    with suppress(KeyboardInterrupt):
        asyncio.run(run(agent, source, address))


async def run(agent: Agent, source: HomeSource, address: Address) -> None:
    """Serve `agent` on `address`, and keep its home that of `source`, until cancelled."""
    async with WyomingServer(agent.answer, lambda: agent.language, _LIMITS).listening(address):
        async for home in source.follow():
            await agent.move_to(home)
