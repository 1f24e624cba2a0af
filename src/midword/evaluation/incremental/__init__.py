"""Scores of streams: how early, and how steadily, the right result appears."""
