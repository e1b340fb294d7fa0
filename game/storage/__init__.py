"""Scores, settings and the round in progress."""
