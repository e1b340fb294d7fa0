"""Runs the game from a checkout; `doppelblock` is the same program once installed."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
