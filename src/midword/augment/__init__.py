"""Training examples made from the user's own. Nothing here needs torch."""
