"""Scores, settings and rounds in progress."""
