"""From a sentence to Home Assistant's intents: by its templates, or else by a network."""

from midword.home_assistant.understanding.folder import ensure_model
from midword.home_assistant.understanding.recogniser import Recogniser

__all__ = ["Recogniser", "ensure_model"]
