import pytest

from game.engine.dealing import kind_teaching
from game.engine.drills import find_drill
from game.engine.grid import Grid
from game.engine.steps import WHAT_IF
from game.engine.words import technique_title
from game.jobs.tasks import make_board
from game.puzzles import KEYS, puzzle_named
from game.puzzles.doppelblock import PUZZLE
from tests.engine.figures import explain

PAGES = {page.technique: page for page in PUZZLE.guide().techniques}


@pytest.mark.parametrize("key", PAGES)
def test_a_drill_is_a_sound_position_whose_next_step_is_the_technique(key):
    drills = [find_drill(PUZZLE, key, seed) for seed in "abc"]
    assert len({drill.board for drill in drills}) == 3
    for board, written, groundwork, answers in drills:
        (solution,) = board.solutions(60)
        assert all(mask in (0, right) for mask, right in zip(written, solution, strict=True))
        grid = Grid(board.shape, written)
        for step in groundwork:
            assert not step.places
            assert all(solution[cell] != 1 << value for cell, value in step.removes)
            grid.apply(step)
        ladder = board.techniques()
        open_steps = [step for form in ladder if form.key == key for step in form.find(grid)]
        assert answers and set(answers) == set(open_steps)
        simpler = ladder[: [form.key for form in ladder].index(key)]
        assert not any(step.places for form in simpler for step in form.find(grid))


def test_a_seed_repeats_its_drill():
    assert find_drill(PUZZLE, "overlap", "again") == find_drill(PUZZLE, "overlap", "again")


def test_techniques_are_titled_as_in_the_guide():
    assert [technique_title(PUZZLE, key) for key in PAGES] == [p.title for p in PAGES.values()]
    assert str(technique_title(PUZZLE, WHAT_IF)) == "What if"


@pytest.mark.parametrize(
    ("key", "technique"),
    [(key, page.technique) for key in KEYS for page in puzzle_named(key).guide().techniques],
)
@pytest.mark.sweep
def test_a_board_by_technique_needs_it_and_is_explained_by_none_later(key, technique):
    puzzle = puzzle_named(key)
    order = [page.technique for page in puzzle.guide().techniques]
    board, solution, level, effort, _ = make_board(kind_teaching(puzzle, technique), "tests")
    assert board.grade() == (level, effort) and level == puzzle.level_of(technique)
    steps = explain(board, solution, board.givens)
    used = {part.technique for step in steps for part in step.parts or [step]}
    assert max(map(order.index, used)) == order.index(technique)
    assert find_drill(puzzle, technique, "tests").answers[0].technique == technique
