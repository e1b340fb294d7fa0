"""The kinds of board on offer, as the operator's settings narrow them."""

from collections.abc import Sequence
from datetime import date

from game.config import Config
from game.engine.board import Level
from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.play import DAILY
from game.play.daily import daily_request
from game.puzzles import puzzle_named
from game.ui.player import Settings


def sizes_of(config: Config, puzzle: str) -> tuple[int, ...]:
    sizes = puzzle_named(puzzle).sizes
    return tuple(size for size in sizes if size in config.sizes) or sizes


def levels_of(config: Config, puzzle: str, size: int) -> Sequence[Level]:
    levels = puzzle_named(puzzle).levels(size)
    return [level for level in levels if level in config.levels] or levels


def orders(config: Config) -> list[BoardKind]:
    return [
        BoardKind(puzzle, size, level)
        for puzzle in config.puzzles
        for size in sizes_of(config, puzzle)
        for level in levels_of(config, puzzle, size)
    ]


def chosen_order(config: Config, settings: Settings, puzzle: str | None = None) -> BoardKind:
    """What the player last chose, or the nearest thing on offer."""
    puzzle = puzzle or (settings.puzzle if settings.puzzle in config.puzzles else config.puzzles[0])
    size = min(sizes_of(config, puzzle), key=lambda size: abs(size - settings.size))
    levels = levels_of(config, puzzle, size)
    return BoardKind(puzzle, size, next((x for x in levels if x == settings.level), levels[0]))


def gentlest(config: Config, puzzle: str, most: int) -> BoardKind:
    """An easy board, no larger than `most` if one is on offer."""
    return chosen_order(config, Settings(size=min(most, 5), level="easy"), puzzle)


def to_make_ahead(config: Config, next_order: BoardKind, today: date) -> list[BoardRequest]:
    dailies = [daily_request(puzzle, today) for puzzle in config.puzzles if DAILY in config.modes]
    others = sorted(orders(config), key=lambda order: order.puzzle != next_order.puzzle)
    return [BoardRequest(next_order), *dailies, *map(BoardRequest, others)]
