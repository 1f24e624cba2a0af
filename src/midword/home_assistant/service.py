"""`serve --wyoming`: any model's frames as Wyoming intents."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from wyoming.event import Eventable
from wyoming.intent import Entity, Intent, NotRecognized

from midword.calls import calls, is_complete, may_be_qualified
from midword.errors import MidwordError
from midword.home_assistant.connections import WyomingServer, batch
from midword.runtime.parser import Parser
from midword.serving.service import Service


def intent_service(service: Service) -> WyomingServer:
    """A Wyoming server that answers with the current model of `service`."""

    async def answer(request: Mapping[str, Any]) -> list[Eventable]:
        try:
            with service.admit("wyoming"):
                return await service.run(partial(_recognise, service.parser, request.get("text")))
        except MidwordError:
            # No text: Home Assistant would speak it, and the message may quote the user.
            return [NotRecognized()]

    return WyomingServer(answer, lambda: service.parser.language, service.limits)


def _recognise(parser: Parser, text: Any) -> list[Eventable]:
    result = parser.parse(text)
    frames = [frame for frame in result.frames if frame.intent]
    # Without its target, "turn off the lights in the …" could reach every light in the house.
    if not frames or not all(map(is_complete, frames)) or may_be_qualified(result):
        return [NotRecognized()]
    intents = [
        Intent(call.intent.partition("/")[0], [Entity(*pair) for pair in call.arguments.items()])
        for call in calls(frames)
    ]
    return batch(intents)
