"""Follow-up questions: an incomplete command waits, and later turns complete it."""

from midword.voice.conversation.handover import Handover
from midword.voice.conversation.state import DEFAULT_TIMEOUT, Conversation

__all__ = ["DEFAULT_TIMEOUT", "Conversation", "Handover"]
