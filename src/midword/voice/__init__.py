"""Voice agents and audio. The adapters are `midword.voice.pipecat` and `midword.voice.livekit`."""

from midword.voice.conversation import Handover
from midword.voice.listening import listen
from midword.voice.tools import tool_calls, tool_definitions
from midword.voice.turns import Turns

__all__ = ["Handover", "Turns", "listen", "tool_calls", "tool_definitions"]
