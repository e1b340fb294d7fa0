"""Three lines of text: rows, columns and highest number; the column clues; the row clues."""

import re

from game.engine.errors import BadBoard
from game.puzzles.doppelblock.formats.checks import (
    Sheet,
    Slots,
    check_clue_count,
    checked_size,
    sheet_of,
    whole_number,
)

FIRST_LINE = r"\s*+(\d++)[ \t]++(\d++)[ \t]++(\d++)[ \t]*+(?:[\r\n]|\Z)"
NO_CLUE = ("-", "–", "—", "−", ".", "_", "?")  # a word processor turns a lone "-" into a dash


def read(text: str) -> Sheet | None:
    if not (match := re.match(FIRST_LINE, text)):
        return None
    height, width, highest = (whole_number(word, "the size") for word in match.groups())
    size = checked_size(width, height)
    if highest != size - 2:
        raise BadBoard(f"the highest number at {size}×{size} is {size - 2}, not {highest}")
    lines = [line for line in text[match.end() :].splitlines() if line.strip()]
    if len(lines) != 2:
        raise BadBoard(
            f"a plain board has 3 lines (size, column clues, row clues), not {len(lines) + 1}"
        )
    cols, rows = _clues(lines[0].split(), size, "column"), _clues(lines[1].split(), size, "row")
    return sheet_of(size, rows, cols)


def _clues(words: list[str], size: int, line: str) -> Slots:
    check_clue_count(size, words, line)
    return [
        None if word in NO_CLUE else whole_number(word, f"the clue of {line} {number}")
        for number, word in enumerate(words, 1)
    ]
