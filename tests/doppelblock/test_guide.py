from dataclasses import replace

import pytest

from game.engine.grid import Grid
from game.engine.hints import next_hint
from game.engine.premises import Premises
from game.puzzles.doppelblock import PUZZLE
from tests.doppelblock import oracle
from tests.engine.figures import check

GUIDE = PUZZLE.guide()


def titled(page):
    return str(page.title)


@pytest.mark.parametrize("page", GUIDE.rules + GUIDE.techniques, ids=titled)
def test_a_page_fits_and_its_pictures_tell_the_truth(page):
    assert 1 <= len(page.pictures) <= 3
    for picture in page.pictures:
        review = picture.board.review(picture.written)
        assert picture.window.rows == 1 or len(page.pictures) == 1
        assert bool(review.faults) == (picture.right is False)
        if picture.right:
            assert review.satisfied == set(picture.board.clue_cells)
        assert not any(picture.written[picture.window.rows * 6 :])
        assert all(
            given in (0, mask)
            for given, mask in zip(picture.board.givens, picture.written, strict=True)
        )


def test_every_technique_has_one_page_in_the_ladders_order():
    ladder = GUIDE.lesson.board.techniques()
    assert [page.technique for page in GUIDE.techniques] == list(
        dict.fromkeys(t.key for t in ladder)
    )


def test_each_beat_of_the_lesson_is_forced_by_the_line_that_it_lights():
    board, start, beats, _ = GUIDE.lesson
    board = replace(board, givens=start)
    written = list(board.givens)
    (solution,) = board.solutions(60)
    for beat in beats:
        cell, value = beat.mark
        lit = (one for one in oracle.clued_lines(board) if one[1] == list(beat.cells))
        total, line = next(lit)
        options = [{0, 1, 2} if v is None else {v} for v in oracle.plain(written[c] for c in line)]
        assert not written[cell]
        assert oracle.agreed(4, total, options)[line.index(cell)] == {value}
        written[cell] = 1 << value
    assert board.review(tuple(written)).complete
    assert next_hint(board, solution, Premises(tuple(written))) is None


def test_the_masters_picture_is_a_true_rectangle():
    (picture,) = GUIDE.techniques[-1].pictures
    grid = Grid(picture.board.shape, picture.written)
    grid.options = [
        left & (noted or left) for left, noted in zip(grid.options, picture.notes, strict=True)
    ]
    assert picture.step.removes == ((0, 1),)
    assert picture.step.reason.stuck == picture.board.lines[6 + 1], "the caption names column 2"
    check(picture.board, grid, picture.step)
