"""Selecting many squares, the kinds of note, colours, the bookmark and combinations."""

import pygame
import pytest

from game.engine.marks import DIGITS, SHADED, UNSHADED, values_in
from game.ui.toolkit import styles
from tests.doppelblock import oracle
from tests.doppelblock.boards import dealt
from tests.tools.driver import hex_of
from tests.ui.boards import CIRCLES, KNOWN, deal_of


def empty_row(game):
    size, written = game.round.board.shape.size, game.round.position.written
    rows = (
        [c for c in range(first, first + size) if not written[c]]
        for first in range(0, size**2, size)
    )
    return max(rows, key=len)


def test_a_stranger_sees_no_more_than_the_pad_and_five_keys(known):
    keys = {name for name in known.targets if not name.startswith("key-")}
    assert keys == {"board", "erase", "notes", "undo", "redo", "hint", "tools", "card", "menu"}


def test_six_touches_mark_a_whole_line_and_each_key_is_one_undo(known):
    row = empty_row(known)
    known.drag(row[0], row[-1])
    known.tap("notes", "key-1", "key-2", "key-3", "key-4")
    assert {known.notes(cell) for cell in row} == {(1, 2, 3, 4)}
    known.tap("undo")
    assert {known.notes(cell) for cell in row} == {(1, 2, 3)}
    assert f"{row[-1] - row[0] + 1} selected" in known.text
    known.tap("selected", "key-4")
    assert [cell for cell in row if 4 in known.notes(cell)] == row[-1:]


def test_select_many_adds_and_takes_out_and_stops_a_drag_from_shading(sudoku):
    a, b, c, d = empty_row(sudoku)[:4]
    sudoku.use("many")
    for cell in (a, b, c, b):
        sudoku.tap_cell(cell)
    assert sudoku.scene.entry.selection.cells == {a, c}
    sudoku.drag(c, d)
    assert not sudoku.round.moves and {a, c, d} <= sudoku.scene.entry.selection.cells
    sudoku.use("many")
    sudoku.drag(c, d)
    assert sudoku.written(c) == sudoku.written(d) == (SHADED,)


def test_shift_widens_the_selection_and_shift_or_control_writes_a_note(known):
    first, second = empty_row(known)[:2]
    known.tap_cell(first)
    known.press(*["right"] * (second - first), mod=pygame.KMOD_LSHIFT)
    known.key(pygame.K_1, pygame.KSCAN_1, "!", pygame.KMOD_LSHIFT)
    known.press("2", mod=pygame.KMOD_LCTRL)
    assert known.notes(first) == known.notes(second) == (1, 2) and not known.scene.entry.notes_on
    known.press("left", "right")
    known.key(pygame.K_QUOTEDBL, pygame.KSCAN_3, "3", pygame.KMOD_LSHIFT)  # French
    assert (known.written(first), known.written(second)) == ((), (3,))


def test_the_dot_takes_one_tap(known):
    cell = empty_row(known)[0]
    known.put(cell, UNSHADED)
    assert known.notes(cell) == (UNSHADED,)
    known.tap(f"key-{UNSHADED}")
    assert known.notes(cell) == ()


@pytest.mark.parametrize("window", [(800, 480), (480, 320), (320, 480)], ids=str)
@pytest.mark.parametrize("link", [KNOWN, CIRCLES])
def test_all_of_it_is_undone_saved_and_replayed(started, launch, link, window):
    game = started(link, window=window)
    a = empty_row(game)[0]
    states = [game.round.position]
    for tool, digit in (("pencil-note", 1), ("pencil-corner", 2), ("pencil-cross", 3)):
        game.use(tool)
        game.put(a, digit)
        states.append(game.round.position)
    assert [values_in(masks[a]) for masks in states[-1].pencilled.values()] == [(1,), (2,), (3,)]
    for tool in ("colour-3", "auto-notes", "bookmark"):
        game.use(tool)
        states.append(game.round.position)
    assert len(set(states)) == 7 and hex_of(styles.TINTS[2].face) in game.cell_colours(a)
    game = launch(window=window)
    for state in states[::-1]:
        assert game.round.position == state
        game.tap("undo")
    game.finish()
    game.tap("details", "review")
    for _ in states[1:]:
        game.tap("later")
    assert hex_of(styles.TINTS[2].face) in game.colours_in((0, 0, *window))


def test_auto_notes_leave_out_what_is_in_sight_and_spare_the_players_own(known):
    own, crossed, *others = empty_row(known)
    known.use("pencil-note")
    known.put(own, 4)
    known.use("pencil-cross")
    known.put(crossed, 1)
    known.use("auto-notes")
    assert known.notes(own) == (4,) and 1 not in known.notes(crossed)
    for cell in (c for c in range(36) if c not in (own, crossed)):
        lines = [c for c in range(36) if c // 6 == cell // 6 or c % 6 == cell % 6]
        seen = {value for other in lines for value in known.written(other)}
        assert set(known.notes(cell)) == (set() if known.written(cell) else {1, 2, 3, 4} - seen)
    assert others


def test_a_digit_cleans_up_every_kind_of_note_and_a_slip_brings_them_back(known):
    a, b, c, *_ = empty_row(known)
    for tool, cell in (("pencil-corner", a), ("pencil-cross", b)):
        known.use(tool)
        known.put(cell, 2)
    before = known.round.position
    known.tap("notes")
    known.put(c, 2)
    assert not any(map(any, known.round.position.pencilled.values()))
    known.tap("erase")
    assert known.round.position == before


def test_the_bookmark_marks_what_follows_and_going_back_can_be_undone(known):
    first, *later = known.missing()[:3]
    known.put(*first)
    known.use("bookmark")
    marked = known.round.position
    for mark in later:
        known.put(*mark)
    tried = known.round.position
    told = [node.label for node in known.app.outline() if node.id.startswith("square-")]
    assert sum("after the bookmark" in str(label) for label in told) == 2
    known.use("return")
    assert known.round.position == marked and not known.targets["return"].enabled
    known.tap("undo")
    assert known.round.position == tried


def test_the_pad_shows_a_digit_that_is_used_up(known):
    for cell, value in known.missing():
        if value == 2:
            assert known.targets["key-2"].style is styles.PAPER
            known.put(cell, value)
    assert known.targets["key-2"].style is styles.DISABLED


def test_combinations_know_the_line_and_are_struck_out(known):
    board = known.round.board
    known.use("combinations")
    for cell, value in known.missing()[::3]:
        known.put(cell, value)
    ruled_out = 0
    for cell in range(0, 36, 7):
        known.tap_cell(cell)
        for index in (cell // 6, 6 + cell % 6):
            clue, cells = oracle.clued_lines(board)[index]
            held = oracle.plain(known.round.position.written[c] for c in cells)
            places = {}
            for line in oracle.legal_lines(6, clue):
                first, last = (at for at, value in enumerate(line) if not value)
                found = places.setdefault(sum(1 << n for n in line[first + 1 : last]), set())
                if all(one in (None, value) for one, value in zip(held, line, strict=True)):
                    found.add(first)
            for numbers, found in places.items():
                said = str(known.targets[f"sum-{index}-{numbers}"].name)
                assert (f"{len(found)} place" if found else "in the way") in said
                ruled_out += not found
    known.tap(name := f"sum-{index}-{numbers}")
    assert ruled_out and "Struck out by you" in known.text
    known.tap("undo")
    assert not known.targets[name].on


@pytest.mark.parametrize("link", [CIRCLES, "doppelblock"])
@pytest.mark.parametrize("pencil", ["note", "corner", "cross"])
def test_every_digit_shows_as_every_kind_of_note_on_the_largest_boards(launch, link, pencil):
    deal = deal_of(link) if link == CIRCLES else dealt(8, "easy", 0)
    game = launch(board=deal)
    game.tap("start")
    game.settle()
    game.wait(2)
    game.tap_at(game.centre(cell := empty_row(game)[0]))
    game.use(f"pencil-{pencil}")
    looks = set()
    for digit in (digits := values_in(deal.board.shape.values & DIGITS)):
        game.press(str(digit))
        game.wait(1)
        square = game.picture.subsurface(game.scene.field.view.cells[cell])
        looks.add(pygame.image.tobytes(square, "RGB"))
    assert len(looks) == len(digits)


def test_the_tools_key_takes_a_keyboard_into_the_pencil_case_and_back(known):
    known.tap_at(known.centre(cell := empty_row(known)[0]))
    known.press("t", "right", "enter", "3")
    assert values_in(known.round.position.corners[cell]) == (3,)
    known.press("t", "right")
    assert not known.scene.pencil_case.open and known.scene.entry.cursor == cell + 1


def test_number_first_writes_into_the_squares_that_select_many_has_gathered(known):
    a, b, c = empty_row(known)[:3]
    known.ctx.player.change(number_first=True)
    known.tap("key-1")
    known.use("many")
    known.tap_cell(a)
    known.tap_cell(b)
    assert not known.round.moves
    known.tap("notes", "key-2")
    assert known.notes(a) == known.notes(b) == (2,)
    known.use("many")
    known.tap("key-3")
    known.tap_cell(c)
    assert (known.notes(b), known.notes(c)) == ((2,), (3,))
