"""Hints, the lesson and the drills."""

import json

import pygame
import pytest

from game.engine.dealing import Order
from game.engine.hints import explain
from game.engine.marks import SHADED
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Hint, Step
from game.jobs import tasks
from game.puzzles import KEYS, puzzle_named
from game.puzzles.reading import read_boards
from game.ui.toolkit import styles
from tests.shared import published
from tests.tools.driver import hex_of
from tests.ui.boards import KNOWN, KNOWN_JSON, deal_of


def test_three_taps_on_one_spot_say_where_why_and_what(known):
    spot, words = known.targets["hint"].rect.center, known.round.board.words
    for stage, sentence in enumerate((words.where, words.why, words.what), 1):
        known.tap_at(spot)
        known.wait(60, pace=5)
        step = known.scene.coach.hint.step
        assert f"HINT {stage} OF 3" in known.text and sentence(step) in known.text
    assert not known.round.moves and known.round.hints == 1
    unlit = next(cell for cell in range(36) if cell not in step.cells and not known.written(cell))
    assert hex_of(styles.PAPER.face) not in known.cell_colours(unlit)
    for cell, value in step.places:
        known.put(cell, value)
    assert not known.scene.coach.open


def test_a_hint_outlasts_other_moves_and_costs_nothing_when_asked_again(known):
    known.tap("hint", "hint-close", "hint")
    assert known.round.hints == 1
    cell, value = next(m for m in known.missing() if m not in known.scene.coach.hint.step.places)
    known.put(cell, value)
    assert known.scene.coach.open
    known.press("esc")
    assert not known.scene.coach.open and known.at == "Play"


def test_the_players_notes_are_neither_trusted_nor_touched(known):
    known.tap("hint")
    plain = known.scene.coach.hint
    known.tap("hint-close", "notes")
    cell, value = plain.step.places[0]
    known.put(cell, value % 4 + 1)
    notes = known.round.position.notes
    known.tap("hint", "hint", "hint")
    assert known.scene.coach.hint == plain and known.round.position.notes == notes


@pytest.mark.parametrize(("remedy", "last"), [("rewind", ()), ("hint", (2,))])
def test_a_hidden_mistake_comes_first_and_can_be_shown_then_rewound_or_erased(known, remedy, last):
    known.put(1, SHADED)
    known.put(0, 4)
    known.put(35, 2)
    assert not known.round.review.faults
    known.tap("hint")
    assert known.scene.coach.hint.step.technique == MISTAKE and "wrong" in known.text
    assert hex_of(styles.WRONG_PAPER.face) not in known.cell_colours(0)
    known.tap("hint")
    assert hex_of(styles.WRONG_PAPER.face) in known.cell_colours(0)
    known.tap(remedy)
    assert [known.written(cell) for cell in (1, 0, 35)] == [(SHADED,), (), last]
    assert not known.scene.coach.open


def test_a_position_from_a_file_is_a_repeat_and_rewinding_spares_its_right_entries(launch):
    board = {**KNOWN_JSON, "entries": ["4#43..", *["......"] * 5]}
    game = launch(board=deal_of(KNOWN), entries=read_boards(json.dumps(board))[0].written)
    game.tap("start", "hint", "rewind")
    assert [game.written(cell) for cell in range(4)] == [(), (SHADED,), (4,), (3,)]
    game.finish()
    assert game.scene.result.repeat and "NEW BEST" not in game.text


@pytest.mark.parametrize(("puzzle", "size"), [("doppelblock", 6), ("four-by-four", 9)])
def test_hints_alone_finish_a_board_with_the_steps_of_solve_explain(launch, puzzle, size):
    game = launch(order=Order(puzzle, size, "hard"), seed="coach")
    game.tap("start")
    board, solution, *_ = game.round.deal
    steps = []
    while not game.round.finished:
        game.press("h", "h", "h")
        steps += game.scene.coach.hint.steps
        game.press("h")
    assert steps == list(explain(board, solution, board.givens))[: len(steps)]
    assert any(step.removes for step in steps)


def test_a_what_if_is_told_card_by_card(started):
    board = next(b for b in published("doppelblock") if b["size"] == 6 and not b["line_solvable"])
    game = started(json.dumps(board))
    game.tap("hint", "hint")
    while WHAT_IF not in [step.technique for step in game.scene.coach.hint.steps]:
        game.tap("hint", "hint", "hint", "hint")
    cards = []
    while not cards or "HINT 2 OF 3" not in cards[-1]:
        game.tap("hint" if cards else "steps")
        cards.append(game.text)
    assert any("Suppose" in card for card in cards) and any("dead end" in card for card in cards)


def beyond_reasoning(deal, written):
    return Hint((), Step(REVEAL, places=(tasks.next_hint(*deal[:2], written).step.places[0],)))


def test_beyond_all_reasoning_it_offers_to_reveal(known, monkeypatch):
    monkeypatch.setattr("game.ui.field.coach.find_hint", beyond_reasoning)
    left = len(known.missing())
    known.tap("hint")
    assert "Reveal" in known.text and len(known.missing()) == left
    known.tap("hint")
    assert len(known.missing()) == left - 1


def test_a_slow_hint_leaves_the_game_playable(known):
    known.runner.stalled = True
    known.tap("hint")
    known.put(0, 1)
    assert "Looking" in known.text and known.written(0) == (1,)
    known.runner.stalled = False
    known.wait(0.3)
    assert known.scene.coach.hint and known.round.hints == 1


@pytest.mark.parametrize("puzzle", KEYS)
def test_the_lesson_is_offered_once_takes_only_its_moves_and_leads_to_a_board(launch, puzzle):
    game = launch()
    game.tap(f"puzzle-{puzzle}", "lesson")
    cell, value = game.scene.beat.mark
    before = game.round.position
    game.put(cell, 1 if value != 1 else 2)
    assert game.round.position == before and "NO: PRESS" in game.text
    while beat := game.scene.beat:
        assert str(beat.text) in game.text
        game.put(*beat.mark)
    assert game.round.finished
    game.tap("onward")
    assert game.scene.table[:3:2] == (puzzle, "easy")
    assert "lesson" not in launch().targets


def test_the_lesson_can_be_skipped(launch):
    game = launch()
    game.tap("lesson", "aside")
    assert game.at == "Title"


@pytest.mark.parametrize("puzzle", KEYS)
def test_drills_take_the_techniques_answer_and_never_end(launch, puzzle):
    game = launch()
    pages = puzzle_named(puzzle).guide().techniques
    game.tap(f"puzzle-{puzzle}", "learn")
    assert all(str(page.title) in game.text for page in pages)
    game.tap(f"technique-{pages[4].technique}", "drill")
    for solved in (1, 2, 3):
        step = game.scene.drill.answers[0]
        assert step.technique == pages[4].technique
        game.tap("erase")
        assert not game.scene.found
        game.put(*(step.places or step.removes)[0])
        assert f"{solved} SO FAR" in game.text
        game.tap("onward")
    game.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    assert game.at == "Guide"
