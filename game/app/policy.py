"""How a personal device and a kiosk differ. Nothing else asks which of the two it is."""

from typing import NamedTuple


class Policy(NamedTuple):
    # Players have ids, and keep their results, streak, shelf and drafts. Otherwise whoever is
    # there is a visitor, whose results are nobody's and who is forgotten when they go.
    remembers_players: bool
    shelf_room: int  # for unfinished boards; to start one more gives one up
    starts_at_once: bool  # a board's clock starts as soon as it is dealt
    refuses_swearing: bool
    imports_players: bool  # and otherwise only the Hall of Fame's entries
    reaches_outside: bool  # to the clipboard, dropped boards and the user's own folders
    unattended: bool  # it has an attract loop, gives up idle rounds, and cannot be left


PERSONAL = Policy(
    remembers_players=True,
    shelf_room=8,
    starts_at_once=False,
    refuses_swearing=False,
    imports_players=True,
    reaches_outside=True,
    unattended=False,
)
KIOSK = Policy(
    remembers_players=False,
    shelf_room=1,
    starts_at_once=True,
    refuses_swearing=True,
    imports_players=False,
    reaches_outside=False,
    unattended=True,
)
