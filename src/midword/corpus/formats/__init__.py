"""midword's own data formats, and telling a file's format from its content."""
