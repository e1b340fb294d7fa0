"""Why a what-if can go no further."""

from game.engine.marks import DIGITS, SHADED
from game.engine.words import fitting, value_name
from game.puzzles.doppelblock import reasons
from game.puzzles.doppelblock.geometry.lines import blanks_in, numbers, union
from game.puzzles.doppelblock.words.obstacles import citing, in_crossing, pair_failures, reminder
from game.puzzles.doppelblock.words.pairs import after_distance
from game.puzzles.doppelblock.words.phrases import name, pair_places, square
from game.puzzles.doppelblock.words.singles import kept_out, ruled_out


def no_option(reason: reasons.NoOption) -> str:
    cell, row, col, board = reason
    place = square(row.size, cell)
    if board[cell]:
        return (
            f"Now {place} is {value_name(board[cell].bit_length() - 1)}, which is ruled out there."
        )
    in_row, in_col = (union(line.pick(board)) & DIGITS for line in (row, col))
    known = ruled_out(row, col, in_row, in_col, numbers(row.size) & ~(in_row | in_col))
    return fitting(
        f"Now {place} has a dot, but no number fits it: {known}.",
        f"Now nothing fits dotted {place}: {known}.",
    )


def no_place(reason: reasons.NoPlace) -> str:
    line, value, board = reason
    if value == SHADED:
        return f"Now {name(line)}'s numbers and dots leave it no room for two shaded squares."
    blanks = blanks_in(line.pick(board))
    blocked = [at for at in blanks if in_crossing(line, at, board) >> value & 1]
    known = kept_out(line, value, blocked, [at for at in blanks if at not in blocked])
    return f"Now {name(line)} has no room for its {value}: {known or 'it is full'}."


def no_filling(reason: reasons.NoFilling) -> str:
    line, shaded, misfits, board = reason
    if misfits is None:
        goal = "" if line.total is None else f" and make {line.total}"
        stuck = f"Now what is left for {name(line)}'s empty squares can't complete the line{goal}."
        return stuck + reminder(line, board)
    if not misfits:
        wrong = "But now they are the wrong distance apart."
        return after_distance(line, wrong if shaded[1:] else "But now no such pair fits.")
    failures = pair_failures(line, misfits, board)
    tried = "; ".join(f"in {pair_places(line, [pair])} it {why}" for pair, why in failures.items())
    wordings = (
        f"Now {name(line)}'s pair fails: {tried}",
        f"Now {name(line)}'s pair has to be in {pair_places(line, failures)}, "
        f"where the numbers left can't make {line.total}",
        f"Now the numbers left can't make {line.total}, wherever {name(line)}'s pair goes",
    )
    return fitting(*citing(line, misfits, board, *wordings))
