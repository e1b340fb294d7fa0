"""A slip of the finger, or of the panel, costs nothing and is explained."""

import pytest

from game.engine.marks import SHADED
from game.puzzles import KEYS
from game.ui.toolkit import styles
from tests.tools.driver import hex_of
from tests.ui.boards import GIVEN_SHADED, GIVEN_TWO


@pytest.fixture
def noted(known):
    known.tap("notes")
    for cell in (0, 1, 6):
        known.put(cell, 1, 4)
    known.tap("notes")
    return known


@pytest.mark.parametrize(
    "keys", [["key-1"], ["erase"], ["key-4", "key-4"], ["key-0", "erase"]], ids=str
)
def test_clearing_a_digit_just_written_brings_back_the_notes_that_it_wiped(noted, keys, launch):
    before = noted.round.position
    noted.put(0, 1)
    assert noted.notes(1) == (4,)
    noted.tap(*keys)
    assert noted.round.position == before == launch().round.position


def test_replacing_it_restores_them_in_the_same_step(noted):
    noted.put(0, 1, 4)
    assert (noted.written(0), noted.notes(1), noted.notes(6)) == ((4,), (1,), (1,))
    noted.tap("undo")
    assert (noted.written(0), noted.notes(1)) == ((1,), (4,))


def test_notes_are_not_restored_over_later_work(noted):
    noted.put(0, 1)
    noted.put(7, 1)
    noted.put(0, 1)
    assert noted.notes(1) == (4,)


def test_in_notes_mode_a_drag_selects_and_a_key_notes_exactly(sudoku):
    sudoku.tap("notes")
    sudoku.put(1, 5)
    sudoku.drag(0, 1, 2)
    assert not any(sudoku.round.position.written)
    for expected in [(5,), ()]:
        sudoku.tap("key-5")
        assert [sudoku.notes(cell) for cell in range(4)] == [expected] * 3 + [()]
    assert [move.verb for move in sudoku.round.moves] == ["note", "note", "unnote"]


@pytest.mark.parametrize("stack", ["finger", "mouse"])
@pytest.mark.parametrize(("gap", "written"), [(0.003, (1,)), (0.02, (1,)), (0.06, ()), (0.2, ())])
def test_a_bounce_counts_once_and_two_taps_twice(known, stack, gap, written):
    known.stack = stack
    known.tap("key-1")
    known.skip(gap)
    known.hit(known.targets["key-1"].rect.center)
    assert known.written(0) == written


@pytest.mark.parametrize(("pause", "at"), [(0.02, "Title"), (0.25, "Title"), (0.5, "Daily")])
def test_a_double_tap_on_the_attract_loop_only_wakes_it(launch, pause, at):
    game = launch(kiosk=True)
    spot = next(
        w.rect for w in game.ctx.stage.scenes[0].widgets() if getattr(w, "id", 0) == "daily"
    )
    game.hit(spot.center)
    game.skip(pause)
    game.hit(spot.center)
    assert game.at == at


def test_a_double_tap_on_any_button_of_the_title_goes_one_screen_on(launch):
    for name in ("lesson", "play", "learn", "daily", "hall", "create", "settings"):
        game = launch()
        spot = game.targets[name].rect.center
        game.hit(spot)
        game.wait(0.1)
        scene, sounds = game.scene, [*game.sounds]
        game.hit(spot)
        assert (game.scene, game.sounds) == (scene, sounds), name


@pytest.mark.parametrize("puzzle", KEYS)
def test_the_lesson_takes_the_key_before_the_square(launch, puzzle):
    game = launch()
    game.tap(f"puzzle-{puzzle}", "lesson")
    for beat in game.scene.lesson.beats:
        game.tap(f"key-{beat.mark.value}")
        assert game.targets[f"key-{beat.mark.value}"].chosen
        game.tap_cell(beat.mark.cell)
    assert game.round.finished and "refuse" not in game.sounds


@pytest.mark.parametrize("cell", [GIVEN_TWO, GIVEN_SHADED])
@pytest.mark.parametrize(
    "keys", [["key-1"], [f"key-{SHADED}"], ["erase"], ["notes", "key-1"]], ids=str
)
def test_writing_on_gold_is_refused_with_the_reason(known, cell, keys):
    known.tap_cell(cell)
    known.tap(*keys)
    assert "gold came with the board" in known.text and not known.round.moves
    known.tap_cell(0)
    assert "gold" not in known.text


def test_other_refused_keys_have_their_reasons_too(known):
    known.press("7")
    assert "from 1 to 4" in known.text
    known.press("1", "n", "2")
    assert "takes no notes" in known.text


def test_a_repeated_digit_is_picked_out_within_its_red_line(known):
    known.put(2, 4)
    known.put(0, 2)
    picked = [cell for cell in range(6) if hex_of(styles.DANGER.face) in known.cell_colours(cell)]
    assert picked == [0, GIVEN_TWO]
