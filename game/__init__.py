"""Doppelblock and Four By Four, against the clock."""

__version__ = "1.0.0"
