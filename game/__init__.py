"""Doppelblock and Four By Four, against the clock."""

__version__ = "3.0.0"
