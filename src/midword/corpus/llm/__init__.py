"""What an application that uses an LLM already has: tool definitions, and logs of their calls."""
