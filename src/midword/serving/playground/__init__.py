"""The page on which a user tries a model and corrects it, and the routes that it calls."""
