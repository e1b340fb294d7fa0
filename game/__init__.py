"""Doppelblock and Four By Four, against the clock."""

__version__ = "2.0.0"
