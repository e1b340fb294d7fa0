"""The slow work that the game hands to its runner, so that no frame waits for it."""

from collections.abc import Container, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.engine.board import Board, Deal
from game.engine.dealing import Order, deals, digest
from game.engine.drills import Drill, find_drill
from game.engine.hints import next_hint
from game.engine.marks import UNSHADED, Cell, Mark, Marks
from game.engine.steps import Hint
from game.jobs.work import report_progress
from game.puzzles import puzzle_named

MOVES_LEFT_FOR_VISITOR = 3
DEMO_STEPS = 9


class Demo(NamedTuple):
    """The attract loop's board: `hints` lead from `written` to three moves short of the end."""

    deal: Deal
    written: Marks
    hints: tuple[Hint, ...]


class Ambiguous(NamedTuple):
    """A board with several solutions."""

    board: Board
    examples: Sequence[Marks]
    differing: Sequence[Cell]


def make_board(order: Order, seed: str, seen: Container[int] = ()) -> Deal:
    """The seed's first board whose digest is not `seen`, while there is one."""
    boards = deals(puzzle_named(order.puzzle), order.size, order.level, seed, report_progress)
    first = next(boards)
    return next(
        (one for one in chain([first], boards) if digest(one.board.link()) not in seen), first
    )


def make_drill(puzzle: str, technique: str, seed: str) -> Drill:
    return find_drill(puzzle_named(puzzle), technique, seed)


def find_hint(dealt: Deal, written: Marks) -> Hint | None:
    return next_hint(dealt.board, dealt.solution, written)


def hint_marks(hint: Hint) -> tuple[Mark, ...]:
    """All that following a hint writes, with any unshaded squares that it found on the way."""
    return tuple(mark for step in hint.steps for mark in step.places)


def following(hint: Hint, written: Marks) -> Marks:
    masks = list(written)
    for cell, value in hint_marks(hint):
        masks[cell] |= 1 << value
    return tuple(masks)


def open_board(source: str | bytes | Path) -> tuple[Deal, Marks] | Ambiguous:
    """The first board in pasted text or a dropped file, and the position that came with it."""
    from game.puzzles.reading import SeveralSolutions, differing, playable, read_boards, read_file

    imported = (read_file(source) if isinstance(source, Path) else read_boards(source))[0]
    try:
        return playable(imported), imported.written
    except SeveralSolutions as error:
        return Ambiguous(imported.board, error.examples, differing(error.examples))


def make_demo(order: Order, seed: str) -> Demo:
    dealt = make_board(order, seed)
    written = dealt.board.givens
    path: list[tuple[Marks, Hint]] = []
    while (spare := _moves_left(dealt, written) - MOVES_LEFT_FOR_VISITOR) > 0:
        hint = find_hint(dealt, written)
        assert hint is not None
        hint = hint._replace(step=hint.step._replace(places=hint.step.places[:spare]))
        path.append((written, hint))
        written = following(hint, written)
    shown = path[-DEMO_STEPS:]
    return Demo(dealt, shown[0][0], tuple(hint for _, hint in shown))


def _moves_left(dealt: Deal, written: Marks) -> int:
    """Unshaded squares need no mark."""
    pairs = zip(dealt.solution, written, strict=True)
    return sum((right & ~mask & ~(1 << UNSHADED)).bit_count() for right, mask in pairs)
