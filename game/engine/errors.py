"""What can go wrong with a board."""

from game.text.messages import Message


class Refusal(Exception):
    """Its message is one line, fit to show to a player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class BadBoard(Refusal, ValueError):
    """The text is not a board that we can read; the message names the cause and the place."""


class Undecided(Refusal):
    """The solutions could not be counted: time ran out, or the SAT solver is missing."""


class NoBoardFound(Refusal):
    """A generator gave up rather than hand back another level than the one asked for."""
