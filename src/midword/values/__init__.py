"""From the words of a slot to a value that a program can use."""

from midword.values.lists import ValueLists

__all__ = ["ValueLists"]
