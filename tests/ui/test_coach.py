"""Hints and the lesson."""

import json

import pytest

from game.engine import words
from game.engine.dealing import BoardKind
from game.engine.hints import next_hint
from game.engine.marks import SHADED, UNSHADED, Mark
from game.engine.steps import MISTAKE, REVEAL, WHAT_IF, Hint, Step
from game.play.hinting import premises_of
from game.play.moves import Edit
from game.play.position import after, auto_notes
from game.puzzles import KEYS
from game.puzzles.doppelblock import PUZZLE
from game.puzzles.reading import read_boards
from game.ui.toolkit import styles
from tests.shared import published
from tests.tools.driver import hex_of
from tests.ui.boards import KNOWN, KNOWN_JSON, deal_of


def test_taps_on_one_spot_show_where_then_why_and_then_do_it(known):
    spot, board = known.targets["hint"].rect.center, known.round.board
    known.tap_at(spot)
    step = known.scene.coach.hint.step
    place = words.where(board, step)
    assert str(place.sentence) in known.text and known.live.hints == 1
    unlit = next(cell for cell in range(36) if cell not in place.cells and not known.written(cell))
    assert hex_of(styles.PAPER.face) not in known.cell_colours(unlit)
    assert hex_of(styles.PAPER.face) in known.cell_colours(step.places[0].cell)
    known.tap_at(spot)
    known.wait(60, pace=5)
    assert str(known.scene.coach.panel.page.figure.sentence) in known.text and not known.round.moves
    known.tap_at(spot)
    assert known.round.moves[0].marks == step.places and not known.scene.coach.open
    known.tap_at(spot)
    assert known.live.hints == 2


def test_the_key_shows_what_a_hint_costs_until_that_is_paid(known):
    assert "costs the medal" in str(known.targets["hint"].name)
    known.tap("hint")
    assert "no medal and no Best" in known.text
    known.tap("hint-close")
    assert not known.targets["hint"].name
    known.tap("hint")
    assert "no medal" not in known.text and known.live.hints == 1


def test_a_case_is_laid_on_the_board_by_a_tap_or_by_a_key(known):
    known.tap("hint", "hint")
    while len(known.scene.coach.panel.page.figure.cases) < 2:
        known.tap("hint", "hint", "hint")
    panel = known.scene.coach.panel
    (place,) = (node for node in known.app.outline() if node.id == "case-1")
    known.tap_at(place.rect.center)
    case = panel.page.figure.cases[1]
    assert panel.chosen is case and {*case.marks} <= {*panel.coaching().lit}
    known.tap_at(place.rect.center)
    assert panel.chosen is None
    seen = []
    for _ in panel.page.figure.cases:
        known.press("r")
        seen.append(panel.chosen)
    assert seen == list(panel.page.figure.cases)


def test_the_hint_is_near_the_last_move(started):
    rows = [".#432#", "#4#231", "#124#3", "2#3#14", "321#4#", "43#1#."]
    for last, offered in ((1, 0), (34, 35)):
        givens = list(map(list, rows))
        givens[last // 6][last % 6] = "."
        game = started(json.dumps(KNOWN_JSON | {"givens": ["".join(row) for row in givens]}))
        game.put(last, SHADED)
        game.tap("hint", "hint")
        assert game.scene.coach.hint.step.places[0].cell == offered


def test_a_hint_outlasts_other_moves_and_costs_nothing_when_asked_again(known):
    known.tap("hint", "hint", "hint-close", "hint")
    assert known.live.hints == 1
    cell, value = next(m for m in known.missing() if m not in known.scene.coach.hint.step.places)
    known.put(cell, value)
    assert known.scene.coach.open
    known.press("esc")
    assert not known.scene.coach.open and known.at == "Play"


def test_a_note_that_rules_out_the_truth_is_shown_and_erased_with_no_other(known):
    (cell, value), (other, right) = [mark for mark in known.missing() if mark.value][:2]
    known.tap("notes")
    known.put(cell, value % 4 + 1)
    known.put(other, right)
    known.tap("hint")
    assert "your notes rule out the right answer" in known.text and "rewind" not in known.targets
    known.tap("hint")
    assert hex_of(styles.WRONG_PAPER.face) in known.cell_colours(cell)
    known.tap("hint")
    notes = known.round.position.notes
    assert (notes[cell], notes[other]) == (0, 1 << right) and not known.scene.coach.open


def test_a_right_note_is_a_premise(known):
    cell, value = next(mark for mark in known.missing() if mark.value)
    position = after(
        known.round.board,
        known.round.position,
        Edit("note", (Mark(cell, value), Mark(cell, UNSHADED))),
    )
    options = premises_of(known.round.board, position).grid(known.round.board.shape).options
    assert options[cell] == 1 << value


@pytest.mark.parametrize(("puzzle", "size"), [("doppelblock", 6), ("four-by-four", 9)])
def test_a_hint_leaves_its_findings_as_notes_and_one_undo_takes_it_all_back(launch, puzzle, size):
    game = launch(kind=BoardKind(puzzle, size, "expert"), seed="coach")
    game.press("enter")
    board = game.round.board
    while True:
        before = game.round.position
        game.press("h", "h")
        hint = game.scene.coach.hint
        game.press("h")
        wanted = premises_of(board, before).after(hint).grid(board.shape)
        assert premises_of(board, game.round.position).grid(board.shape).options == wanted.options
        if any(
            new & ~old for old, new in zip(before.notes, game.round.position.notes, strict=True)
        ):
            break
    game.tap("undo")
    assert game.round.position == before


def test_with_every_square_noted_each_hint_is_one_step(launch):
    game = launch(kind=BoardKind("doppelblock", 6, "expert"), seed="coach")
    game.press("enter")
    round_ = game.round
    game.scene.entry.play("note", *auto_notes(round_.board, round_.position))
    while not round_.finished:
        game.press("h", "h")
        assert not game.scene.coach.hint.groundwork
        game.press("h")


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
def test_hints_alone_finish_a_board(launch, puzzle, size):
    game = launch(kind=BoardKind(puzzle, size, "hard"), seed="coach")
    game.press("enter")
    round_, steps = game.round, []
    while not round_.finished:
        game.press("h", "h")
        steps += game.scene.coach.hint.steps
        game.press("h")
    assert any(step.removes for step in steps) and REVEAL not in {s.technique for s in steps}


def test_a_what_if_is_told_picture_by_picture(started):
    board = next(
        b
        for b in published("doppelblock")
        if b["size"] == 6 and not PUZZLE.from_json(b).board.grade()
    )
    game = started(json.dumps(board))
    game.tap("hint", "hint")
    while WHAT_IF not in [step.technique for step in game.scene.coach.hint.steps]:
        game.tap("hint", "hint", "hint")
    cards = []
    while not cards or "Do it" not in cards[-1]:
        game.tap("hint" if cards else "steps")
        cards.append(game.text)
    assert any("Suppose" in card for card in cards) and any("dead end" in card for card in cards)


def beyond_reasoning(deal, written, near):
    return Hint((), Step(REVEAL, places=(next_hint(*deal[:2], written).step.places[0],)))


def test_beyond_all_reasoning_it_offers_to_reveal(known, monkeypatch):
    monkeypatch.setattr("game.ui.field.coach.find_hint", beyond_reasoning)
    left = len(known.missing())
    known.tap("hint")
    assert "Reveal" in known.text and len(known.missing()) == left
    known.tap("hint")
    assert len(known.missing()) == left - 1


def test_a_slow_hint_leaves_the_game_playable(known):
    known.runner.stalled = True
    known.tap("hint", "hint")
    known.put(0, 1)
    assert "Looking" in known.text and known.written(0) == (1,)
    known.runner.stalled = False
    known.wait(0.3)
    assert known.scene.coach.hint and known.live.hints == 1


@pytest.mark.parametrize("puzzle", KEYS)
def test_the_lesson_is_offered_once_takes_only_its_moves_and_leads_to_a_board(launch, puzzle):
    game = launch()
    game.tap(f"puzzle-{puzzle}", "lesson")
    cell, value = game.scene.beat.mark
    before = game.round.position
    game.put(cell, 1 if value != 1 else 2)
    assert game.round.position == before and "TRY AGAIN" in game.text
    while beat := game.scene.beat:
        assert str(beat.text) in game.text
        game.put(*beat.mark)
    assert game.round.finished
    game.tap("onward")
    game.settle()
    assert game.round.board.puzzle == puzzle and not game.round.finished
    assert "lesson" not in launch().targets


def test_a_wrong_entry_made_while_a_hint_is_open_comes_first_and_costs_no_more(known):
    known.tap("hint")
    hinted = known.scene.coach.hint.step.places[0].cell
    cell, value = next(mark for mark in known.missing() if mark.value and mark.cell != hinted)
    known.put(cell, 1 + (value == 1))
    known.settle()
    step = known.scene.coach.hint.step
    assert (step.technique, step.removes[0].cell, known.live.hints) == (MISTAKE, cell, 1)
