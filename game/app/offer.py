"""The kinds of board on offer, as the operator's settings narrow them."""

from collections.abc import Sequence
from datetime import date

from game.config import Config
from game.engine.board import LEVELS, Level
from game.engine.dealing import BoardKind
from game.jobs.supply import BoardRequest
from game.play.modes.daily import Daily, daily_levels, daily_request
from game.puzzles import puzzle_named

_GENTLE_SIZE = 5
_WARM_UPS = (0, 9, 19)


class Offer:
    def __init__(self, config: Config) -> None:
        self.puzzles = config.puzzles
        self.modes = config.modes
        self._config = config

    def sizes(self, puzzle: str) -> tuple[int, ...]:
        sizes = puzzle_named(puzzle).sizes
        return tuple(size for size in sizes if size in self._config.sizes) or sizes

    def levels(self, puzzle: str, size: int) -> Sequence[Level]:
        levels = puzzle_named(puzzle).levels(size)
        return [level for level in levels if level in self._config.levels] or levels

    def kinds(self, missing_clues: bool = False) -> list[BoardKind]:
        return [
            self.nearest(puzzle, size, level, missing_clues)
            for puzzle in self.puzzles
            for size in self.sizes(puzzle)
            for level in self.levels(puzzle, size)
        ]

    def nearest(self, puzzle: str, size: int, level: str, missing_clues: bool = False) -> BoardKind:
        """Of that size and level if it is on offer. Between two as near, the easier."""
        rung = next((rung for rung, known in enumerate(LEVELS) if known == level), 0)
        size = min(self.sizes(puzzle), key=lambda offered: abs(offered - size))
        nearest = min(self.levels(puzzle, size), key=lambda one: abs(LEVELS.index(one) - rung))
        return BoardKind(
            puzzle, size, nearest, missing_clues and puzzle_named(puzzle).may_miss_clues
        )

    def gentlest(self, puzzle: str, most: int = _GENTLE_SIZE) -> BoardKind:
        """An easy board, no larger than `most` if one is on offer."""
        return self.nearest(puzzle, min(most, _GENTLE_SIZE), "easy")

    def rungs_up_to(self, usual: BoardKind) -> list[BoardKind]:
        """A newcomer's boards: easy ones that grow to the usual size, and then grow harder."""
        puzzle, size, level, *_variant = usual
        smaller = [self.nearest(puzzle, one, "easy") for one in self.sizes(puzzle) if one < size]
        levels = self.levels(puzzle, size)
        return [
            *smaller,
            *(BoardKind(puzzle, size, one) for one in levels[: levels.index(level) + 1]),
        ]

    def warm_ups(self, puzzle: str) -> tuple[int, ...]:
        """Where no board is small, nearly finished ones come first: these numbers of a Rush."""
        return _WARM_UPS if min(self.sizes(puzzle)) > _GENTLE_SIZE else ()

    def daily(self, puzzle: str, day: date, level: Level | None = None) -> BoardRequest:
        """Everyone's, unless this venue offers no such board."""
        request = daily_request(puzzle, day, level)
        kind = self.nearest(puzzle, request.kind.size, request.kind.level)
        return request if kind == request.kind else BoardRequest(kind, request.seed)

    def other_dailies(self, puzzle: str, day: date, main: BoardKind) -> list[Level]:
        """The levels on offer beside the main one's."""
        others = set(daily_levels(puzzle, day)) - {
            main.level,
            daily_request(puzzle, day).kind.level,
        }
        return [
            one
            for one in LEVELS
            if one in others and self.daily(puzzle, day, one).kind.level == one
        ]

    def to_make_ahead(self, next_kind: BoardKind, today: date) -> list[BoardRequest]:
        dailies = [self.daily(puzzle, today) for puzzle in self.puzzles if Daily.key in self.modes]
        others = sorted(
            self.kinds(next_kind.missing_clues), key=lambda kind: kind.puzzle != next_kind.puzzle
        )
        other_dailies = [
            self.daily(main.kind.puzzle, today, level)
            for main in dailies
            for level in self.other_dailies(main.kind.puzzle, today, main.kind)
        ]
        return [BoardRequest(next_kind), *dailies, *map(BoardRequest, others), *other_dailies]
