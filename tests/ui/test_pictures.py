"""Every teaching picture is true as it is drawn: proved from its tiles, by independent solvers."""

import pytest

from game.engine.marks import DIGITS, SHADED, SHADED_BIT, values_in
from game.puzzles import KEYS, puzzle_named
from game.ui.boards import view_of
from game.ui.scenes.learn.pictures import look_of
from game.ui.toolkit.rect import Rect
from tests.doppelblock import oracle
from tests.four_by_four.oracle import sat_solutions


def pictures(key):
    guide = puzzle_named(key).guide()
    return [
        pytest.param(picture, id=f"{page.title}: {picture.caption}")
        for page in guide.rules + guide.techniques
        for picture in page.pictures
    ]


def as_drawn(picture):
    """What each square in view is shown to hold or allow, before the coach's conclusion."""
    view = view_of(picture.board.puzzle)(picture.board, Rect(0, 0, 500, 500), picture.window)
    concluded = {cell for cell, _ in picture.step.places} if picture.step else ()
    written, noted = [0] * len(picture.written), {}
    for cell in view.cells:
        tile = view.tile(cell, look_of(picture), False)
        written[cell] = picture.written[cell]
        assert cell in concluded or tile.text == "".join(
            map(str, values_in(written[cell] & DIGITS))
        )
        if tile.notes & ~tile.struck or tile.dot == "pencil":
            noted[cell] = tile.notes or DIGITS
    return written, noted


@pytest.mark.parametrize("picture", pictures(KEYS[0]))
def test_a_doppelblock_picture(picture):
    written, noted = as_drawn(picture)
    plain, step = oracle.plain(written), picture.step
    row = next((r for r, clue in enumerate(picture.board.rows) if clue is not None), 0)

    def left_for(cell):
        if plain[cell] is not None:
            return {plain[cell]}
        column = plain[cell % 6 :: 6]
        barred = {value for value in column if value or column.count(SHADED) == 2}
        return set(values_in(noted.get(cell, DIGITS | SHADED_BIT) & 0b11111)) - barred

    options = [left_for(cell) for cell in range(6 * row, 6 * row + 6)]
    possible = oracle.agreed(6, picture.board.rows[row], options)
    assert all(possible) == (picture.right is not False)
    if step and step.technique != "supposition":  # that crosses lines, and is checked as a figure
        assert all(possible[cell] == {value} for cell, value in step.places)
        assert all(value not in possible[cell] for cell, value in step.removes)
    if "■" in (caption := str(picture.caption)):
        listed = [word.strip(",").replace("■", "0") for word in caption.split() if "■" in word]
        assert possible == [{int(filling[cell]) for filling in listed} for cell in range(6)]


@pytest.mark.parametrize("picture", pictures(KEYS[1]))
def test_a_four_by_four_picture(picture):
    written, noted = as_drawn(picture)
    barred = [(cell, digit) for cell, mask in noted.items() for digit in values_in(DIGITS & ~mask)]

    def solvable(has=(), lacks=()):
        marks = list(written)
        for cell, value in has:
            marks[cell] |= 1 << value
        return bool(sat_solutions(picture.board.circles, marks, most=1, barred=[*barred, *lacks]))

    assert solvable() == (picture.right is not False)
    if picture.step:
        assert not any(solvable(lacks=[mark]) for mark in picture.step.places)
        assert not any(solvable(has=[mark]) for mark in picture.step.removes)
