"""Setting a board by touch and by keyboard, and passing it on."""

import json

import pygame
import pytest

from game.engine.marks import SHADED_BIT, UNSHADED_BIT
from game.puzzles.reading import read_boards
from game.ui.scenes.create.markup import rect_of
from tests.cli.test_print import pages_of, scanned
from tests.tools.driver import hex_of
from tests.tools.legs import SETTER_BOARDS
from tests.ui.boards import CIRCLES, KNOWN, KNOWN_JSON, deal_of
from tests.ui.test_layout import SMALL, faults_on

BOARD = deal_of(KNOWN).board


@pytest.fixture
def editor(launch):
    game = launch()
    game.tap("create", "empty")
    return game


def board(game):
    return game.scene.editing.board


def touch(game, place, is_slot=False):
    spot = next(one for one in game.scene.editing.spots() if one == (place, is_slot))
    game.tap_at(rect_of(game.scene.view, spot).center)


def editing(launch, text, **options):
    game = launch(**options)
    game.tap("create")
    game.drop(text)
    game.wait(1)
    return game


def test_a_newspapers_board_takes_one_tap_a_clue_and_plays(editor):
    editor.tap(*(f"clue-{clue}" for clue in KNOWN_JSON["cols"] + KNOWN_JSON["rows"]))
    for cell, mask in enumerate(BOARD.givens):
        if mask:
            touch(editor, cell)
            editor.tap(f"key-{mask.bit_length() - 1}")
    editor.wait(1)
    assert board(editor) == BOARD and "One solution" in editor.text and "can go" in editor.text
    assert f"effort {deal_of(KNOWN).effort}" in editor.text
    editor.tap("play", "start")
    assert editor.round.deal == deal_of(KNOWN)


def test_a_keyboard_types_clues_of_two_digits_and_goes_round_the_corner(editor):
    editor.press("1", "0", "1", "5", "1", "space", "0", "x", "7", "backspace", "3")
    assert board(editor).cols == (10, 1, 5, 1, 0, None) and board(editor).rows[:2] == (3, None)
    editor.press("up", "up", "down", "2", "right", "x", "right", "9")
    assert board(editor).givens[:3] == (1 << 2, SHADED_BIT, 0)


def test_circles_and_givens_of_four_by_four(launch):
    game = launch()
    game.runner.stalled = True  # a verdict on so sparse a board takes seconds
    game.tap("create", "puzzle-four-by-four", "empty")
    touch(game, 30, True)
    game.tap("clue-7", "clue-5", "clue-?", "clue-?", "clue-1", "clue-7", "erase", "layer")
    touch(game, 80)
    game.tap("key-4", "key-0", "key-10", "key-6")
    assert board(game).circles == ((30, "5?"),) and board(game).givens[80] == 1 << 6 | UNSHADED_BIT


def test_suggest_makes_it_unique_a_clash_is_shown_and_undo_goes_back(launch):
    game = editing(launch, SETTER_BOARDS["doppelblock"])
    loose = board(game)
    assert "4 split squares" in game.text and not game.targets["play"].enabled
    game.tap("suggest")
    game.wait(1)
    assert "One solution" in game.text
    game.tap("clue-9")
    game.wait(1)
    assert "No solution" in game.text and "in brackets" in game.text
    game.tap("undo", "undo")
    assert board(game) == loose
    game.tap("redo")
    game.wait(1)
    assert "One solution" in game.text


def test_no_edit_waits_for_the_verdict_and_no_old_verdict_is_shown(launch):
    game = editing(launch, KNOWN)
    game.runner.stalled = True
    game.tap("clue-10", "clue-10", "clue-10")
    game.wait(2)
    assert board(game).cols[:3] == (10, 10, 10) and not game.targets["play"].enabled
    assert "Checking" in game.text
    game.runner.stalled = False
    game.wait(1)
    assert "No solution" in game.text


def test_a_draft_is_kept_with_its_title_until_it_is_deleted(editor, launch):
    editor.tap("clue-3", "title")
    editor.type("For class 7b, <Monday>")
    editor.tap("save", "back", "empty", "back")
    game = launch()
    game.tap("create", "drafts")
    assert "<Monday>" in game.text and "draft-1" not in game.targets
    game.tap("draft-0")
    assert board(game).cols[0] == 3
    game.tap("back", "clear", "draft-0", "yes")
    game = launch()
    game.tap("create")
    assert not game.targets["drafts"].enabled


@pytest.mark.parametrize("tool", ["penpa", "sudokupad"])
def test_the_byline_goes_through_a_round_and_a_restart_to_another_tool(launch, tool):
    game = editing(launch, json.dumps(KNOWN_JSON | {"title": "Monday", "author": "Ada"}))
    game.tap("play", "start")
    game = launch()
    assert "MONDAY" in game.text
    game.tap("menu", "share", tool)
    (read,) = read_boards(pygame.scrap.get_text())
    assert (read.board, read.byline) == (BOARD, ("Monday", "Ada"))


def test_the_print_keys_leave_pdfs_in_downloads(launch, tmp_path):
    game = editing(launch, CIRCLES)
    game.tap("print", "make")
    game.settle()
    assert "four-by-four-2026-03-18-1.pdf" in game.text
    ((_, _, picture),) = pages_of(tmp_path / "four-by-four-2026-03-18-1.pdf")
    assert scanned(picture) == {CIRCLES}
    game.tap("back", "back", "puzzle-doppelblock", "size-5")
    game.tap("booklet", "count-6", "per_page-6", "paper-letter", "make")
    game.settle()
    boards, _solutions = pages_of(tmp_path / "doppelblock-2026-03-18-1.pdf")
    assert boards[0] == (612, 792) and len(scanned(boards[2])) == 6


@pytest.mark.parametrize("window", SMALL, ids=str)
@pytest.mark.parametrize("size", [4, 7, 9])
def test_every_clue_can_be_reached_at_every_size(launch, window, size):
    game, found = launch(window=window), set()
    game.runner.stalled = True
    game.tap("create", f"size-{size}", "empty")
    for _page in range(4):
        assert list(faults_on(game, window)) == []
        found |= {int(name[5:]) for name in game.targets if name.startswith("clue-")}
        game.tap(*["more-keys"] * ("more-keys" in game.targets))
    assert found == set(range(sum(range(size - 1)) + 1))


def test_a_kiosk_has_none_of_it(launch):
    game = launch(kiosk=True)
    game.tap("wake")
    assert "classic" in game.targets and "create" not in game.targets
    game.tap("play")
    game.settle()
    game.tap("menu")
    assert game.at == "Menu" and "share" not in game.targets


def test_a_clue_too_many_overwrites_nothing_and_a_round_leads_back_to_its_draft(editor):
    editor.tap(*(f"clue-{clue}" for clue in KNOWN_JSON["cols"] + KNOWN_JSON["rows"]), "clue-2")
    assert board(editor).rows == BOARD.rows
    editor.wait(1)
    if "suggest" in editor.targets:
        editor.tap("suggest")
        editor.wait(1)
    draft = editor.scene.draft
    editor.tap("play", "start", "menu", "share", "edit")
    editor.settle()
    assert editor.scene.draft == draft


@pytest.mark.parametrize("between", ["space", "enter"])
def test_clues_typed_with_spaces_between_them_fill_one_place_each(editor, between):
    for clue in ("5", "1", "10", "x", "0", "1", "7"):
        editor.press(*clue, between)
    assert board(editor).cols == (5, 1, 10, None, 0, 1)
    assert board(editor).rows[:2] == (7, None)


def test_a_space_ends_a_circle(launch):
    game = launch()
    game.runner.stalled = True
    game.tap("create", "puzzle-four-by-four", "empty")
    game.press("1", "2", "space", "space", "3")
    assert board(game).circles == ((0, "12"), (2, "3"))


@pytest.mark.parametrize("in_a_browser", [False, True])
def test_a_test_play_has_the_title_that_the_draft_has_now(launch, in_a_browser):
    game = editing(launch, json.dumps(KNOWN_JSON | {"title": "Monday"}), rejoins=in_a_browser)
    game.tap("play", "start")
    game.put(0, 1)
    game.tap("menu", "origin", "title")
    game.type("Tuesday")
    game.tap("save")
    game.wait(1)
    assert "Tuesday" in game.text
    game.tap("play")
    assert "TUESDAY" in game.text and game.round.deal.byline.title == "Tuesday"


def test_every_stage_of_a_test_play_leads_back_to_its_draft(launch):
    game = editing(launch, KNOWN)
    draft = game.scene.draft

    def is_back_and_plays_again():
        game.wait(1)
        assert game.scene.draft == draft
        game.tap("play")

    game.tap("play", "origin")
    is_back_and_plays_again()
    game.press("esc")
    is_back_and_plays_again()
    game.tap("start")
    game.put(0, 1)
    game = launch()
    game.tap("menu", "origin")
    is_back_and_plays_again()
    assert game.written(0) == (1,) and len(game.unfinished) == 1
    game.finish()
    game.tap("again")
    assert game.scene.draft == draft


def test_a_test_play_of_a_deleted_draft_leads_to_create(launch):
    game = editing(launch, KNOWN)
    game.tap("play", "start")
    game.put(0, 1)
    game.tap("menu", "home", "create", "drafts", "clear", "draft-0", "yes", "back", "back")
    game.tap("continue", "menu", "origin")
    assert game.at == "Create"


def test_create_still_has_what_was_chosen_after_the_editor(launch):
    game = launch()
    game.runner.stalled = True
    game.tap("create", "size-9", "empty", "back")
    assert game.targets["size-9"].on
    game.tap("puzzle-four-by-four", "level-hard", "empty", "back")
    assert game.targets["puzzle-four-by-four"].on and game.targets["level-hard"].on
    game.tap("back", "create")
    assert game.targets["puzzle-four-by-four"].on


@pytest.mark.parametrize("text", [KNOWN, CIRCLES], ids=["doppelblock", "four-by-four"])
def test_the_editor_labels_its_rows_and_columns(launch, text):
    game = editing(launch, text)
    bounds = game.scene.view.bounds
    beside = pygame.Rect(bounds.right, bounds.top, 14, bounds.height)
    below = pygame.Rect(bounds.left, bounds.bottom, bounds.width, 16)
    assert hex_of("muted") in game.colours_in(beside) & game.colours_in(below)


def test_the_printing_screen_makes_a_worksheet_and_its_answers(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_PAPER", "en_US.UTF-8")
    game = launch()
    game.tap("create", "size-4", "booklet", "count-4", "title")
    game.type("Class 7b")
    game.tap("save", "name_line", "par", "solutions-apart", "make")
    game.settle()
    assert "doppelblock-2026-03-18-answers-1.pdf" in game.text
    ((size, text, picture),) = pages_of(tmp_path / "doppelblock-2026-03-18-1.pdf")
    assert size == (612, 792) and len(scanned(picture)) == 4
    assert "Class 7b" in text and "Name" in text and "Par " not in text
    ((_size, text, _picture),) = pages_of(tmp_path / "doppelblock-2026-03-18-answers-1.pdf")
    assert "Class 7b" in text and "SOLUTIONS" in text


def test_the_paper_follows_the_systems_languages_until_one_is_chosen(launch, monkeypatch):
    monkeypatch.setenv("LANG", "C")
    monkeypatch.setenv("LANGUAGE", "en:en_CA")
    game = launch()
    game.tap("create", "booklet")
    assert game.targets["paper-letter"].on
    game.tap("paper-a4")
    game = launch()
    game.tap("create", "booklet")
    assert game.targets["paper-a4"].on
