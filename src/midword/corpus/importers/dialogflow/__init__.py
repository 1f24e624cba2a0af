"""Exported agents of Dialogflow ES and CX."""
