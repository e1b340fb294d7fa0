"""The learning path: stops, their drills and boards, stars, and the way in from a review."""

import random

import pytest

from game.app import path
from game.engine.board import LEVELS
from game.engine.dealing import BoardKind, kind_teaching
from game.engine.effort import SquareChange
from game.engine.grid import Grid
from game.engine.hints import hints_to_the_end
from game.engine.ladder import climb
from game.engine.marks import UNSHADED_BIT, Mark
from game.engine.retracing import retraced
from game.jobs.tasks import make_board
from game.play.round import Round
from game.puzzles import KEYS, puzzle_named
from tests.tools.desk import missing


def answer(game):
    step = game.scene.drill.answers[0]
    game.put(*(step.places or step.removes)[0])


def won(game, stop):
    return str(game.targets[f"stop-{stop}"].name).rpartition(", ")[2]


@pytest.mark.parametrize("puzzle", KEYS)
def test_a_stop_is_an_idea_three_drills_and_a_board_and_any_can_be_taken_first(launch, puzzle):
    game, stops = launch(), path.stops(puzzle)
    game.tap(f"puzzle-{puzzle}", "learn")
    assert all(game.targets[f"stop-{stop.key}"].enabled for stop in stops)
    game.tap(f"stop-{(key := stops[5].key)}", "drill")
    for number in (1, 2, 3):
        assert f"{number} OF 3" in game.text and game.scene.drill.answers[0].technique == key
        answer(game)
        assert str(game.scene.found.page.figure.sentence) in game.text
        game.tap("onward")
    game.finish()
    assert "All three stars" in game.text
    game = launch()
    game.tap("learn")
    assert won(game, key) == "3 stars" and f"3 / {3 * len(stops)}" in game.text


def answer_wrongly(game):
    right = game.live.posed.right
    game.put(*next(Mark(right[0].cell, n) for n in (1, 2) if (right[0].cell, n) not in right))


def test_a_key_before_any_square_is_no_miss(launch):
    game = launch()
    game.tap("learn", "stop-counting", "drill", "key-1", "erase")
    answer(game)
    assert game.live.unaided == 1
    game.tap("onward")
    step = game.scene.drill.answers[0]
    cell, value = (step.places or step.removes)[0]
    game.tap(f"key-{value}")
    game.tap_cell(cell)
    game.settle()
    assert game.live.unaided == 2


@pytest.mark.parametrize("slip", [answer_wrongly, lambda game: game.tap("aside")])
def test_help_costs_stars(launch, slip):
    game = launch()
    game.tap("learn", "stop-counting", "drill")
    slip(game)
    for _ in range(3):
        if not game.scene.found:
            answer(game)
        game.tap("onward")
    game.tap("hint", "hint-close")
    game.finish()
    game.tap("onward")
    assert won(game, "counting") == "1 star"


def test_drills_go_on_for_whoever_wants_more(launch):
    game = launch()
    game.tap("learn", "stop-overlap", "drill")
    for way in ("onward", "onward", "another", "another"):
        answer(game)
        game.tap(way)
    game.press("esc")
    assert game.at == "Guide"


def test_the_first_stop_is_the_lesson_and_a_four_by_four_board(launch):
    game = launch()
    game.tap("learn", "stop-first")
    while beat := game.scene.beat:
        game.put(*beat.mark)
    game.tap("onward")
    assert game.round.board.size == 4
    game.finish()
    game.tap("onward")
    assert won(game, "first") == "3 stars"


@pytest.mark.parametrize(
    ("puzzle", "index"), [(p, n) for p in KEYS for n in range(1, len(path.stops(p)))]
)
@pytest.mark.sweep
def test_a_stops_board_needs_its_technique_and_none_from_later(puzzle, index):
    keys = [stop.key for stop in path.stops(puzzle)[1 : index + 1]]
    board, solution, *_ = make_board(kind_teaching(puzzle_named(puzzle), keys[-1]), "test")

    def solved_by(known):
        grid, ladder = Grid(board.shape, board.givens), board.techniques()
        rungs = {key: min(form.rung for form in ladder if form.key == key) for key in keys}
        top = max(n for n, form in enumerate(ladder) if form.rung == rungs.get(form.key))
        list(climb([form for form in ladder[: top + 1] if form.key in known], grid))
        return all(
            held | UNSHADED_BIT == right | UNSHADED_BIT
            for held, right in zip(grid.written, solution, strict=True)
        )

    assert solved_by(keys) and not solved_by(keys[:-1]) and board.solutions(60) == [solution]


def test_the_review_names_the_technique_that_cost_most_time_and_leads_to_its_stop(known):
    board, solution, *_ = known.round.deal
    steps = [hint.step for _, hint in hints_to_the_end(board, solution, board.givens)]
    for step in steps:
        known.skip(90 if step is steps[-1] else 1)
        for mark in step.places:
            known.put(*mark)
    known.wait(2)
    known.tap("details", "review")
    known.settle()
    assert "Cost most time: Counting" in known.text
    known.tap("stop")
    assert known.scene.guide_pages[known.scene.index].technique == "counting"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_order_of_play_is_blamed_on_a_technique_above_the_boards_level(level):
    for seed in range(4):
        deal = make_board(BoardKind("doppelblock", 6, level), f"review {seed}")
        allowed = {one.key for one in deal.board.techniques() if one.rung <= LEVELS.index(level)}
        marks = missing(Round(deal))
        random.Random(seed).shuffle(marks)
        changes = [
            SquareChange(1000 + n, cell, 1 << value) for n, (cell, value) in enumerate(marks)
        ]
        blamed = {
            one.technique for entry in retraced(deal.board, changes) for one in entry.thoughts
        }
        assert blamed and blamed <= allowed


def test_a_drill_that_is_left_leaves_nothing_to_continue(launch):
    game = launch()
    game.tap("learn", "stop-counting", "drill")
    game.settle()
    game.tap("back", "back", "back")
    assert game.at == "Title" and "continue" not in game.targets
    assert launch().at == "Title"
