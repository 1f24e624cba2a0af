"""What an application is told to do."""

from dataclasses import dataclass
from typing import Any

from midword.runtime.dialogue import Expected
from midword.utterance import Frame


@dataclass(frozen=True)
class Handover:
    """What to do now: undo `undone` first, then act on `frames`. The rest comes as a turn ends."""

    frames: tuple[Frame, ...] = ()
    undone: tuple[Frame, ...] = ()
    unparsed: tuple[str, ...] = ()  # speech that was neither a command nor an answer
    ask: Expected | None = None  # the intent and slot to ask for next
    waiting: tuple[Frame, ...] = ()  # incomplete so far; `ask` is about the first
    dropped: tuple[Frame, ...] = ()  # were waiting, and will never be handed over

    def to_dict(self) -> dict[str, Any]:
        """The WebSocket's JSON. It lacks `undone`, since nothing is handed over early there."""
        return {
            "frames": [frame.to_dict() for frame in self.frames],
            "unparsed": list(self.unparsed),
            "ask": self.ask and list(self.ask),
            "waiting": [frame.to_dict() for frame in self.waiting],
            "dropped": [frame.to_dict() for frame in self.dropped],
        }
