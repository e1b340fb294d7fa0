"""What can go wrong with a board."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.text.messages import Message, _


class Refusal(Exception):
    """Its message is one line, fit to show to a player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class BadBoard(Refusal, ValueError):
    """The text is not a board that we can read; the message names the cause and the place."""


class Undecided(Refusal):
    """The solutions could not be counted: time ran out."""


class NoBoardFound(Refusal):
    """A generator gave up rather than hand back another level than the one asked for."""


@contextmanager
def at_place(place: Message) -> Iterator[None]:
    """A BadBoard inside it says where it was met."""
    try:
        yield
    except BadBoard as error:
        raise BadBoard(_("{place}: {cause}", place=place, cause=error.message)) from None
