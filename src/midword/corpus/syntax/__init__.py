"""Text, YAML and JSON as trees that remember their lines, so that errors can name them."""
