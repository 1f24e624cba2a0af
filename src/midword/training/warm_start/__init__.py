"""Going on from an earlier model, after a few edits to its data."""
