"""The slow work that the game hands to its runner, so that no frame waits for it."""

from collections.abc import Container, Sequence
from contextlib import nullcontext
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.board import CUSTOM, LEVELS, Board, Byline, Challenge, Deal, ImportedBoard
from game.engine.dealing import BoardKind, deals, digest
from game.engine.effort import SquareChange, at_par, marks_left
from game.engine.errors import BadBoard
from game.engine.marks import Cell, Marks
from game.engine.premises import Premises
from game.engine.puzzle import Puzzle
from game.engine.steps import Hint
from game.jobs.work import report_progress
from game.puzzles import puzzle_named
from game.puzzles.board_set import BoardSet
from game.puzzles.stored_deal import MALFORMED, board_at
from game.text.messages import _

if TYPE_CHECKING:
    from game.engine.drills import Exercise

MOVES_LEFT_FOR_VISITOR = 3
DEMO_STEPS = 9
LONGEST_CODE = 2953  # characters


class Demo(NamedTuple):
    """The attract loop's board: `hints` lead from `written` to three moves short of the end."""

    deal: Deal
    written: Marks
    hints: tuple[Hint, ...]


class OutsideBoard(NamedTuple):
    """One that can be played."""

    deal: Deal
    written: Marks  # the position that came with it
    own_rules: str = ""
    challenge: Challenge | None = None


class Ambiguous(NamedTuple):
    """A board with several solutions."""

    imported: ImportedBoard
    examples: Sequence[Marks]
    differing: Sequence[Cell]


def make_board(
    kind: BoardKind, seed: str, seen: Container[int] = (), efforts: range | None = None
) -> Deal:
    """The seed's first board of such an effort whose digest is not `seen`, while there is one."""
    puzzle = puzzle_named(kind.puzzle)
    if kind.is_short and kind.technique:
        from game.engine.drills import short_board

        return short_board(puzzle, kind.technique, seed, _shipped(puzzle))
    every = deals(puzzle, kind, seed, report_progress)
    boards = (one for one in every if not efforts or one.effort in efforts)
    first = next(boards)
    return next(
        (one for one in chain([first], boards) if digest(one.board.link()) not in seen), first
    )


def make_boards(kind: BoardKind, seed: str, count: int) -> list[Deal]:
    """Fewer, where there are no more. Its progress counts boards."""
    made = []
    for one in islice(deals(puzzle_named(kind.puzzle), kind, seed), count):
        made.append(one)
        report_progress(len(made))
    return made


def reopen(link: str, level: str) -> Deal:
    """A board that has been dealt before."""
    from game.puzzles.reading import playable, read_boards

    return playable(read_boards(link)[0])._replace(level=level)


def solve_again(puzzle: str, link: str, level: str, effort: int | None) -> Deal:
    """A board that a host has checked and graded. Raises BadBoard or Undecided."""
    from game.puzzles.reading import SEARCH_SECONDS

    try:
        board = board_at(puzzle, link)
        (solution,) = board.solutions(SEARCH_SECONDS)
    except MALFORMED:
        raise BadBoard(_("the host sent a board that this version cannot play")) from None
    return Deal(board, solution, level if level in LEVELS else CUSTOM, effort)


def make_rush_board(puzzle: str, seed: str, number: int) -> Deal:
    from game.engine.endgames import rush_board

    return rush_board(puzzle_named(puzzle), seed, number)


def make_duel_board(kind: BoardKind, seed: str) -> tuple[Deal, list[SquareChange]]:
    dealt = make_board(kind, seed)
    return dealt, list(at_par(dealt))


def make_code(address: str) -> tuple[bytes, ...]:
    """The rows of a QR code, without its margin; none if the address is too long for one."""
    import segno

    if len(address) > LONGEST_CODE:
        return ()
    return tuple(map(bytes, segno.make_qr(address, error="L").matrix))


def make_board_code(deal: Deal) -> tuple[bytes, ...]:
    """Of the shortest address at which another tool can play it; empty if none fits a code."""
    from game.puzzles.foreign import addresses

    return make_code(addresses(deal.board, deal.byline)[0])


def make_links(board: Board, solution: Marks | None, byline: Byline) -> dict[str, str | None]:
    from game.puzzles.foreign import links

    return links(board, solution, byline)


def make_drill(puzzle: str, technique: str, seed: str) -> "Exercise":
    from game.engine.drills import find_drill

    rules = puzzle_named(puzzle)
    return find_drill(rules, technique, seed, _shipped(rules))


def _shipped(puzzle: Puzzle) -> list[Deal]:
    """Those of its usual size that need more than the first techniques."""
    from game.puzzles.collection import COLLECTION, RESERVE, boards_in

    every = (one for name in (RESERVE, COLLECTION) for one in boards_in(name))
    alike = (one for one in every if one.puzzle == puzzle.key and one.level != "easy")
    return [one.deal for one in alike if len(one.solution) == puzzle.default_size**2]


def find_hint(dealt: Deal, known: Premises, near: Cell | None = None) -> Hint | None:
    from game.engine.hints import next_hint

    return next_hint(dealt.board, dealt.solution, known, near=near)


def read_board(source: str | bytes | Path) -> ImportedBoard:
    """The first in pasted text or a dropped file."""
    return _read(source)[0]


def _read(source: str | bytes | Path) -> list[ImportedBoard]:
    from game.puzzles.reading import read_boards, read_file

    return read_file(source) if isinstance(source, Path) else read_boards(source)


def open_board(source: str | bytes | Path) -> OutsideBoard | Ambiguous | BoardSet:
    """The first board, or the set that it came in."""
    from game.puzzles.reading import SeveralSolutions, differing, playable

    boards = _read(source)
    if board_set := first_set(boards):
        return board_set
    imported = boards[0]
    try:
        return OutsideBoard(
            playable(imported), imported.written, imported.own_rules, imported.challenge
        )
    except SeveralSolutions as error:
        return Ambiguous(imported, error.examples, differing(error.examples))


def first_set(boards: Sequence[ImportedBoard]) -> BoardSet | None:
    """None unless the first of them came in a set. Raises BadBoard or Undecided."""
    if (title := boards[0].set_title) is None:
        return None
    members = list(takewhile(lambda one: one.set_title == title, boards))
    return BoardSet(title).adding(one.deal for one in fit_for_a_set(members))


def read_for_a_set(source: str | bytes | Path) -> list[OutsideBoard]:
    return fit_for_a_set(_read(source))


def fit_for_a_set(boards: Sequence[ImportedBoard]) -> list[OutsideBoard]:
    """Each with its own level. Its progress counts boards. Raises BadBoard or Undecided."""
    from game.puzzles import set_link
    from game.puzzles.reading import graded

    if len(boards) > set_link.MOST_IN_A_SET:
        raise BadBoard(set_link.TOO_MANY)
    checked = []
    for number, one in enumerate(boards, 1):
        with set_link.in_set(number) if boards[1:] else nullcontext():
            checked.append(OutsideBoard(graded(one), one.board.givens, one.own_rules))
        report_progress(number)
    return checked


def make_demo(kind: BoardKind, seed: str) -> Demo:
    dealt = make_board(kind, seed)
    written = dealt.board.givens
    path: list[tuple[Marks, Hint]] = []
    while (spare := marks_left(dealt, written) - MOVES_LEFT_FOR_VISITOR) > 0:
        hint = find_hint(dealt, Premises(written))
        assert hint is not None
        step = hint.step.parts[0] if hint.step.parts else hint.step  # a square at a time
        hint = hint._replace(step=step._replace(places=step.places[:spare]))
        path.append((written, hint))
        written = Premises(written).after(hint).written
    shown = path[-DEMO_STEPS:]
    return Demo(dealt, shown[0][0], tuple(hint for _, hint in shown))
