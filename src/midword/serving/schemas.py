"""What clients send, and for OpenAPI what they get."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from midword.runtime.streaming.incremental import Policy
from midword.utterance import Frame, Span


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    expect: tuple[str | None, str] | None = Field(
        default=None, description="The intent and slot asked for"
    )
    intents: list[str] | None = Field(default=None, description="Other commands give no frames")
    now: datetime | None = Field(default=None, description="The clock for dates and times")
    values: dict[str, list[str] | dict[str, list[str]]] = Field(
        default={}, description="For each slot, a list in place of the model's"
    )

    def of_parse(self) -> dict[str, Any]:
        return {"expect": self.expect, "intents": self.intents, "now": self.now}


class ParseRequest(Options):
    text: str


class Batch(Options):
    texts: list[str]


class StreamOptions(Options):
    type: Literal["options"] = "options"
    policy: Policy | None = None
    tau: float | None = None
    delay: int | None = None


class TextMessage(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: Literal["update", "append"]
    text: str


class ControlMessage(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: Literal["close_segment", "finish", "cancel"]


class RasaMessage(BaseModel):
    """Other keys, such as `message_id`, pass."""

    text: str


class Result(BaseModel):
    text: str
    frames: list[Frame]
    unparsed: list[Span]


class Refusal(BaseModel):
    error: str


class RefusedText(Refusal):
    text: str


class Results(BaseModel):
    results: list[Result | RefusedText]
