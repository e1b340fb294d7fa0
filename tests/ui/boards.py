"""Boards from our own generators, fixed here so that the tests can name their squares."""

import json

from game.puzzles.reading import playable, read_boards

# 1#432#
# #4#231
# #124#3
# 2#3#14
# 321#4#
# 43#1#2
KNOWN_JSON = {
    "puzzle": "doppelblock",
    "size": 6,
    "rows": [9, 4, 7, 3, 4, 1],
    "cols": [0, 5, 6, 0, 5, 8],
    "givens": ["....2.", "......", ".1...3", "......", "3..#..", "....#."],
}
KNOWN = json.dumps(KNOWN_JSON)
GIVEN_TWO, GIVEN_SHADED = 4, 27

# Its top-left box, with shaded digits in brackets:   9   4   8
#                                                     2  [6]  3
#                                                    [1] [5]  7
CIRCLES = (
    "four-by-four:1/a26a4157a845b1156b4570b55b68b748c1450c86d44d657d7670e3459e44e68e73f138f5780"
    "f6478f74g180g49h540/zzzc/zzzc"
)


def deal_of(text):
    return playable(read_boards(text)[0])
