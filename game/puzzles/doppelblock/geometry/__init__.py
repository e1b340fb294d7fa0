"""The lines of a board, and the ways to fill one."""

KEY = "doppelblock"
WARM_UP = 4
SMALLEST_MASTER = 6
SIZES = (WARM_UP, 5, 6, 7, 8)  # those that are generated
# How many boards the generator can make, where they are few. A test counts them.
COUNTS = {(4, "easy"): 384, (5, "hard"): 4475, (5, "expert"): 1140}
