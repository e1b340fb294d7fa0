"""Every limit of the host. docs/host.md states them."""

from game.names.cleaning import LONGEST_NAME

BODY_BYTES = 1_000_000
BODY_SECONDS = 30
ROOMS = 1000
SEATS = 500  # in a room
BOARDS = 50  # in a room
MOVES = 10_000  # in a result
NAME_LETTERS = LONGEST_NAME
DEVICES = 200
STREAMS = 5000  # in a process
STREAMS_A_SEAT = 50
BACKLOG_BYTES = 1_000_000  # that a listener may fall behind

# Different ones, from one address within a minute. Thirty pupils can each mistype four times.
WRONG_CODES = 150
WRONG_KEYS = 20

PAIRING_MINUTES = 10
DESK_DAYS = 30  # that a browser stays signed in
