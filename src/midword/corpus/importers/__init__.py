"""Readers for other tools' projects and for public corpora."""
