"""SudokuPad's keys, the page of keys, "perhaps shaded", errors at the end, and a break."""

import pygame
import pytest

from game.engine.marks import SHADED, UNSHADED, values_in
from game.play.hinting import premises_of
from tests.ui.boards import CIRCLES, KNOWN

SHIFT = pygame.KMOD_SHIFT
CTRL = pygame.KMOD_CTRL


def with_habit(game, name):
    game.tap("menu", "settings", "habits", name, "back", "back", "back")
    return game


def on_the_square(game, cell=0):
    position = game.round.position
    masks = (position.written, position.corners, position.notes)
    return *(values_in(mask[cell]) for mask in masks), position.colours[cell]


def spoken(game):
    return " ".join(str(node.label) for node in game.app.outline())


def test_z_x_c_and_v_choose_what_a_digit_writes(known):
    with_habit(known, "sudokupad_keys").press("x", "1", "x", "2", "c", "3", "v", "4")
    assert on_the_square(known) == ((), (1, 2), (3,), 4)
    known.press("z", "2")
    assert on_the_square(known) == ((2,), (), (), 4)
    known.press("z", mod=CTRL)
    assert on_the_square(known) == ((), (1, 2), (3,), 4)
    known.press("s")
    assert known.written(0) == (SHADED,)


def test_shift_and_ctrl_write_one_mark_in_any_mode(known):
    with_habit(known, "sudokupad_keys").press("1", mod=SHIFT)
    known.press("2", mod=CTRL)
    known.press("3", mod=CTRL | SHIFT)
    assert on_the_square(known) == ((), (1,), (2,), 3) and known.scene.entry.mode == "digit"


def test_space_cycles_and_ctrl_a_selects_every_square(known):
    with_habit(known, "sudokupad_keys")
    modes = []
    for _press in range(4):
        known.press("space")
        modes.append(known.scene.entry.mode)
    assert modes == ["corner", "note", "colour", "digit"] and not known.round.moves
    known.press("a", mod=CTRL)
    known.press("v", "2")
    assert set(known.round.position.colours) == {2}
    known.press("9")
    assert "colours run from 1 to 4" in known.text
    known.press("backspace")
    assert set(known.round.position.colours) == {0}


def test_the_page_lists_the_keys_in_force(started):
    game = started(window=(1180, 820))
    game.press("m")
    game.tap("settings", "habits", "keys")
    assert "Shade: X, 0, Space" in spoken(game) and "Undo: Z, Ctrl+Z" in spoken(game)
    game.tap("back", "sudokupad_keys", "keys")
    for row in ("Shade: S, 0", "Undo: Ctrl+Z", "corner notes: X", "corner note: Shift+1–9"):
        assert row in spoken(game)


def test_a_duels_keys_stay_as_they_are(launch):
    game = launch()
    game.ctx.player.change(sudokupad_keys=True)
    game.tap("duel", "company-wall", "start")
    game.wait(5)
    pane = game.scene.seats[0]
    pane.field.entry.select(cell := pane.field.round.board.givens.index(0))
    game.press("x")
    assert values_in(pane.field.round.position.written[cell]) == (SHADED,)


@pytest.mark.parametrize("link", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_perhaps_shaded_is_a_note_that_shows_rules_nothing_out_and_gives_way(started, launch, link):
    game = started(link)
    plain = game.cell_colours(0)
    known = premises_of(game.round.board, game.round.position)
    game.use("perhaps")
    assert (game.written(0), game.notes(0)) == ((), (SHADED,)) and game.cell_colours(0) != plain
    assert "perhaps shaded" in spoken(game)
    assert premises_of(game.round.board, game.round.position) == known
    game = launch()
    game.press("p")
    assert game.notes(0) == ()
    game.press("p", "c")
    assert game.notes(0) + game.written(0) == (UNSHADED,)
    game.press("z", "x")
    assert (game.written(0), game.notes(0)) == ((SHADED,), ())


def test_shade_still_shades_while_notes_is_on(known):
    known.press("n", "x")
    assert known.written(0) == (SHADED,)


@pytest.mark.parametrize("window", [(480, 320), (800, 480), (1180, 820)], ids=str)
def test_no_error_shows_until_check_and_then_only_until_the_next_move(started, window):
    game = with_habit(started(window=window), "late_errors")

    def check():
        (game.tap if "check" in game.targets else game.use)("check")

    check()
    assert "No rule is broken so far" in game.text
    game.sounds.clear()
    game.put(0, 1)
    game.put(1, 1)
    assert "breaks a rule" not in spoken(game) and "fault" not in game.sounds
    check()
    assert "breaks a rule" in spoken(game) and "repeats 1" in game.text
    game.put(9, 2)
    assert "breaks a rule" not in spoken(game)
    game.press("k")
    assert "breaks a rule" in spoken(game)


@pytest.mark.parametrize("link", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_errors_and_ticks_show_once_the_board_is_full(started, link):
    game = with_habit(started(link), "late_errors")
    game.solve(leave=1)
    assert ", met" not in spoken(game)
    game.slip()
    assert "breaks a rule" in spoken(game) and ", met" in spoken(game)


def test_a_break_hides_the_board_stops_the_clock_and_costs_the_rank(known, launch):
    known.put(0, 1)
    known.skip(30)
    known.tap("menu", "break")
    assert "will not be ranked" in known.text
    known.tap("yes")
    known.skip(3600)
    game = launch()
    game.press("2", "h", "z")
    assert game.millis // 1000 == 30 and len(game.round.moves) == 1 and not game.live.hints
    assert "Row 1" not in spoken(game) and "On a break".upper() in game.text
    game.tap("menu")
    assert not game.targets["share"].enabled and "break" not in game.targets
    game.press("esc", "enter")
    game.skip(10)
    assert game.millis // 1000 == 40 and game.written(0) == (1,)
    game.finish()
    assert "not ranked" in game.text and "name" not in game.targets and not game.tables()


def test_the_ranked_clock_runs_on_under_the_question_and_a_kiosk_has_no_break(known, started):
    known.press("b")
    known.skip(30)
    known.press("enter")
    assert known.millis >= 30_000 and known.live.ranks(known.now.today)
    kiosk = started(kiosk=True)
    kiosk.press("b", "m")
    assert kiosk.at == "Menu" and "break" not in kiosk.targets
