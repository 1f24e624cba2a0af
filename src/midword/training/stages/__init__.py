"""What is trained, in turn: the reviser, the first pass and the revision policy."""
