"""Sentence templates in hassil's syntax, which stand for many examples each."""
