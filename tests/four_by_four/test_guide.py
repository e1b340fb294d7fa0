from dataclasses import replace

import pytest

from game.engine.grid import Grid
from game.puzzles.four_by_four import PUZZLE
from game.puzzles.four_by_four.guide.sketch import grid_of
from tests.four_by_four.boards import RULE_OF
from tests.four_by_four.oracle import broken_rules

GUIDE = PUZZLE.guide()
PAGES = GUIDE.rules + GUIDE.techniques


def title(page):
    return str(page.title)


def in_window(window, cell):
    row, col = divmod(cell, 9)
    return 0 <= row - window.top < window.rows and 0 <= col - window.left < window.cols


@pytest.mark.parametrize("page", PAGES, ids=title)
def test_a_page_fits_its_limits(page):
    assert 1 <= len(page.pictures) <= 3
    for picture in page.pictures:
        assert picture.window.rows <= 4
        assert picture.window.cols <= 5
        for cells in picture.board.clue_cells.values():
            assert all(in_window(picture.window, cell) for cell in cells)


def test_each_rule_has_a_right_picture_and_one_that_breaks_it_alone():
    shown = []
    for page in GUIDE.rules[:-1]:
        right, wrong = page.pictures
        assert (right.right, wrong.right) == (True, False)
        [rule] = {RULE_OF[fault.code] for fault in wrong.board.review(wrong.written).faults}
        shown.append(rule)
    assert shown == ["sudoku", "size", "touch", "connected", "2x2", "difference", *["circle"] * 4]


def test_the_inventor_is_credited():
    assert "IcyFruit" in str(GUIDE.rules[0].text)


def test_every_technique_has_one_page_whose_step_it_really_finds():
    keys = dict.fromkeys(technique.key for technique in GUIDE.lesson.board.techniques())
    assert [page.technique for page in GUIDE.techniques] == list(keys)
    for page in GUIDE.techniques:
        [picture] = page.pictures
        forms = [each for each in picture.board.techniques() if each.key == page.technique]
        assert any(picture.step in form.find(grid_of(picture)) for form in forms)
        assert all(in_window(picture.window, cell) for cell in picture.step.cells)


def test_each_beat_of_the_lesson_is_a_deduction_and_the_last_one_finishes():
    board, written, beats, _ = GUIDE.lesson
    board = replace(board, givens=written)
    grid = Grid(board.shape, board.givens)
    for beat in beats:
        review = board.review(tuple(grid.written))
        assert not review.complete
        assert not review.faults
        steps = [step for technique in board.techniques() for step in technique.find(grid)]
        assert (beat.cells, beat.clues) in [
            (s.cells, s.clues) for s in steps if beat.mark in s.places
        ]
        grid.write(*beat.mark)
    assert board.review(tuple(grid.written)).complete
    assert broken_rules(board.circles, grid.written) == set()
    assert board.solutions(5) == [tuple(grid.written)]
