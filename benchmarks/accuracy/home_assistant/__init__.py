"""The Home Assistant agent beside hassil and its fuzzy matcher."""
