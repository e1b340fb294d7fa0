"""The downloads: `python -m tools.dist [site] [program]`. `make dist` makes them all."""

from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
NAME = f"doppelblock-{__version__}"
