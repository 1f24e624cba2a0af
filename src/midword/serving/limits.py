"""What the server refuses to go past."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The sizes, counts and times that bound what clients can cost the server."""

    body: int = 1_000_000  # bytes, of a request or of a message
    batch: int = 256  # texts
    waiting: int = 300  # requests and messages that are being answered or wait to be
    streams: int = 1000  # WebSocket connections, and as many again for Wyoming
    corrections: int = 5000  # rows that the playground has put in its data file
    idle: float = 60  # seconds without a message
    sending: float = 10  # seconds for a request's headers, and again for its body
