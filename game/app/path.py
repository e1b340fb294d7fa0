"""The stops of a puzzle's learning path, and the stars that a player has won on it."""

from typing import NamedTuple, get_args

from game.app.player import CurrentPlayer
from game.engine.board import Level
from game.play.match import FIRST_STOP, Feat
from game.puzzles import puzzle_named
from game.storage.records import Star
from game.text.messages import Message, _

FEATS: tuple[Feat, ...] = get_args(Feat)


class Stop(NamedTuple):
    key: str
    title: Message
    level: Level


def stops(key: str) -> list[Stop]:
    puzzle = puzzle_named(key)
    later = [
        Stop(technique, page.title, puzzle.level_of(technique))
        for technique, page in puzzle.guide().by_technique.items()
    ]
    return [Stop(FIRST_STOP, _("First board"), "easy"), *later]


def stars(player: CurrentPlayer, puzzle: str, stop: str) -> int:
    return sum(_has(player, puzzle, stop, feat) for feat in FEATS)


def next_stop(player: CurrentPlayer, puzzle: str) -> Stop | None:
    return next((one for one in stops(puzzle) if not _has(player, puzzle, one.key, "solved")), None)


def award(player: CurrentPlayer, puzzle: str, stop: str, feat: Feat) -> None:
    if not _has(player, puzzle, stop, feat):
        player.records.write(Star(player.id, puzzle, stop, feat))


def finish_lesson(player: CurrentPlayer, puzzle: str) -> None:
    player.stop_offering_lesson(puzzle)
    award(player, puzzle, FIRST_STOP, "practised")


def next_star(player: CurrentPlayer, puzzle: str, stop: str) -> Message:
    """After a stop's board: what its next star takes."""
    if not _has(player, puzzle, stop, "unaided"):
        return _("Solve this stop's board with no hint for another star.")
    if _has(player, puzzle, stop, "practised"):
        return _("All three stars!")
    if stop == FIRST_STOP:
        return _("Finish the lesson for the last star.")
    return _("Get three of its drills right first time for the last star.")


def _has(player: CurrentPlayer, puzzle: str, stop: str, feat: Feat) -> bool:
    return any(player.records.get(Star, id_, puzzle, stop, feat) for id_ in player.ids)
