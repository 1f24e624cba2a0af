"""What a sentence asks Home Assistant to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class IntentCall:
    """One of Home Assistant's intents, with the slots that its own agent would give it."""

    intent: str
    slots: Mapping[str, Any]
    response: str = "default"  # the key of its reply template
    # Each slot as a reply says it: a list's own wording or a number, never the speaker's words.
    spoken: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Incomplete:
    """A call that can be made once the speaker has given one more slot."""

    call: IntentCall
    slot: str
    said: str = ""  # the command so far, which the answer continues


@dataclass(frozen=True)
class Recognition:
    """Calls to make, or a slot to ask for, or else the reason for doing nothing."""

    calls: tuple[IntentCall, ...] = ()
    incomplete: Incomplete | None = None
    error: str = "no_intent"  # the key of one of Home Assistant's error replies
    # What that reply mentions, in the home's own words.
    error_slots: Mapping[str, str] = field(default_factory=dict)
    has_slip: bool = False  # a word was put right to find the calls
    has_talk: bool = False  # words around them were left out
