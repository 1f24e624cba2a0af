"""A corrected sentence, and the checks that make it fit to train on."""

import hashlib
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from midword.corpus.declarations import Declarations
from midword.corpus.formats.jsonl import read_jsonl
from midword.corpus.syntax.messages import quote
from midword.errors import MidwordError
from midword.runtime.manifest import Manifest
from midword.runtime.parser import Parser
from midword.schema import SlotLabel
from midword.text.words import plain, split_words
from midword.utterance import json_line


class MarkedSpan(BaseModel):
    """Whole words of the text, in code points."""

    model_config = ConfigDict(extra="forbid")

    start: int
    end: int


class MarkedSlot(MarkedSpan):
    """The words that fill a slot."""

    name: str
    role: str | None = None
    text: str | None = None


class MarkedFrame(MarkedSpan):
    """The words of a command."""

    intent: str | None
    slots: list[MarkedSlot] = []


class Example(BaseModel):
    """A JSON Lines row from the playground. Its `kind` tells it from the user's own rows."""

    model_config = ConfigDict(extra="forbid")

    text: str
    frames: list[MarkedFrame]
    unparsed: list[MarkedSpan] = []
    kind: Literal["playground"]

    def to_row(self) -> dict[str, Any]:
        """The row as the file has it."""
        return self.model_dump(exclude_defaults=True)

    def to_entry(self) -> dict[str, Any]:
        """The row with its id, as the page lists it."""
        return {"id": sentence_id(self.text), "row": self.to_row()}


def sentence_id(text: str) -> str:
    """The same for all spellings of `text` that a model cannot tell apart, and fit for a URL."""
    return hashlib.sha256(plain(text).encode(errors="replace")).hexdigest()[:16]


def known_intents(manifest: Manifest) -> list[str | None]:
    """The intents that the model of `manifest` learned or declares."""
    return list(dict.fromkeys((*manifest.labels.intents, *manifest.schema.intents)))


def known_slots(manifest: Manifest) -> list[SlotLabel]:
    """The slots, in each of their roles, that the model of `manifest` learned or declares."""
    learned = {slot.name for slot in manifest.labels.slots}
    declared = (SlotLabel(name) for name in manifest.schema.slots if name not in learned)
    return [*manifest.labels.slots, *declared]


def check_example(example: Example, parser: Parser) -> None:
    """Refuse an `example` that training would refuse, or that has a name new to `parser`."""
    parser.parse(example.text)  # refuses a text that is too long for the model
    _check_names(example, parser.manifest)
    _check_spans(example)
    list(read_jsonl(Path("example"), json_line(example.to_row()), Declarations()))


def _check_names(example: Example, manifest: Manifest) -> None:
    intents, slots = set(known_intents(manifest)), set(known_slots(manifest))
    remedy = "Pick one that it has, or add the new one to your data and train again."
    for frame in example.frames:
        if frame.intent not in intents:
            raise MidwordError(f"The model has no intent {quote(str(frame.intent))}. {remedy}")
        for slot in frame.slots:
            if (slot.name, slot.role) not in slots:
                label = f"{slot.name}:{slot.role}" if slot.role else slot.name
                raise MidwordError(f"The model has no slot {quote(label)}. {remedy}")


def _check_spans(example: Example) -> None:
    words, frames = split_words(example.text), example.frames
    if not words:
        raise MidwordError("The text has no words. Type a sentence.")
    starts, ends = {word.start for word in words}, {word.end for word in words}
    for span in (*frames, *example.unparsed, *(slot for each in frames for slot in each.slots)):
        if span.start not in starts or span.end not in ends:
            raise MidwordError(f"The span {span.start}..{span.end} must hold whole words.")
    if len({(frame.intent, frame.start, frame.end) for frame in frames}) < len(frames):
        raise MidwordError("A frame is given twice. Remove one.")
    commands = {(frame.start, frame.end) for frame in frames}
    parts = sorted((*commands, *((span.start, span.end) for span in example.unparsed)))
    if any(start < end for (_, end), (start, _) in pairwise(parts)):
        raise MidwordError("Commands or unparsed spans overlap. Give each its own words.")
