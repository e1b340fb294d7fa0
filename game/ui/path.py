"""The stops of a puzzle's learning path, and the stars that a player has won on it."""

from typing import NamedTuple

from game.engine.board import Level
from game.puzzles import puzzle_named
from game.text.messages import Message, _
from game.ui.player import Visitor

FIRST = "first"  # the lesson and a gentle board; every other stop goes by its technique
PRACTISED, SOLVED, UNAIDED = DEEDS = "practised", "solved", "unaided"  # a star each
DRILLS = 3


class Stop(NamedTuple):
    key: str
    title: Message
    level: Level


def stops(key: str) -> list[Stop]:
    puzzle = puzzle_named(key)
    pages = [(page.technique or "", page.title) for page in puzzle.guide().techniques]
    later = (
        Stop(technique, title, puzzle.drill_levels(technique)[0]) for technique, title in pages
    )
    return [Stop(FIRST, _("First board"), "easy"), *later]


def _has(player: Visitor, puzzle: str, stop: str, deed: str) -> bool:
    return f"{puzzle} {stop} {deed}" in player.settings.stars


def stars(player: Visitor, puzzle: str, stop: str) -> int:
    return sum(_has(player, puzzle, stop, deed) for deed in DEEDS)


def next_stop(player: Visitor, puzzle: str) -> Stop | None:
    return next((one for one in stops(puzzle) if not _has(player, puzzle, one.key, SOLVED)), None)


def award(player: Visitor, puzzle: str, stop: str, *deeds: str) -> None:
    if new := [f"{puzzle} {stop} {deed}" for deed in deeds if not _has(player, puzzle, stop, deed)]:
        player.change(stars=[*player.settings.stars, *new])


def verdict(player: Visitor, puzzle: str, stop: str) -> Message:
    """After its board: what the next star takes."""
    if not _has(player, puzzle, stop, UNAIDED):
        return _("Solve this stop's board with no hint for another star.")
    if _has(player, puzzle, stop, PRACTISED):
        return _("All three stars!")
    if stop == FIRST:
        return _("Finish the lesson for the last star.")
    return _("Get three of its drills right first time for the last star.")
