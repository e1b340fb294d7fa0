"""What Four By Four adds to a round."""

import pygame

from game.engine.marks import SHADED, UNSHADED
from game.ui.boards.look import Look
from game.ui.toolkit import styles
from tests.tools.driver import hex_of
from tests.ui.boards import CIRCLES


def test_a_digit_and_shading_are_separate(sudoku):
    sudoku.put(10, 6, SHADED)
    assert sudoku.written(10) == (SHADED, 6)
    sudoku.tap(f"key-{UNSHADED}")
    assert sudoku.written(10) == (6, UNSHADED)
    sudoku.tap(f"key-{UNSHADED}")
    assert sudoku.written(10) == (6,)
    sudoku.press("c", "7")
    assert sudoku.written(10) == (7, UNSHADED)
    sudoku.press("space")
    assert sudoku.written(10) == (SHADED, 7)
    sudoku.press("backspace")
    assert sudoku.written(10) == (SHADED,)
    sudoku.press("backspace")
    assert sudoku.written(10) == ()


def test_notes_are_cleaned_in_row_column_and_box_and_outlast_shading(sudoku):
    sudoku.tap("notes")
    for cell in (8, 72, 20, 40):
        sudoku.put(cell, 9)
    sudoku.put(40, SHADED)
    sudoku.tap("notes")
    sudoku.put(0, 9)
    assert [sudoku.notes(cell) for cell in (8, 72, 20, 40)] == [(), (), (), (9,)]
    assert sudoku.written(40) == (SHADED,)


def test_a_drag_paints_every_square_it_crosses_and_one_undo_takes_it_back(sudoku):
    sudoku.put(0, 9)
    sudoku.drag(75, 76, 78)
    assert [sudoku.written(cell) for cell in range(74, 80)] == [(), *[(SHADED,)] * 4, ()]
    sudoku.tap("undo")
    assert sum(sudoku.round.position.written) == 1 << 9


def test_a_drag_from_an_unshaded_square_unshades_and_spares_the_shaded(sudoku):
    sudoku.put(3, SHADED)
    sudoku.put(0, UNSHADED)
    sudoku.drag(0, 4)
    assert [sudoku.written(cell)[0] for cell in range(5)] == [*[UNSHADED] * 3, SHADED, UNSHADED]


def test_neither_a_trembling_tap_nor_a_shifting_palm_paints(sudoku):
    x, y = pygame.Rect(sudoku.scene.field.view.cells[0]).midright
    sudoku.send(sudoku.finger(pygame.FINGERDOWN, (x - 3, y)))
    sudoku.send(sudoku.finger(pygame.FINGERMOTION, (x + 6, y)))
    sudoku.wait(3)
    sudoku.send(sudoku.finger(pygame.FINGERMOTION, (x + 150, y)))
    sudoku.send(sudoku.finger(pygame.FINGERUP, (x + 150, y)))
    assert not sudoku.round.moves


def test_equal_digits_light_up(sudoku):
    for cell, digit in ((80, 9), (8, 7), (0, 9)):
        sudoku.put(cell, digit)
    assert hex_of(styles.ONE.edge) in sudoku.cell_colours(80)
    assert hex_of(styles.ONE.edge) not in sudoku.cell_colours(8)


def test_the_pad_shows_a_digit_that_is_used_up(sudoku):
    for cell in [cell for cell, value in sudoku.missing() if value == 5]:
        assert sudoku.targets["key-5"].style == styles.PAPER
        sudoku.put(cell, 5)
    assert sudoku.targets["key-5"].style == styles.DISABLED


def test_the_selected_squares_circles_are_read_out(sudoku):
    sudoku.tap_cell(1)
    assert "holds the digit 6" in sudoku.text


def test_the_card_cycles_through_circles_that_do_not_all_fit(started):
    game = started(CIRCLES, window=(480, 320))
    game.tap_cell(13)
    readings = set()
    for _ in game.scene.entry.clues_here:
        readings.add(game.text)
        game.tap("card")
    assert len(readings) == len(game.scene.entry.clues_here) == 3


def test_a_met_circle_steps_back_to_a_tick_and_a_tap_shows_it_again(sudoku):
    def is_spelled_out():
        return hex_of("shine") in sudoku.clue_colours(0)

    assert is_spelled_out() and hex_of("right") not in sudoku.clue_colours(0)
    sudoku.put(10, 6, SHADED)
    assert not is_spelled_out() and hex_of("right") in sudoku.clue_colours(0)
    sudoku.tap_at(sudoku.scene.field.view.clues[0].center)
    assert is_spelled_out()


def is_purple_between(game, one, other):
    """Just within the first square, in the middle of its border with the other."""
    game.wait(0.5)
    (x, y), (to_x, to_y) = game.centre(one), game.centre(other)
    spot = round(x + (to_x - x) * 0.47), round(y + (to_y - y) * 0.47)
    red, _green, blue, _alpha = game.picture.get_at(spot)
    return blue > 2 * red


def test_shaded_squares_join_and_part_again(sudoku):
    sudoku.put(76, SHADED)
    sudoku.put(77, SHADED)
    sudoku.tap_cell(0)
    assert is_purple_between(sudoku, 76, 77)
    assert not is_purple_between(sudoku, 76, 75)
    sudoku.tap("undo")
    assert not is_purple_between(sudoku, 76, 77)


def shapes_of(game, cell):
    view = game.scene.field.view
    look = Look(game.round.position.written, review=game.round.review)
    return {quarter.sprite for quarter in view.tile(cell, look, wrong=False).outline}


def test_a_piece_that_is_too_large_is_torn_all_round(sudoku):
    sudoku.drag(72, 75)
    assert shapes_of(sudoku, 72) == {"corner", "side"}
    sudoku.put(76, SHADED)
    assert shapes_of(sudoku, 72) == {"torn-corner", "torn-side"}
    assert hex_of(styles.WRONG_PIECE.face) in sudoku.cell_colours(72)


def test_pieces_that_touch_grow_spikes_but_not_while_they_might_still_join(sudoku):
    sudoku.put(75, SHADED)
    sudoku.put(67, SHADED)
    assert "spike" not in shapes_of(sudoku, 75)
    sudoku.drag(72, 74)
    assert "spike" in shapes_of(sudoku, 75) & shapes_of(sudoku, 67)


def test_a_piece_snaps_together_at_its_fourth_square(sudoku):
    def snapping():
        return {key for key, effect in sudoku.scene.motion.effects.items() if effect.kind == "snap"}

    sudoku.drag(72, 74)
    assert not snapping()
    sudoku.put(75, SHADED)
    assert snapping() == {72, 73, 74, 75}


def test_no_highlight_changes_what_a_square_seems_to_be(sudoku):
    sudoku.put(79, 3, UNSHADED)
    sudoku.put(72, 3, SHADED)
    sudoku.tap_cell(76)
    assert sudoku.round.review.faults
    assert hex_of(styles.UNSHADED.face) in sudoku.cell_colours(79)
    assert hex_of(styles.PIECE.face) in sudoku.cell_colours(72)
    assert sudoku.cell_colours(75) == {hex_of(styles.PAPER.face)}


def test_close_digits_are_red_only_once_both_are_marked_unshaded(sudoku):
    sudoku.put(79, 3, UNSHADED)
    sudoku.put(80, 4)
    assert hex_of(styles.DANGER.face) not in sudoku.cell_colours(80)
    sudoku.tap(f"key-{UNSHADED}")
    assert hex_of(styles.DANGER.face) in sudoku.cell_colours(80)
    assert "differ by 1" in sudoku.text


def test_close_digits_beside_a_whole_tetromino_are_red_with_no_unshaded_mark(sudoku):
    for cell in (10, 18, 19):
        sudoku.put(cell, SHADED)
    sudoku.put(0, 9)
    sudoku.put(1, 8)
    assert not sudoku.round.review.faults
    sudoku.put(27, SHADED)
    assert "differ by 1" in sudoku.text


def test_a_fault_elsewhere_does_not_stop_circles_being_read(sudoku):
    sudoku.put(79, 3)
    sudoku.put(80, 3)
    assert "second 3" in sudoku.text
    sudoku.tap_cell(1)
    assert "holds the digit 6" in sudoku.text
    sudoku.tap_cell(79)
    assert "second 3" in sudoku.text


def test_digits_then_shading_finish_it_with_no_unshaded_mark(sudoku):
    for cell, value in sudoku.missing():
        if value != SHADED:
            sudoku.put(cell, value)
    assert "shad" in sudoku.text.partition("NEARLY THERE")[2].lower()
    sudoku.finish()
    sudoku.open_details()
    assert "173946285 716284539" in sudoku.text
    sudoku.tap("back", "name", "save")
    assert [score.table.puzzle for score in sudoku.scores()] == ["four-by-four"]
    sudoku.tap("again")
    assert sudoku.round.board.puzzle == "four-by-four"
