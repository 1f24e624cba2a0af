"""Parsing a turn word by word, with revisable frames."""
