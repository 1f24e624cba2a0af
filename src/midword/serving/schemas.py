"""The bodies of requests, which pydantic checks, and of responses, which only OpenAPI reads."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from midword.runtime.streaming.incremental import Policy
from midword.utterance import Frame, Span
from midword.voice.conversation import DEFAULT_TIMEOUT


class Options(BaseModel):
    """The options that single texts, batches and streams share."""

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
        """The keyword arguments for `Parser.parse`. `values` goes to `with_values` instead."""
        return {"expect": self.expect, "intents": self.intents, "now": self.now}


class ParseRequest(Options):
    """One text to parse."""

    text: str


class Batch(Options):
    """Several texts to parse with the same options."""

    texts: list[str]


class StreamOptions(Options):
    """The WebSocket message that sets a stream's options."""

    type: Literal["options"] = "options"
    policy: Policy | None = None
    tau: float | None = None
    delay: int | None = None
    conversation: bool = False  # remember incomplete frames, and merge the answers
    timeout: float = Field(default=DEFAULT_TIMEOUT, gt=0)


class TextMessage(BaseModel):
    """A WebSocket message with a recogniser's text: a new hypothesis, or more words."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["update", "append"]
    text: str


class ControlMessage(BaseModel):
    """A WebSocket message that closes a segment, or ends or abandons the turn."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["close_segment", "finish", "cancel"]


class RasaMessage(BaseModel):
    """The body of Rasa's `/model/parse`. Other keys, such as `message_id`, are ignored."""

    text: str


class Result(BaseModel):
    """A text's frames in spoken order, and the spans that no frame holds."""

    text: str
    frames: list[Frame]
    unparsed: list[Span]


class Refusal(BaseModel):
    """Why a request was refused."""

    error: str


class RefusedText(Refusal):
    """A text of a batch that could not be parsed, and why."""

    text: str


class Results(BaseModel):
    """A batch's answers, in the order of its texts."""

    results: list[Result | RefusedText]
