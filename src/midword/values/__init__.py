"""From the words of a slot to a value that a program can use."""

from midword.values.slots import Match, SlotValues, understood_types

__all__ = ["Match", "SlotValues", "understood_types"]
