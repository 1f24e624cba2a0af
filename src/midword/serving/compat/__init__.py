"""Replies in the shapes of other tools."""
