"""A round of Doppelblock, by real input events and, where it matters, by the pixels drawn."""

import pygame
import pytest

from game.engine.dealing import BoardKind, deal
from game.engine.marks import SHADED, UNSHADED
from game.jobs.work import Chained
from game.puzzles import puzzle_named
from game.ui.toolkit import styles
from tests.tools.driver import hex_of
from tests.ui.boards import GIVEN_SHADED, GIVEN_TWO, KNOWN, deal_of

ROW_2, COLUMN_1 = 1, 6  # clue ids


def test_before_start_the_clock_reads_zero_and_nothing_of_the_board_shows(launch):
    def picture(seed):
        game = launch(kind=BoardKind("doppelblock", 6, "easy"), seed=seed)
        game.wait(5)
        assert "0:00" in game.text and "—" in game.text
        return pygame.image.tobytes(game.picture, "RGB")

    assert picture("one") == picture("another")


def test_keys_do_nothing_before_start(launch):
    game = launch(board=deal_of(KNOWN))
    game.press("1", "x", "h", "down", "right")
    game.tap("key-1")
    assert not game.round.moves and not game.round.started
    game.press("enter")
    assert game.round.started and game.scene.entry.cursor == 0


def test_a_seed_plays_its_first_generated_board(launch):
    game = launch(kind=BoardKind("doppelblock", 5, "hard"), seed="x")
    assert game.round.deal == deal(puzzle_named("doppelblock"), 5, "hard", "x")


def test_start_reveals_twelve_clues_and_gold_givens(known):
    view = known.scene.field.view
    assert len(view.cells) == 36 and len(view.clues) == 12
    for line in range(6):
        assert pygame.Rect(view.clues[line]).midright == pygame.Rect(view.cells[line * 6]).midleft
        assert pygame.Rect(view.clues[6 + line]).midbottom == pygame.Rect(view.cells[line]).midtop
    assert hex_of("accent") in known.cell_colours(GIVEN_TWO)
    assert {hex_of("accent"), hex_of(styles.GIVEN_SHADED.stripe)} <= known.cell_colours(
        GIVEN_SHADED
    )


@pytest.mark.parametrize("key", ["key-1", "key-2", "key-0", "erase"])
@pytest.mark.parametrize("cell", [GIVEN_TWO, GIVEN_SHADED])
def test_a_given_refuses_every_key(known, key, cell):
    known.tap_cell(cell)
    known.tap(key)
    assert known.round.position.written == known.round.board.givens
    assert known.sounds[-1] == "refuse" and known.scene.motion.effects[cell].kind == "shake"


def test_the_clock_runs_through_sleep_and_past_an_hour(known):
    known.send(pygame.Event(pygame.WINDOWHIDDEN), pygame.Event(pygame.WINDOWFOCUSLOST))
    known.skip(59)
    assert "0:59" in known.text
    known.skip(11 * 3600 + 62)
    assert "11:02:01" in known.text


def test_the_clock_runs_under_the_menu_and_through_a_restart(known):
    known.put(0, 1)
    known.tap("menu")
    known.skip(100)
    known.tap("restart", "yes")
    assert known.written(0) == () and known.millis > 100_000
    known.tap("undo")
    assert known.written(0) == (1,)


@pytest.mark.parametrize("value", [SHADED, 1, 4])
def test_the_same_choice_again_clears_a_square(known, value):
    known.put(0, value)
    assert known.written(0) == (value,)
    known.tap(f"key-{value}")
    assert known.written(0) == ()


def test_another_choice_replaces_and_the_eraser_clears(known):
    known.put(0, 3, SHADED, 1)
    assert known.written(0) == (1,)
    known.tap("erase")
    assert known.written(0) == ()


def test_notes_mode_changes_the_pad_and_corner_notes_have_fixed_places(known):
    key = known.targets["key-1"].rect
    assert hex_of(styles.PAPER.face) in known.colours_in(key)
    known.use("pencil-corner")
    assert hex_of(styles.PAPER.face) not in known.colours_in(key)
    square = pygame.Rect(known.scene.field.view.cells[7])
    quarters = [
        pygame.Rect(square.left + x * square.w / 2, square.top + y * square.h / 2, 30, 30)
        for y in (0, 1)
        for x in (0, 1)
    ]
    for digit in (1, 2, 3, 4):
        known.put(7, digit)
        known.tap_cell(20)
        inked = [hex_of("corner") in known.colours_in(quarter) for quarter in quarters]
        assert inked == [n == digit for n in (1, 2, 3, 4)]
        known.put(7, digit)


def test_a_number_cleans_its_row_and_column_and_one_undo_brings_the_notes_back(known):
    known.tap("notes")
    for cell in (0, 2, 6, 7):
        known.put(cell, 1, 4)
    known.tap("notes")
    before = known.round.position
    known.put(0, 1)
    assert [known.notes(cell) for cell in (0, 2, 6, 7)] == [(), (4,), (4,), (1, 4)]
    after = known.round.position
    known.tap("undo")
    assert known.round.position == before
    known.tap("redo")
    assert known.round.position == after


def test_a_move_after_undo_drops_the_redo(known):
    known.put(0, 1)
    known.tap("undo")
    known.put(1, SHADED)
    assert not known.targets["redo"].enabled


def test_in_notes_mode_number_still_dots_and_shade_still_shades(known):
    known.tap("notes")
    known.put(0, UNSHADED)
    assert known.notes(0) == (UNSHADED,) and hex_of("pencil") in known.cell_colours(0)
    known.tap("key-0")
    assert known.notes(0) == () and known.written(0) == (SHADED,)


def test_a_clue_turns_green_only_once_all_between_is_filled(known):
    known.put(6, SHADED)
    known.put(8, SHADED)
    assert hex_of("right") not in known.clue_colours(ROW_2)
    known.put(7, 4)
    assert known.sounds[-1] == "satisfied"
    assert hex_of("right") in known.clue_colours(ROW_2)


def test_touching_shaded_squares_meet_a_zero_at_once(known):
    known.put(6, SHADED)
    known.put(12, SHADED)
    assert hex_of("right") in known.clue_colours(COLUMN_1)


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ({6: SHADED, 7: 2, 8: SHADED}, "its clue is 4"),
        ({6: SHADED, 7: 4, 8: SHADED, 11: SHADED}, "3 shaded"),
        ({6: SHADED, 7: 4, 8: SHADED, 9: 4}, "repeats 4"),
    ],
)
def test_a_broken_line_turns_red_over_green_and_the_card_says_why(known, entries, words):
    for cell, value in entries.items():
        known.put(cell, value)
    colours = known.clue_colours(ROW_2)
    assert hex_of("wrong") in colours and hex_of("right") not in colours
    assert hex_of(styles.WRONG_PAPER.face) in known.cell_colours(10)
    assert hex_of(styles.WRONG_PAPER.face) not in known.cell_colours(18)
    assert "Row 2" in known.text and words in known.text


def test_touching_a_clue_reads_it_out_for_free(known):
    known.tap_at(known.scene.field.view.clues[COLUMN_1 + 2].center)
    assert "2+4" in known.text and "1+2+3" in known.text and "outside" in known.text
    assert known.live.hints == 0


def test_the_round_ends_by_itself_on_the_last_right_entry(known):
    known.solve(leave=1)
    ((cell, value),) = known.missing()
    known.put(cell, value % 4 + 1)
    known.wait(3)
    assert known.at == "Play" and not known.round.finished
    known.put(cell, value)
    millis = known.millis
    known.press("backspace", "z")
    known.wait(2.9)
    assert known.at == "Solved" and known.scene.result.millis == millis


@pytest.mark.parametrize("name", ["restart", "new"])
def test_no_doubled_tap_restarts_or_gives_up(known, name):
    known.put(0, 1)
    round_ = known.round
    known.tap("menu", name)
    known.wait(0.1)
    known.hit(known._last_tap[0])
    assert known.at == "Question"
    known.press("enter", "esc")
    assert known.round is round_ and known.written(0) == (1,)


def test_a_new_board_keeps_its_kind_and_gives_up_the_old_round(launch):
    game = launch(kind=BoardKind("doppelblock", 5, "easy"))
    game.tap("start")
    first = game.round
    game.tap("menu", "new", "yes")
    assert game.round.board != first.board and game.scene.table[:3] == ("doppelblock", 5, "easy")
    assert game.unfinished == []
    game.tap("start")
    assert game.unfinished == [game.live]


def test_waiting_for_a_board_shows_progress_stays_alive_and_can_be_left(launch):
    game = launch()
    game.runner.stalled = True
    game.tap("play")
    frames = game.app.frames
    game.wait(2)
    assert "Attempt 7" in game.text and game.app.frames > frames + 8
    job = game.scene._job
    while isinstance(job, Chained):
        job = job.current
    game.tap("back")
    assert game.at == "Title" and job.cancelled


def test_keys_typed_while_a_board_is_made_are_not_lost(launch):
    game = launch()
    game.ctx.player.stop_offering_lesson("doppelblock")
    game.tap("settings", "back")
    game.runner.stalled = True
    game.press("enter", "enter", "down", "right")
    game.runner.stalled = False
    game.wait(0.2)
    assert game.round.started and game.scene.entry.cursor == 7


def test_a_thinking_player_costs_one_frame_a_second(known):
    frames = known.app.frames
    known.wait(10, pace=1 / 60)
    assert known.app.frames - frames == 10


def test_with_motion_and_sound_off_nothing_moves_or_sounds(known):
    known.tap("menu", "settings", "motion", "sound", "back", "back")
    known.sounds.clear()
    known.put(6, SHADED)
    known.put(12, SHADED)
    assert not known.scene.motion.effects and not known.sounds


def test_animations_end_within_a_quarter_of_a_second(launch):
    game = launch(board=deal_of(KNOWN))
    for act in (lambda: game.tap("start"), lambda: [game.put(c, SHADED) for c in (6, 12)]):
        act()
        assert game.scene.motion.effects
        game.wait(0.25, pace=1 / 60)
        assert not game.scene.motion.effects


def test_number_first_writes_the_armed_key_on_each_tapped_square(known):
    known.tap("menu", "settings", "number_first", "back", "back", "key-4")
    assert not known.round.moves and known.targets["key-4"].chosen
    known.tap_cell(2)
    known.tap_cell(7)
    assert known.written(2) == known.written(7) == (4,)
    known.tap("erase")
    known.tap_cell(2)
    assert known.written(2) == ()


def test_left_handed_puts_the_pad_on_the_left(known):
    assert known.targets["key-1"].rect.left > known.targets["board"].rect.right
    known.tap("menu", "settings", "left_handed", "back", "back")
    assert known.targets["key-4"].rect.right < known.targets["board"].rect.left
    known.put(0, 1)
    assert known.written(0) == (1,)


def test_a_hidden_clock_still_counts(known):
    known.tap("menu", "settings", "hide_clock", "back", "back")
    known.skip(75)
    assert "1:1" not in known.text
    known.finish()
    assert "1:1" in known.text


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_repainting_only_what_changed_gives_the_same_picture(started, size):
    game = started(window=size, paints=True)
    for cell, value in game.missing()[:12]:
        game.put(cell, value)
        patched = pygame.image.tobytes(game.picture, "RGB")
        game.picture.fill("red")
        game.send(pygame.Event(pygame.WINDOWEXPOSED), seconds=0)
        assert pygame.image.tobytes(game.picture, "RGB") == patched


def test_the_loop_dozes_only_at_rest_and_still_steps_for_the_clock(known):
    known.put(0, 1)
    assert not known.app.nap(known.now.steady + 0.03)
    known.wait(3)
    known.app.rehearse()
    assert not known.app.nap(known.now.steady + 0.03)
    while known.app.rehearse():
        pass
    assert known.app.nap(known.now.steady + 0.03)
    assert not known.app.nap(known.now.steady + 0.1)
