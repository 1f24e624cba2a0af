"""Words with offsets, and spans to and from tags."""
