"""Times of day, days and lengths of time."""
