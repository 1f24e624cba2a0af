"""Spreadsheets with a column of texts and one of intents."""
