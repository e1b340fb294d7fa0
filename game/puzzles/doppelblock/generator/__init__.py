"""Making boards of exactly one level: a solution, just enough givens, and the ladder's verdict."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import combinations
from math import gcd
from operator import and_

from game.engine.board import LEVELS, Board, Deal, Level
from game.engine.grid import Grid
from game.engine.ladder import ascent, direct, up_to
from game.engine.marks import Cell, Clue
from game.engine.seeded_random import SeededRandom
from game.engine.thinning import thin
from game.engine.what_if import exhaust, left_after
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.doppelblock.generator.levels import BANDS, GIVENS, is_dull
from game.puzzles.doppelblock.generator.sieve import EASY, HARD, MEDIUM, Packed, Sieve
from game.puzzles.doppelblock.generator.solution import (
    clues_of,
    nth_solution,
    random_solutions,
    solution_count,
)
from game.puzzles.doppelblock.geometry import COUNTS, WARM_UP
from game.puzzles.doppelblock.geometry.fillings import narrowed
from game.puzzles.doppelblock.geometry.lines import Line, line_at, shape_of
from game.puzzles.doppelblock.search import needs_no_marks
from game.puzzles.doppelblock.techniques.supposing import suppositions

EXPERT = HARD + 1
MASTER = EXPERT + 1
LEFT_WHEN_NEEDED = 0.5  # the share of squares still empty when the level's own rung is first used
FEWEST_MISSING = 2


def attempts(
    size: int, level: Level, rng: SeededRandom, missing_clues: bool = False
) -> Iterator[Deal | None]:
    """Where there are few boards it ends, having made each of them once."""
    if missing_clues:
        for solution in random_solutions(size, rng):
            count = FEWEST_MISSING + rng.below(size // 2)
            yield _attempt(size, level, solution, rng, rng.shuffled(range(2 * size))[:count])
    elif size == WARM_UP:
        yield from map(_warm_up, _every_number(solution_count(4) * len(_few_givens()), rng))
    elif (size, level) in COUNTS:
        for number in _every_number(solution_count(size), rng):
            yield _attempt(size, level, nth_solution(size, number), SeededRandom(str(number)))
    else:
        for solution in random_solutions(size, rng):
            yield _attempt(size, level, solution, rng)


def _every_number(count: int, rng: SeededRandom) -> Iterator[int]:
    start = rng.below(count)
    stride = 0
    while gcd(stride, count) != 1:
        stride = rng.below(count)
    return ((start + stride * step) % count for step in range(count))


@cache
def _few_givens() -> list[tuple[Cell, ...]]:
    return [cells for count in range(3) for cells in combinations(range(16), count)]


def _warm_up(number: int) -> Deal | None:
    """No 4×4 needs more than two givens."""
    grid, choice = divmod(number, len(_few_givens()))
    solution = nth_solution(4, grid)
    cells = _few_givens()[choice]
    if is_dull(4, "easy", clues := clues_of(4, solution)):
        return None
    sieve = Sieve(4, clues, solution)

    def enough(givens: Sequence[Cell]) -> bool:
        return not sieve.open_squares(sieve.solve(sieve.given(sieve.blank, givens), EASY))

    fewer = combinations(cells, len(cells) - 1) if cells else []
    if any(map(enough, fewer)) or not enough(cells):
        return None
    return _confirmed(_board(4, clues, solution, cells), solution, "easy")


def _attempt(
    size: int, level: Level, solution: bytes, rng: SeededRandom, missing: Sequence[Clue] = ()
) -> Deal | None:
    is_lively = not is_dull(size, level, clues_of(size, solution))
    deal = board_with(size, level, solution, rng, missing) if is_lively else None
    return deal if deal and (level != "master" or _falls_to_one_supposition(deal.board)) else None


def _falls_to_one_supposition(board: Board) -> bool:
    techniques = board.techniques()
    grid = Grid(board.shape, board.givens)
    exhaust(direct(techniques), grid)
    return any(
        left_after(direct(techniques), grid, step) == 0 for step in techniques[-1].find(grid)
    )


def board_with(
    size: int, level: Level, solution: bytes, rng: SeededRandom, missing: Sequence[Clue] = ()
) -> Deal | None:
    """One try at a board of that level which has this solution, and lacks those clues."""
    sums = clues_of(size, solution)
    clues = [None if at in missing else x for at, x in enumerate(sums)] if missing else sums
    sieve = Sieve(size, clues, solution)
    rung = LEVELS.index(level)
    fewest, most = GIVENS[size][level]
    most += len(missing) // 2
    lines = [line_at(size, *clue) for clue in enumerate(clues)] if rung >= EXPERT else []

    def solve(board: Packed, rung: int = rung) -> Packed:
        if rung < EXPERT:
            return sieve.solve(board, rung)
        return (_listing if rung == EXPERT else _supposing)(sieve, lines, board)

    def solve_afresh(board: Packed) -> Packed:
        """Listing is slow, so the sieve goes first."""
        return solve(sieve.solve(board, HARD), EXPERT) if rung > HARD else solve(board)

    def one_supposition_will_do(givens: Sequence[Cell]) -> bool:
        board = solve_afresh(sieve.given(sieve.blank, givens))
        sequels = (_listing(sieve, lines, one) for one in _refuted(sieve, lines, board))
        return not sieve.open_squares(board) or not all(map(sieve.open_squares, sequels))

    cells: list[Cell] = []
    if most:
        # Spare givens do no harm at the lower levels, and taking them back is slow.
        first, keep = (fewest + rng.below(most - fewest), most) if rung < HARD else (fewest,) * 2
        cells = _enough_givens(sieve, solve_afresh, rng.shuffled(range(size**2)), first, keep)
    if rung == MASTER and len(cells) <= most + 1:
        cells = thin(cells, one_supposition_will_do, fewest)
    if len(cells) > most:
        return None
    stalled = sieve.given(sieve.blank, cells)
    if rung:
        too_late = int((size**2 - len(cells)) * LEFT_WHEN_NEEDED)
        # The sieve's hard rung outdoes the ladder's, which would leave few small experts.
        stalled = sieve.solve(stalled, min(rung - 1, HARD if size > 5 else MEDIUM), too_late)
        if rung == MASTER and sieve.open_squares(stalled) > too_late:
            stalled = solve(stalled, EXPERT)
        if sieve.open_squares(stalled) <= too_late or sieve.open_squares(solve(stalled)):
            return None
    board = _board(size, clues, solution, cells)
    alone = (partial(_listing, sieve, [line]) for line in board.lines)
    if rung == EXPERT and size > 5 and any(not sieve.open_squares(one(stalled)) for one in alone):
        return None
    if rung in (HARD, EXPERT) and needs_no_marks(board.lines, Grid(board.shape, board.givens)):
        return None
    return _confirmed(board, solution, level)


def _supposing(sieve: Sieve, lines: Sequence[Line], board: Packed) -> Packed:
    """As far as the whole ladder goes."""
    while sieve.open_squares(board := _listing(sieve, lines, board)):
        if not (narrower := list(_refuted(sieve, lines, board))):
            break
        board = reduce(and_, narrower)
    return board


def _refuted(sieve: Sieve, lines: Sequence[Line], board: Packed) -> Iterator[Packed]:
    """The board after each supposition that fails on it."""
    grid = Grid(shape_of(sieve.size))
    grid.options = list(sieve.masks(board, range(sieve.size**2)))
    for cell, value in (step.removes[0] for step in suppositions(lines, grid)):
        yield sieve.narrowed(board, [cell], [grid.options[cell] ^ 1 << value])


def _listing(sieve: Sieve, lines: Sequence[Line], board: Packed) -> Packed:
    """Lists the fillings of these lines, with the hard rung in between, until that stalls."""
    while sieve.open_squares(board):
        before = board
        for line in lines:
            options = sieve.masks(board, line.cells)
            if (kept := narrowed(line.size, line.total, options)) != options:
                board = sieve.narrowed(board, line.cells, kept)
        if board == before:
            break
        board = sieve.solve(board, HARD)
    return board


def _enough_givens(
    sieve: Sieve, solve: Callable[[Packed], Packed], order: list[Cell], first: int, keep: int
) -> list[Cell]:
    """Gives a cell wherever the solver stalls, then takes back the spare ones, down to `keep`."""
    from_clues = solve(sieve.blank)
    givens = order[:first]
    board = solve(sieve.given(from_clues, givens))
    for cell in order:
        if (more := sieve.given(board, [cell])) != board:
            givens.append(cell)
            board = solve(more)
    return thin(
        givens, lambda rest: not sieve.open_squares(solve(sieve.given(from_clues, rest))), keep
    )


def _board(
    size: int, clues: Sequence[int | None], solution: bytes, cells: Sequence[Cell]
) -> DoppelblockBoard:
    givens = tuple((cell in cells) << value for cell, value in enumerate(solution))
    return DoppelblockBoard(size, tuple(clues[:size]), tuple(clues[size:]), givens)


def _confirmed(board: DoppelblockBoard, solution: bytes, level: Level) -> Deal | None:
    rung = LEVELS.index(level)
    grid = Grid(board.shape, board.givens)
    found = ascent(up_to(board.techniques(), rung), grid, BANDS[board.size][level].stop)
    if found and found.rung == rung and found.effort in BANDS[board.size][level]:
        return Deal(board, tuple(1 << value for value in solution), level, found.effort)
    return None
