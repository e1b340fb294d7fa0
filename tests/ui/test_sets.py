"""Opening, playing, making and passing on a set."""

import json
from dataclasses import replace

import pygame
import pytest
import zxingcpp
from PIL import Image, ImageFilter

from game.config import Config
from game.engine.board import Byline
from game.engine.dealing import BoardKind
from game.jobs.tasks import LONGEST_CODE, make_boards
from game.puzzles import set_link
from game.puzzles.board_set import BoardSet
from game.puzzles.reading import read_boards
from tests.cli.test_print import pages_of
from tests.tools.desk import SMALL, made
from tests.tools.legs import SETTER_BOARDS
from tests.ui.boards import CIRCLES, KNOWN, KNOWN_JSON, deal_of
from tests.ui.test_layout import faults_on
from tests.ui.test_outside_boards import paste

TITLE = "Class {7b} <i>100%"
DEALS = make_boards(SMALL, "a set", 3)
DEALS[1] = DEALS[1]._replace(byline=Byline("Corner shop"))
LINK = set_link.write(TITLE, DEALS)
SITE = "https://example.org/doppelblock/"


@pytest.fixture
def opened(launch):
    game = launch()
    paste(game, LINK)
    return game


@pytest.fixture
def maker(launch):
    game = launch()
    game.tap("create", "sets", "new")
    return game


def said(game, tile):
    return str(game.targets[tile].name)


def links_in(board_set):
    return [board.link for board in board_set.boards]


def test_a_link_opens_on_its_title_and_a_tile_for_each_board(opened):
    assert TITLE in opened.text and "0 of 3 solved" in opened.text
    assert said(opened, "board-0") == "Board 1, 4×4 · Easy, Next"
    assert said(opened, "board-1") == "Corner shop, 4×4 · Easy"


def test_next_leads_through_the_boards_in_order_and_back_to_the_set(opened):
    opened.tap("play")
    for number, deal in enumerate(DEALS, 1):
        assert opened.round.board == deal.board and f"{number} OF 3" in opened.text
        opened.tap("start")
        opened.finish()
        opened.tap("again")
    opened.settle()
    assert "Set complete!" in opened.text and said(opened, "board-2").endswith("Gold")


def test_a_keyboard_plays_on_from_the_hall_of_fame(opened):
    opened.press("enter", "enter")
    opened.solve_by_keyboard()
    opened.wait(2)
    opened.type("Ann")
    opened.press("enter")
    opened.settle()
    assert opened.at == "Hall" and "Next" in opened.text
    opened.press("enter")
    assert opened.round.board == DEALS[1].board


def test_a_gamepad_reaches_every_key_of_a_set(opened):
    reached = set()
    for start in opened.targets:
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            opened.scene.controls.focus = start
            opened.stick(*step)
            reached |= {opened.scene.controls.focus} - {start}
    assert reached == set(opened.targets)


def test_after_a_relaunch_the_round_goes_on_and_the_set_is_found_again(opened, launch):
    opened.tap("play", "start")
    opened.finish()
    opened.tap("again", "start")
    opened.solve(leave=1)
    game = launch()
    game.tap("menu", "origin")
    game.settle()
    assert "1 of 3 solved" in game.text
    game.tap("play")
    assert len(game.missing()) == 1 and len(game.unfinished) == 1
    game.finish()
    game = launch()
    game.settle()
    game.tap("again")
    assert game.round.board == DEALS[2].board
    game.tap("origin", "back", "create", "sets")
    game.settle()
    assert TITLE in game.text and "2 of 3 solved" in game.text
    game.tap("set-0")
    assert said(game, "board-2").endswith("Next")


def test_a_set_is_listed_once_until_it_is_deleted(opened):
    opened.tap("back", "create")
    paste(opened, LINK)
    assert opened.at == "Set"
    opened.tap("back", "create", "sets")
    assert "set-1" not in opened.targets
    opened.tap("clear", "set-0", "yes")
    assert "set-0" not in opened.targets and "new" in opened.targets


def test_a_set_whose_stored_boards_make_no_sense_says_so(launch):
    game = launch()
    spoilt = replace(BoardSet().adding(DEALS).boards[0], solution=(1, 2))
    game.core.sets.keep(BoardSet("Spoilt", (spoilt,)), game.now)
    game.tap("create", "sets", "set-0")
    assert "This set is damaged" in game.text


def test_a_long_set_opens_on_the_page_of_its_next_board(launch):
    board_set = BoardSet().adding(made(make_boards, SMALL, "long", 12))
    game = launch(board_set=board_set)
    game.tap("play")
    for _board in range(8):
        game.tap("start")
        game.finish()
        game.tap("again")
    game = launch(board_set=board_set)
    game.settle()
    assert said(game, "board-8").endswith("Next") and "board-0" not in game.targets


def test_a_kiosk_plays_a_set_and_passes_nothing_on(launch):
    game = launch(kiosk=True, board_set=BoardSet("Today").adding(DEALS))
    assert not {"share", "print"} & set(game.targets)
    game.tap("play", "start")
    game.finish()
    game.tap("again", "origin")
    assert "1 of 3 solved" in game.text


def test_a_set_is_made_from_generated_boards_drafts_and_pasted_ones(launch):
    game = launch()
    game.tap("create")
    game.drop(json.dumps(KNOWN_JSON | {"title": "Mine"}))
    game.settle()
    game.tap("back", "sets", "new", "generated", "size-4", "count-2", "add")
    game.settle()
    game.tap("draft", "draft-0")
    game.settle()
    paste(game, CIRCLES)
    game.tap("title")
    game.type(TITLE)
    game.tap("save", "board-3", "earlier", "earlier", "earlier", "back", "board-1", "remove")
    game = launch()
    game.tap("create", "sets")
    assert "Go on making" in game.text
    game.tap("new", "done", "link")
    first, second, third = read_boards(pygame.scrap.get_text())
    assert (first.board.link(), second.board.shape.size) == (CIRCLES, 4)
    assert (third.board, third.byline.title, third.set_title) == (
        deal_of(KNOWN).board,
        "Mine",
        TITLE,
    )
    game.tap("back", "back")
    assert TITLE in game.text and "New set" in game.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (KNOWN, "has that already"),
        (f"{CIRCLES}\n{SETTER_BOARDS['doppelblock']}", "Board 2 of the set: this board has more"),
        ("\n".join([KNOWN] * 51), "at most 50 boards"),
        ("Dear diary", "No board found"),
    ],
    ids=["twice", "not unique", "too many", "no board"],
)
def test_what_cannot_join_a_set_is_refused_whole(maker, text, cause):
    paste(maker, KNOWN)
    paste(maker, text)
    assert cause in maker.text
    maker.tap("back")
    assert len(maker.scene.board_set.boards) == 1


def test_a_set_grows_no_further_than_its_limits(maker, monkeypatch):
    monkeypatch.setattr("game.puzzles.set_link.MOST_IN_A_SET", 3)
    paste(maker, f"{KNOWN}\n{CIRCLES}\n{DEALS[0].board.link()}")
    paste(maker, DEALS[1].board.link())
    assert "Nothing was added" in maker.text
    monkeypatch.setattr(set_link, "_PACKING", set_link._PACKING._replace(longest=50))
    maker.tap("back", "done")
    assert "limit of 50 characters" in maker.text and maker.core.sets.kept() == []


def test_a_copy_of_a_set_can_be_changed_and_the_first_stays(opened):
    opened.tap("share", "edit", "board-0", "remove", "done", "back")
    copy, original = opened.core.sets.kept()
    assert links_in(copy) == links_in(original)[1:] and copy.title == TITLE


def test_a_set_is_printed_under_its_title(opened, tmp_path):
    opened.tap("print", "make")
    opened.settle()
    boards, _solutions = pages_of(tmp_path / "doppelblock-2026-03-18-1.pdf")
    assert TITLE in boards[1] and "Corner shop" in boards[1]


@pytest.mark.parametrize(
    ("kind", "count"),
    [(BoardKind("doppelblock", 6, "easy"), 30), (BoardKind("four-by-four", 9, "easy"), 8)],
    ids=["doppelblock", "four-by-four"],
)
def test_the_code_of_a_classs_set_scans_from_a_small_screen(launch, kind, count):
    board_set = BoardSet("Class 7b, week 12").adding(make_boards(kind, "class", count))
    game = launch(board_set=board_set, config=Config(web_address=SITE))
    game.tap("share")
    game.settle()
    screen = Image.frombytes("RGB", (800, 480), pygame.image.tobytes(game.picture, "RGB"))
    photo = screen.resize((1600, 960)).filter(ImageFilter.GaussianBlur(1.2))
    (code,) = zxingcpp.read_barcodes(photo, zxingcpp.BarcodeFormat.QRCode)
    assert code.text.startswith(f"{SITE}?board=")
    assert [one.board.link() for one in read_boards(code.text)] == links_in(board_set)


def test_a_set_too_long_for_a_code_still_has_its_link(launch):
    site = f"{SITE}{'x' * LONGEST_CODE}"
    opened = launch(board_set=BoardSet(TITLE).adding(DEALS), config=Config(web_address=site))
    opened.tap("share")
    opened.settle()
    assert "too long for a QR code" in opened.text and list(faults_on(opened, (800, 480))) == []
    opened.tap("link")
    assert pygame.scrap.get_text() == f"{site}?board={LINK}"
