"""Mark the slots of rows that give only calls, by finding each argument in the words."""

from midword.alignment.aligner import Aligned, Hints, LeftOut, align, needs_aligning

__all__ = ["Aligned", "Hints", "LeftOut", "align", "needs_aligning"]
