"""The lines of a board, and the ways to fill one."""

KEY = "doppelblock"
SIZES = (5, 6, 7, 8)  # those that are generated
