"""LUIS, in JSON and as `.lu` files, and its successor CLU."""
