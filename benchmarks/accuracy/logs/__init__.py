"""Learning from the calls of an LLM: how well they are aligned, and what they teach."""
