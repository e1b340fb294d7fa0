"""The desk's pictures of a pupil's next step."""

import pytest

from game.engine import words
from game.engine.hints import next_hint
from game.engine.marks import SHADED_BIT, digit_in
from game.engine.premises import Premises
from game.host.web.desk.board_picture import picture_of
from game.host.web.desk.step_cards import card_of
from tests.host.hosting import board


def pages_through(dealt):
    """Each page of every hint up to the solution, with what was written before that hint."""
    known = Premises(dealt.board.givens)
    while hint := next_hint(dealt.board, dealt.solution, known, 60):
        for page in words.pages(dealt.board, known, hint.steps):
            yield known.written, page
        known = known.after(hint)


@pytest.mark.parametrize(
    "kind", [("doppelblock", 6, "hard"), ("doppelblock", 6, "master"), ("four-by-four", 9, "hard")]
)
def test_a_cases_picture_shows_what_it_supposes_and_where_it_fails(kind):
    dealt = board(0, *kind)
    size = dealt.board.shape.size
    failures = 0
    arrows = 0
    for written, page in pages_through(dealt):
        card = card_of(dealt.board, written, page)
        for case, shown in zip(page.figure.cases, card.cases, strict=True):
            squares = {one.down * size + one.across: one for one in shown.picture.squares}
            crossed = {cell for cell, square in squares.items() if square.is_crossed}
            assert crossed == set(case.objection.cells if case.objection else ())
            in_question = {mark.cell for mark in page.step.removes} & case.marks.keys()
            assert page.step.places or all(squares[cell].is_marked for cell in in_question)
            failures += bool(crossed)
            arrows += len(shown.picture.arrows)
            sure = {cell: mask for cell, mask in case.marks.items() if mask.bit_count() == 1}
            for cell, mask in sure.items() if shown.fits else ():
                assert squares[cell].is_shaded or mask != SHADED_BIT
                assert digit_in(mask) in (None, squares[cell].digit)
    assert failures
    assert bool(arrows) == (dealt.level == "master")


def test_a_line_is_pictured_with_its_own_clue_alone():
    dealt = board(0, size=6, level="hard")
    cases = (case for _written, page in pages_through(dealt) for case in page.figure.cases)
    lines = {tuple(case.frame[0]): case for case in cases if case.frame and case.frame[0][5:]}
    assert len(lines) > 2
    for cells, case in lines.items():
        down, across = divmod(cells[0], 6)
        is_row = cells[1] - cells[0] == 1
        place = (down + 0.5, -0.5) if is_row else (-0.5, across + 0.5)
        picture = picture_of(dealt.board, dealt.board.givens, (), case)
        assert [(clue.down, clue.across) for clue in picture.clues] == [place]
