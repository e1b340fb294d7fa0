"""What another tool shows, and which of our puzzles that is. Few links say so outright."""

import re
from typing import NamedTuple

from game.engine.board import Board, ImportedBoard, byline_of
from game.engine.errors import BadBoard
from game.engine.marks import SHADED_BIT, UNSHADED_BIT, Cell, square_name
from game.engine.puzzle import Puzzle
from game.puzzles import KEYS, puzzle_named
from game.text.messages import _

MOST_UNPACKED = 500_000
TOO_LARGE = _("this link unpacks to more than the limit of 500 KB")
# Those that look like one of ours.
_OTHER_KINDS = (
    r"(?i)sandwich|skyscraper|sudoku|easy as abc|kakur|nonogram|japanese sums|x-sums|battleship"
    r"|\btents\b|aquarium|thermometers|\bsnake\b"
)
_EXTRA_RULES = (
    r"(?i)knight|king'?s move|main diagonal|product|multipl\w+|(?:non-?)?consecutive|\bliar\b"
    r"|off by one|cipher|toroidal|any number of shaded|(?:extra|additional) rule"
)


class ForeignDrawing(NamedTuple):
    size: int
    clues: dict[tuple[float, float], str]  # by a slot's `down` and `across`
    digits: dict[Cell, str]
    shading: dict[Cell, bool]  # whether it is shaded
    title: object
    setter: object
    rules: str
    has_boxes: bool = False
    borrowed: str = ""  # the kind of puzzle whose tool drew its clues
    tags: str = ""  # the genres that its setter chose


def named_in(text: str) -> Puzzle | None:
    puzzles = map(puzzle_named, KEYS)
    return next((one for one in puzzles if re.search(one.aliases, text, re.IGNORECASE)), None)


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
    puzzle = _recognised(drawing)
    clues = _near_side(drawing)
    if stated := re.search(_EXTRA_RULES, drawing.rules):
        raise extra_rule(stated[0])
    if drawing.size not in puzzle.settable:
        facts = {"puzzle": puzzle.title, "size": drawing.size}
        raise BadBoard(_("a {puzzle} of {size}×{size} cannot be read", **facts))
    board = puzzle.blank(drawing.size)
    places = {slot[:2]: place for place, slot in board.slots.items()}
    if clues.keys() - places.keys():
        raise BadBoard(_("this board has a clue where a {puzzle} has none", puzzle=puzzle.title))
    for spot, text in clues.items():
        board = board.with_clue(places[spot], text)
    for cell in sorted({*drawing.digits, *drawing.shading}):
        board = _with_given(board, cell, drawing.digits.get(cell), drawing.shading.get(cell))
    byline = byline_of(drawing.title, drawing.setter)
    title = "" if byline.title == puzzle.title else byline.title
    return ImportedBoard(board, board.givens, byline._replace(title=title))


def _recognised(drawing: ForeignDrawing) -> Puzzle:
    """By its name, or else by where its clues are."""
    spots = _near_side(drawing).keys()
    title = str(drawing.title or "")
    fitting = [
        puzzle
        for puzzle in map(puzzle_named, KEYS)
        if drawing.size in puzzle.settable
        and spots <= {slot[:2] for slot in puzzle.blank(drawing.size).slots.values()}
    ]
    if named := named_in(drawing.rules) or named_in(title) or named_in(drawing.tags):
        return fitting[0] if spots and fitting else named  # a title may say anything
    for puzzle in fitting if spots else ():
        own = bool(puzzle.blank(drawing.size).shape.boxes)
        others = re.findall(_OTHER_KINDS, f"{title} {drawing.rules} {drawing.borrowed}")
        others = [kind for kind in others if not (own and kind.lower() == "sudoku")]
        if others or drawing.borrowed:
            raise another_kind((others or [drawing.borrowed])[0])
        if own == drawing.has_boxes:
            return puzzle
    raise another_kind()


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


def rules_of(board: Board) -> str:
    """They name the puzzle, since a title of the setter's own may not."""
    puzzle = puzzle_named(board.puzzle)
    green = " Green squares are unshaded." * any(mask & UNSHADED_BIT for mask in board.givens)
    return f"{puzzle.title}: {puzzle.rules}{green}"
