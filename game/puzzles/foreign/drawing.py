"""What another tool shows, and which of our puzzles that is. Few links say so outright."""

import re
from typing import NamedTuple

from game.engine.board import Board, ImportedBoard, byline_of
from game.engine.errors import BadBoard, Undecided
from game.engine.marks import SHADED_BIT, UNSHADED_BIT, Cell, square_name
from game.engine.puzzle import Puzzle
from game.puzzles import KEYS, puzzle_named
from game.puzzles.foreign.prose import named_in, own_rules, variant_in
from game.text.messages import _, joined

MOST_UNPACKED = 500_000
TOO_LARGE = _("this link unpacks to more than the limit of 500 KB")
EVIDENCE_SECONDS = 5.0  # to count the solutions of a board that does not say what it is


class ForeignDrawing(NamedTuple):
    size: int
    clues: dict[tuple[float, float], str]  # by a slot's `down` and `across`
    digits: dict[Cell, str]
    shading: dict[Cell, bool]  # whether it is shaded
    title: object
    setter: object
    rules: str
    borrowed: str = ""  # the kind of puzzle whose tool drew its clues
    tags: str = ""  # the genres that its setter chose


def another_kind(name: str = "") -> BadBoard:
    if name:
        return BadBoard(_("this is another kind of puzzle: {name!r}", name=name[:24]))
    return BadBoard(_("this is another kind of puzzle, not a Doppelblock or a Four By Four"))


def extra_rule(name: str) -> BadBoard:
    return BadBoard(
        _("this board has an extra rule that we cannot honour: {name!r}", name=name[:24])
    )


def board_of(drawing: ForeignDrawing) -> ImportedBoard:
    """Raises BadBoard."""
    byline = byline_of(drawing.title, drawing.setter)
    named = named_in(drawing.rules) or named_in(byline.title) or named_in(drawing.tags)
    fitting = _with_such_clues(drawing)
    if named:
        board = _read_as(fitting or named, drawing)  # a title may name either of ours
    elif fitting and not drawing.borrowed:
        board = _proved_to_be(fitting, drawing, byline.title)
    else:
        raise another_kind(drawing.borrowed or byline.title)
    puzzle = puzzle_named(board.puzzle)
    if variant := variant_in(puzzle, byline.title, drawing.rules):
        facts = {"puzzle": puzzle.title, "name": variant}
        raise BadBoard(_("this is a variant of {puzzle} that we cannot honour: {name!r}", **facts))
    if byline.title == puzzle.title:
        byline = byline._replace(title="")
    return ImportedBoard(board, board.givens, byline, own_rules(puzzle, drawing.rules))


def _with_such_clues(drawing: ForeignDrawing) -> Puzzle | None:
    """The puzzle whose clues stand where these do."""
    spots = _near_side(drawing).keys()
    for puzzle in map(puzzle_named, KEYS):
        if spots and drawing.size in puzzle.settable:
            slots = puzzle.blank(drawing.size).slots.values()
            if spots <= {(slot.down, slot.across) for slot in slots}:
                return puzzle
    return None


def _proved_to_be(puzzle: Puzzle, drawing: ForeignDrawing, title: str) -> Board:
    """Another puzzle's clues all but never leave exactly one solution under our rules."""
    try:
        board = _read_as(puzzle, drawing)
        if len(board.solutions(EVIDENCE_SECONDS)) == 1:
            return board
    except Undecided:
        return board  # whoever wants its solution will search for longer
    except BadBoard:
        raise another_kind(title) from None
    evidence = _("read as a {puzzle}, it has no single solution", puzzle=puzzle.title)
    raise BadBoard(joined([another_kind(title).message, evidence], "; "))


def _read_as(puzzle: Puzzle, drawing: ForeignDrawing) -> Board:
    if drawing.size not in puzzle.settable:
        facts = {"puzzle": puzzle.title, "size": drawing.size}
        raise BadBoard(_("a {puzzle} of {size}×{size} cannot be read", **facts))
    board = puzzle.blank(drawing.size)
    clues = _near_side(drawing)
    places = {(slot.down, slot.across): place for place, slot in board.slots.items()}
    if clues.keys() - places.keys():
        raise BadBoard(_("this board has a clue where a {puzzle} has none", puzzle=puzzle.title))
    for spot, text in clues.items():
        board = board.with_clue(places[spot], text)
    for cell in sorted({*drawing.digits, *drawing.shading}):
        board = _with_given(board, cell, drawing.digits.get(cell), drawing.shading.get(cell))
    return board


def _near_side(drawing: ForeignDrawing) -> dict[tuple[float, float], str]:
    """A line's only clue may stand at either end."""
    beyond = drawing.size + 0.5
    moved = {}
    for spot, text in drawing.clues.items():
        down, across = (-0.5 if at == beyond else at for at in spot)
        moved[spot if (down, across) in drawing.clues else (down, across)] = text
    return moved


def _with_given(board: Board, cell: Cell, digit: str | None, shaded: bool | None) -> Board:
    mask = {True: SHADED_BIT, False: UNSHADED_BIT, None: 0}[shaded]
    if digit is not None:
        mask |= 1 << int(digit) if re.fullmatch("[1-9]", digit) else ~board.shape.values
    if not board.shape.holds(mask):
        facts = {"puzzle": puzzle_named(board.puzzle).title}
        square = square_name(board.shape.size, cell)
        raise BadBoard(_("{square} holds what a {puzzle} cannot", square=square, **facts))
    return board.with_given(cell, mask)
