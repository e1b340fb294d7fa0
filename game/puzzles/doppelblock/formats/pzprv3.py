"""The files that puzz.link saves, also in the form of an address.

After a header, the type and two dimensions comes a grid with the clues along its top and left.
The player's numbers and shading are kept; their dots and pencil marks are not.
"""

import re

from game.engine.errors import BadBoard
from game.engine.marks import SHADED
from game.puzzles.doppelblock.formats.checks import (
    Sheet,
    check_type,
    checked_size,
    clue_name,
    quoted,
    sheet_of,
    whole_number,
)
from game.text.messages import Message, _

HEADER = r"pzprv3(?:\.\d+)?"
CELL = r"(?:q(?P<given>[1-9]\d?)|(?P<entry>[1-9]\d?)|(?P<shaded>-)|[.+])?(?:\[[\d,]*\])?"
OPENING = rf"(?i){HEADER}[ \t]*+(?=\n|\Z)(?:\s++[\w-]++[ \t]*+(?:\s++(\d{{1,2}})\b)?)?"
GRID_LINE = r"(?:\s++[-.?\d].*+)"
INSIDE_NOTES = r'\s++(?:["\[\]{]|\}[,\]]|(?<= )\}).*+'
NOTES = rf"\s++(?:info|history):\{{(?:.*\}}[ \t]*+$|.*+(?:{INSIDE_NOTES})*+(?:\s++\}})?)"
NO_CLUE = (".", "-", "?")
LONGEST = 20_000  # characters; what follows is the trial history, never the board


def end_of(text: str, start: int) -> int:
    """After the grid may come grids of trials, and notes in JSON."""
    if not (opening := re.compile(OPENING).match(text, start)):
        return 0
    rows = int(opening[1] or 0) + 1
    trial = rf"\s++TrialData\(.*+{GRID_LINE}{{0,{rows}}}"
    rest = re.compile(rf"(?m){GRID_LINE}{{0,{rows + 1}}}(?:{trial}|{NOTES})*+")
    return found.end() if (found := rest.match(text, opening.end())) else 0


def read_file(text: str) -> Sheet | None:
    if not (header := re.match(rf"(?i)\s*{HEADER}[ \t]*(?:[\r\n]|\Z)", text)):
        return None
    return _read(text[header.end() :][:LONGEST].splitlines())


def read_address(text: str) -> Sheet | None:
    """`text` is already free of percent-encoding, so a line's spaces look like any others."""
    if not (match := re.search(rf"(?i){HEADER}/(?=[a-z][\w-]*/\d)([^&#\"'<>)\r\n]*)", text)):
        return None
    return _read(match[1][:LONGEST].replace("_", " ").split("/"), in_prose=True)


def _read(lines: list[str], in_prose: bool = False) -> Sheet:
    lines = [line.strip() for line in lines if line.strip()]
    if lines:
        check_type(lines[0])
    if len(lines) < 3:
        raise BadBoard(_("the pzprv3 board is cut off before its size"))
    height, width = whole_number(lines[1], _("the height")), whole_number(lines[2], _("the width"))
    size = checked_size(width, height)
    grid = [line.split() for line in lines[3 : size + 4]]
    if len(grid) <= size:
        raise BadBoard(
            _(
                "the pzprv3 board is cut off: it has {found} of {needed} grid lines",
                found=len(grid),
                needed=size + 1,
            )
        )
    if in_prose:  # with no slash after the last row, the sentence runs straight on from it
        grid[-1] = [word.rstrip(",;!") for word in grid[-1][: size + 1]]
    for number, words in enumerate(grid):
        if len(words) != size + 1:
            line = _("row {number}", number=number) if number else _("the line of column clues")
            raise BadBoard(
                _(
                    "{line} of the pzprv3 board has {found} items, not {needed}",
                    line=line,
                    found=len(words),
                    needed=size + 1,
                )
            )
    cols = [_clue(word, clue_name(False, number)) for number, word in enumerate(grid[0][1:], 1)]
    rows = [_clue(words[0], clue_name(True, number)) for number, words in enumerate(grid[1:], 1)]
    cells = [
        _cell(word, row, column)
        for row, words in enumerate(grid[1:], 1)
        for column, word in enumerate(words[1:], 1)
    ]
    givens, entries = zip(*cells, strict=True)
    return sheet_of(size, rows, cols, givens, entries)


def _clue(word: str, name: Message) -> int | None:
    return None if word in NO_CLUE else whole_number(word, name)


def _cell(word: str, row: int, column: int) -> tuple[int | None, int | None]:
    """Its given and the player's entry."""
    if not (match := re.fullmatch(CELL, word, re.ASCII)):
        raise BadBoard(
            _(
                "row {row}, column {column} holds {text}, which is no pzprv3 cell",
                row=row,
                column=column,
                text=quoted(word),
            )
        )
    given, entry = (int(number) if number else None for number in match.group("given", "entry"))
    return given, SHADED if match["shaded"] else entry
