import pytest

from game.engine.board import SENTENCE_LIMIT
from game.engine.hints import next_hint
from game.engine.marks import UNSHADED_BIT, values_in
from game.puzzles.doppelblock import PUZZLE
from tests.doppelblock import oracle

GUIDE = PUZZLE.guide()


def titled(page):
    return page.title


@pytest.mark.parametrize("page", GUIDE.rules + GUIDE.techniques, ids=titled)
def test_a_page_fits_and_its_pictures_tell_the_truth(page):
    assert len(page.title) <= 26
    assert len(page.text) <= 260
    assert 1 <= len(page.pictures) <= 3
    for picture in page.pictures:
        review = picture.board.review(picture.written)
        assert len(picture.caption) <= 40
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


@pytest.mark.parametrize("page", GUIDE.techniques, ids=titled)
def test_a_technique_picture_shows_a_step_that_its_row_forces(page):
    (picture,) = page.pictures
    written, step = oracle.plain(picture.written), picture.step

    def left_for(cell):
        if written[cell] is not None:
            return {written[cell]}
        noted = {0: 0b11111, UNSHADED_BIT: 0b11110}.get(picture.notes[cell], picture.notes[cell])
        return set(values_in(noted)) - (set(written[cell::6]) - {0})

    possible = oracle.agreed(6, picture.board.rows[0], [left_for(cell) for cell in range(6)])
    assert step.technique == page.technique
    assert all(possible)
    assert all(possible[cell] == {value} for cell, value in step.places)
    assert all(value not in possible[cell] for cell, value in step.removes)


def test_each_beat_of_the_lesson_is_forced_by_the_line_that_it_lights():
    board, _, beats, farewell = GUIDE.lesson
    written = list(board.givens)
    (solution,) = board.solutions(60)
    for text, (cell, value), cells, (clue,) in beats:
        total, line = oracle.clued_lines(board)[clue]
        options = [{0, 1, 2} if v is None else {v} for v in oracle.plain(written[c] for c in line)]
        assert list(cells) == line
        assert not written[cell]
        assert oracle.agreed(4, total, options)[line.index(cell)] == {value}
        assert len(text) <= SENTENCE_LIMIT
        written[cell] = 1 << value
    assert board.review(tuple(written)).complete
    assert next_hint(board, solution, tuple(written)) is None
    assert len(farewell) <= SENTENCE_LIMIT
