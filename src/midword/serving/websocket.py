"""A `Stream` over a WebSocket: each message gets one answer."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from starlette import status
from starlette.websockets import WebSocket, WebSocketDisconnect

from midword.errors import MidwordError
from midword.runtime.streaming.stream import Stream
from midword.serving.replies import explain
from midword.serving.schemas import ControlMessage, StreamOptions, TextMessage
from midword.serving.service import Service
from midword.serving.workers import OverloadError
from midword.voice.conversation import Conversation

_MESSAGE: TypeAdapter[TextMessage | ControlMessage | StreamOptions] = TypeAdapter(
    Annotated[TextMessage | ControlMessage | StreamOptions, Field(discriminator="type")]
)


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._open = 0
        service.metrics.streams.set_function(lambda: self._open)

    async def serve(self, socket: WebSocket) -> None:
        self._open += 1
        try:
            with suppress(WebSocketDisconnect):
                await socket.accept()
                await socket.close(*await self._talk(socket))
        finally:
            self._open -= 1

    async def _talk(self, socket: WebSocket) -> tuple[int, str]:
        """Answer until there is a reason to close."""
        service, speaker = self._service, _Speaker(self._service)
        if self._open > service.limits.streams:
            return status.WS_1013_TRY_AGAIN_LATER, "Too many streams are open."
        try:
            while True:
                async with asyncio.timeout(service.limits.idle):
                    message = await socket.receive()
                if message["type"] == "websocket.disconnect":
                    raise WebSocketDisconnect
                data = message.get("text") or message.get("bytes") or ""
                with service.admit("stream"):
                    answer = await service.run(partial(speaker.answer, data))
                # A client that never reads is as idle as one that never writes.
                async with asyncio.timeout(service.limits.idle):
                    await socket.send_text(answer)
        except TimeoutError:
            return status.WS_1008_POLICY_VIOLATION, f"Idle for {service.limits.idle:g} seconds."
        except OverloadError as error:
            # Going on without the lost message could act on half of what was said.
            return status.WS_1013_TRY_AGAIN_LATER, str(error)


class _Speaker:
    """One connection. A turn keeps the model that it began with."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._options = StreamOptions()
        self._stream: Stream | None = None
        self._conversation: Conversation | None = None
        self._model: object = None
        self._speaking = False

    def answer(self, data: str | bytes) -> str:
        try:
            return json.dumps(self._obey(_MESSAGE.validate_json(data)))
        except ValidationError as error:
            return json.dumps({"error": explain(error.errors())})
        except MidwordError as error:
            return json.dumps({"error": str(error)})

    def _obey(self, message: TextMessage | ControlMessage | StreamOptions) -> dict[str, Any]:
        if isinstance(message, StreamOptions):
            if self._speaking:
                raise MidwordError("Options change between turns. Send `finish` or `cancel` first.")
            self._begin(message)
            return {"ok": True}
        if not self._speaking:
            if self._model is not self._service.parser and not self._is_waiting():
                self._begin(self._options)
            if self._conversation:
                self._stream = self._conversation.open()
        started = time.perf_counter()
        call = getattr(self._stream, message.type)
        update = call(message.text) if isinstance(message, TextMessage) else call()
        self._speaking = not update.final
        answer = {**update.to_dict(), "revised": update.revised}
        if self._conversation and message.type == "finish":
            answer["handover"] = self._conversation.take(update).to_dict()
        return {**answer, "ms": round(1000 * (time.perf_counter() - started), 3)}

    def _is_waiting(self) -> bool:
        """Whether a command waits for an answer, which only its own model can merge."""
        return bool(self._conversation and self._conversation.ask)

    def _begin(self, options: StreamOptions) -> None:
        model, parser = self._service.parser, self._service.with_values(options.values)
        policy = {key: getattr(options, key) for key in ("policy", "tau", "delay")}
        settings = policy | options.of_parse()
        if options.conversation:
            self._conversation = Conversation(parser, options.timeout, **settings)
        else:
            self._stream, self._conversation = parser.stream(**settings), None
        self._model, self._options = model, options
