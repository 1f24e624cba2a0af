"""From the words of a slot to a value that a program can use."""

from midword.values.slots import Match, SlotValues, understood_types
from midword.values.spans import Place, SpanMender
from midword.values.usage import with_usage

__all__ = ["Match", "Place", "SlotValues", "SpanMender", "understood_types", "with_usage"]
