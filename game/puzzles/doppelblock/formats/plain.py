"""Three lines of text: rows, columns and highest number; the column clues; the row clues."""

import re

from game.engine.errors import BadBoard
from game.puzzles.doppelblock.formats.checks import (
    Sheet,
    Slots,
    check_clue_count,
    checked_size,
    clue_name,
    sheet_of,
    whole_number,
)
from game.text.messages import _

FIRST_LINE = r"\s*+(\d++)[ \t]++(\d++)[ \t]++(\d++)[ \t]*+(?:#.*+)?(?=\n|\Z)"
CLUE_LINE = r"(?:\s++|#.*+)*+[-–—−._?\d].*+"
NO_CLUE = ("-", "–", "—", "−", ".", "_", "?")  # a word processor turns a lone "-" into a dash


def end_of(text: str, start: int) -> int:
    found = re.compile(f"{FIRST_LINE}(?:{CLUE_LINE}){{0,2}}").match(text, start)
    return found.end() if found else 0


def read(text: str) -> Sheet | None:
    if not (match := re.match(FIRST_LINE, text)):
        return None
    height, width, highest = (whole_number(word, _("the size")) for word in match.groups())
    size = checked_size(width, height)
    if highest != size - 2:
        raise BadBoard(
            _(
                "the highest number at {size}×{size} is {top}, not {highest}",
                size=size,
                top=size - 2,
                highest=highest,
            )
        )
    lines = [line for line in re.sub("#.*", "", text[match.end() :]).splitlines() if line.strip()]
    if len(lines) != 2:
        raise BadBoard(
            _(
                "a plain board has 3 lines (size, column clues, row clues), not {found}",
                found=len(lines) + 1,
            )
        )
    cols = clues_in(lines[0].split(), size, in_rows=False)
    rows = clues_in(lines[1].split(), size, in_rows=True)
    return sheet_of(size, rows, cols)


def clues_in(words: list[str], size: int, in_rows: bool) -> Slots:
    check_clue_count(size, words, in_rows)
    return [
        None if word in NO_CLUE else whole_number(word, clue_name(in_rows, number))
        for number, word in enumerate(words, 1)
    ]
