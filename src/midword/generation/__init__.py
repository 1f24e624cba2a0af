"""Have an LLM write training examples: `midword write`."""
