"""Practice: positions in which one technique is the next step, and short boards that need it."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from game.engine.board import Board, Deal
from game.engine.dealing import BoardKind, deals
from game.engine.errors import NoBoardFound
from game.engine.grid import Grid
from game.engine.marks import Marks
from game.engine.minimise import Deduction, advance, minimised, pruned, wave
from game.engine.puzzle import Puzzle
from game.engine.seeded_random import SeededRandom
from game.engine.steps import Step
from game.engine.symmetry import WAYS
from game.engine.teaching import at_the_crux
from game.text.messages import _

MOST_BOARDS = 200
MOST_TRIED = 4  # positions of one board
SHORT_GROUNDWORK = 3  # steps; each board that is passed over allows one more


class Exercise(NamedTuple):
    board: Board
    written: Marks  # givens included
    groundwork: tuple[Step, ...]  # the eliminations that the first answer needs
    answers: tuple[Step, ...]  # every step of the technique that is open after the groundwork


class Moment(NamedTuple):
    """A point in a solve, with the eliminations made so far and the step that comes next."""

    written: Marks
    trail: tuple[Deduction, ...]
    goal: Deduction


def find_drill(puzzle: Puzzle, technique: str, seed: str, ready: Sequence[Deal] = ()) -> Exercise:
    """Raises NoBoardFound for a technique that the puzzle's boards do not need."""
    rng = SeededRandom(f"drill/{technique}/{seed}")
    for number, (board, *_rest) in enumerate(_boards_for(puzzle, technique, seed, ready, rng)):
        for moment in rng.shuffled(moments(board, technique))[:MOST_TRIED]:
            drill = drill_at(board, technique, moment)
            if drill and len(drill.groundwork) <= SHORT_GROUNDWORK + number:
                return drill
    raise _never_needed(technique)


def short_board(puzzle: Puzzle, technique: str, seed: str, ready: Sequence[Deal] = ()) -> Deal:
    """Likewise."""
    rng = SeededRandom(f"short/{technique}/{seed}")
    for whole in _boards_for(puzzle, technique, seed, ready, rng):
        if short := at_the_crux(whole, technique, rng):
            return short
    raise _never_needed(technique)


def _boards_for(
    puzzle: Puzzle, technique: str, seed: str, ready: Sequence[Deal], rng: SeededRandom
) -> Iterator[Deal]:
    """If the first new board has no use for it, it is a rare one, and `ready` ones save a wait."""
    kind = BoardKind(puzzle.key, puzzle.default_size, puzzle.level_of(technique))
    fresh = islice(deals(puzzle, kind, f"drill/{seed}"), MOST_BOARDS)
    turned = (deal.turned(rng.choice(WAYS)) for deal in rng.shuffled(ready))
    return chain(islice(fresh, 1), turned, fresh)


def _never_needed(technique: str) -> NoBoardFound:
    return NoBoardFound(
        _(
            "none of {most} boards needed the technique {technique}",
            most=MOST_BOARDS,
            technique=technique,
        )
    )


def moments(board: Board, key: str) -> Iterator[Moment]:
    """Solves a board, pausing wherever nothing simpler than the technique is open."""
    techniques = board.techniques()
    grid = Grid(board.shape, board.givens)
    trail: list[Deduction] = []
    while found := next(filter(None, (wave([each], grid) for each in techniques)), None):
        if found[0].step.technique == key:
            yield Moment(tuple(grid.written), tuple(trail), found[0])
        trail += [each for each in advance(grid, found) if each.step.removes]


def drill_at(board: Board, key: str, moment: Moment) -> Exercise | None:
    grid = Grid(board.shape, moment.written)
    eliminations = [Deduction(find, step._replace(places=())) for find, step in moment.trail]
    trail = advance(grid.copy(), eliminations)
    way = pruned(grid, minimised(board.techniques(), grid, trail, moment.goal))
    *groundwork, first = (each.step for each in way)
    for step in groundwork:
        grid.apply(step)
    forms = [technique for technique in board.techniques() if technique.key == key]
    answers = [each.step for each in wave(forms, grid)]
    if first not in answers:
        return None
    answers.remove(first)
    return Exercise(board, moment.written, tuple(groundwork), (first, *answers))
