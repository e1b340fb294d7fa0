"""`python -m game.cli`, for an installation whose `doppelblock` script cannot be found."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
