"""Thousands of hints' pictures, checked as data."""

import random

import pytest

from game.engine import words
from game.engine.board import LEVELS
from game.engine.cases import Case, tried
from game.engine.grid import Grid
from game.engine.hints import hints_to_the_end
from game.engine.ladder import direct
from game.engine.marks import SHADED_BIT
from game.engine.minimise import advance, wave
from game.puzzles import KEYS, puzzle_named
from game.puzzles.collection import COLLECTION, boards_in
from game.puzzles.doppelblock.guide.sketch import marks, picture
from game.puzzles.reading import playable, read_boards
from game.text.languages import language_of, languages
from game.text.messages import say
from tests.doppelblock.boards import dealt
from tests.engine.figures import check, check_pages, fails_as_said
from tests.four_by_four import boards
from tests.shared import SOAK


def walk(deal, written=None):
    """Checks every hint to the end of the board, and gives their pages."""
    board, solution, *_ = deal
    for position, hint in hints_to_the_end(board, solution, written or board.givens):
        pages = words.pages(board, position, hint.steps)
        check_pages(board, solution, position, pages)
        assert pages[-1].step.places == hint.step.places
        place = words.where(board, pages[-1].step)
        first = (*hint.step.parts, hint.step)[0]
        assert {cell for cell, _ in first.places} <= set(place.cells)
        yield pages


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.sweep
def test_every_technique_has_a_true_picture(key):
    count = 30 if SOAK else 3
    deals = [dealt(n, level, i) for n in (5, 6, 7, 8) for level in LEVELS[:4] for i in range(count)]
    deals += [dealt(6, "master", i) for i in range(count)]
    if key != "doppelblock":
        deals = [one.deal for one in boards_in(COLLECTION) if one.puzzle == key]
        deals += [boards.dealt(level, i) for level in LEVELS[:4] for i in range(count * SOAK)]
    hints = [pages for deal in deals for pages in walk(deal)]
    assert len(hints) > 1500
    used = {page.step.technique for pages in hints for page in pages}
    assert used == {page.technique for page in puzzle_named(key).guide().techniques}
    sentences = {page.figure.sentence for pages in hints for page in pages}
    for language in map(language_of, languages()):
        assert max((say(one, language) for one in sentences), key=len)[160:] == ""
    assert max(map(len, hints)) <= 8
    if key == "four-by-four":
        assert max(len(page.figure.cases) for pages in hints for page in pages) <= 8


@pytest.mark.parametrize("key", KEYS)
def test_so_has_every_step_and_dead_end_that_a_wrong_entry_leads_to(key):
    rng, ends = random.Random(key), 0
    for number in range(600 if SOAK else 40):
        board, solution, *_ = (
            dealt(7, "hard", number % 3)
            if key == "doppelblock"
            else boards.dealt("expert", number % 4)
        )
        grid = Grid(board.shape, board.givens)
        for _ in range(rng.randrange(6)):
            advance(grid, wave(direct(board.techniques()), grid))
        false = [
            (c, v)
            for c, mask in enumerate(grid.options)
            for v in range(11)
            if (mask & ~solution[c]) >> v & 1
        ]
        if false:
            grid.write(*rng.choice(false))
        while not (end := board.dead_end(grid)) and (
            found := wave(direct(board.techniques()), grid)
        ):
            for _, step in rng.sample(found, min(5, len(found))):
                check(board, grid, step)
            advance(grid, found)
        if end:
            check(board, grid, end)
            ends += 1
    assert ends > 15


def test_the_checks_catch_a_missing_case_and_a_false_objection():
    board = picture(6, "", "").board
    grid = Grid(board.shape, marks(".3"))
    step = next(
        step for _, step in wave(direct(board.techniques()), grid) if step.technique == "fillings"
    )
    figure = words.why(board, step, grid)
    check(board, grid, step, figure)
    with pytest.raises(AssertionError):
        check(board, grid, step, figure._replace(cases=figure.cases[1:]))
    objection = tried(grid, {1: SHADED_BIT}).objection
    assert fails_as_said(board, grid, step, Case({1: SHADED_BIT}, objection))
    assert not fails_as_said(board, grid, step, Case({2: SHADED_BIT}, objection))


@pytest.mark.parametrize(
    "link",
    [
        "https://puzz.link/p?doppelblock/7/7/00b9f5400ec790h3i4u2zl",
        "four-by-four:1/a4246a7590a80b159c24d340d55d75f1280f500g250h336h726/zzzc/zzzc",
    ],
)
def test_where_holds_the_square_and_why_is_a_picture_on_boards_with_long_reasons(link):
    assert all(pages[-1].figure.cases for pages in walk(playable(read_boards(link)[0])))
