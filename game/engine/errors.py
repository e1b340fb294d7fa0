"""What can go wrong with a board. Each message is one line, fit to show to a player."""


class BadBoard(ValueError):
    """The text is not a board that we can read; the message names the cause and the place."""


class Undecided(Exception):
    """The solutions could not be counted: time ran out, or the SAT solver is missing."""


class NoBoardFound(Exception):
    """A generator gave up rather than hand back another level than the one asked for."""
