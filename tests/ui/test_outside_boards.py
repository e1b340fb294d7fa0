"""Pasting, dropping and copying boards."""

import json

import pygame
import pytest

from tests.formats.test_evidence import foreign_link
from tests.ui.boards import CIRCLES, KNOWN, KNOWN_JSON, deal_of

SOLVED = ["1#432#", "#4#231", "#124#3", "2#3#14", "321#4#", "43#1#2"]


def drop(game, path):
    game.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.settle()


def paste(game, text):
    pygame.scrap.put_text(text)
    game.press("v", mod=pygame.KMOD_LCTRL)
    game.settle()


def test_a_link_in_other_text_can_be_pasted(launch):
    game = launch()
    paste(game, f"Try this one: <{CIRCLES}>!")
    assert game.round.deal == deal_of(CIRCLES) and not game.round.started


def test_a_dropped_file_brings_its_entries(launch, tmp_path):
    board = {**KNOWN_JSON, "entries": ["1#....", *["......"] * 5]}
    (tmp_path / "b.json").write_text(json.dumps(board, indent=1), encoding="utf-16")
    game = launch()
    drop(game, tmp_path / "b.json")
    game.tap("start")
    assert game.written(0) == (1,)


def test_entries_that_solve_the_board_win_nothing(launch):
    game = launch()
    paste(game, json.dumps({**KNOWN_JSON, "entries": SOLVED}))
    game.tap("start")
    assert game.round.position.written == game.round.board.givens


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary", "No board found"),
        (b"\0\1\2\xff" * 99, "binary"),
        (json.dumps({**KNOWN_JSON, "rows": [0] * 6}).encode(), "no solution"),
        (json.dumps({**KNOWN_JSON, "givens": SOLVED}).encode(), "already solve it"),
    ],
)
def test_a_bad_file_gets_its_cause_and_costs_nothing(known, tmp_path, content, cause):
    known.put(0, 1)
    (tmp_path / "b").write_bytes(content)
    drop(known, tmp_path / "b")
    assert cause in known.text
    known.tap("back")
    assert known.written(0) == (1,)


def test_a_round_in_progress_goes_to_the_shelf(known):
    known.put(0, 1)
    old = known.round
    paste(known, CIRCLES)
    assert "will wait on the shelf" in known.text
    known.tap("start")
    assert known.round.board.puzzle == "four-by-four" and old in [
        one.round for one in known.unfinished
    ]


def test_an_unsaved_time_is_not_swept_away(known, tmp_path):
    (tmp_path / "b").write_text(KNOWN)
    known.finish()
    drop(known, tmp_path / "b")
    paste(known, "Ann")
    assert known.at == "Name" and known.scene.name == "Ann"


def test_a_kiosk_takes_no_paste_or_drop(started, tmp_path):
    game = started(kiosk=True)
    (tmp_path / "b").write_text(CIRCLES)
    drop(game, tmp_path / "b")
    paste(game, CIRCLES)
    assert game.at == "Play" and game.round.board.puzzle == "doppelblock"


def test_the_menu_copies_a_link_to_the_same_board(known):
    known.tap("menu", "share", "link")
    assert deal_of(pygame.scrap.get_text()) == known.round.deal and "copied" in known.text


def test_a_boards_own_rules_are_shown_page_by_page_before_the_clock_starts(launch):
    game = launch()
    paste(game, foreign_link("Knights", f"{'The usual. ' * 30}No 1 is a knight's move from a 1."))
    assert "Knights" in game.text and "The usual." in game.text and "move" not in game.text
    game.tap("more-rules")
    assert "knight's" in game.text
    game.tap("onward")
    assert game.round.deal.byline.title == "Knights" and game.round.started


def test_they_are_shown_from_the_command_line_too_and_one_enter_still_starts(launch):
    game = launch(board=deal_of(KNOWN), own_rules="Lines wrap round.")
    assert "Lines wrap round." in game.text
    game.press("enter", "1")
    assert game.written(0) == (1,)
