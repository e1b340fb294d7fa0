import json
import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import BadBoard
from game.puzzles.doppelblock.board import DoppelblockBoard
from game.puzzles.reading import read_boards
from tests.formats.boards import (
    ADDRESS,
    PATH,
    SAMPLE,
    boards,
    marks,
    plain,
    pzprv3,
    pzprv3_address,
    seeded,
)
from tests.shared import published


def board_in(text):
    (reading,) = read_boards(text)
    return reading.board


def changed(**fields):
    return json.dumps(SAMPLE.to_json() | fields)


def test_addresses_are_spelled_as_puzz_link_spells_them():
    assert SAMPLE.link() == ADDRESS
    wide = DoppelblockBoard(9, (None,) * 8 + (15,), (28, 16) + (None,) * 7, marks("." * 80, "7"))
    assert wide.link() == "https://puzz.link/p?doppelblock/9/9/-1c-10ufzzzz7"
    assert board_in(wide.link()) == wide


def test_every_length_of_gap_round_trips():
    for cell in range(81):
        board = DoppelblockBoard(
            9, (None,) * 9, (None,) * 9, marks(("." * cell + "1").ljust(81, "."))
        )
        assert board_in(board.link()) == board


def test_a_shaded_given_needs_our_own_link():
    board = replace(SAMPLE, givens=marks("#....", "..2..", "." * 15))
    assert board.link() == "doppelblock:1/5/2g06h3h5/0l2w"


@seeded
@given(boards())
def test_links_and_json_round_trip(board):
    link = board.link()
    assert board_in(link) == board_in(f"Try ({link}).") == board_in(f"{link}.") == board
    assert board_in(json.dumps(board.to_json())) == board
    assert re.fullmatch(r"[\w:/?.-]+[a-z0-9]", link)


@seeded
@given(boards(givens="digits"))
def test_pzprv3_round_trips(board):
    assert board_in(pzprv3(board)) == board_in(pzprv3_address(board)) == board


@seeded
@given(boards(givens=""))
def test_plain_text_round_trips(board):
    assert board_in(plain(board)) == board


@seeded
@given(boards().filter(lambda board: 1 in board.givens), st.data())
def test_our_link_cut_short_is_never_another_board(board, data):
    link = board.link()
    with pytest.raises(BadBoard):
        read_boards(link[: data.draw(st.integers(0, len(link) - 1))])


@pytest.mark.parametrize(
    "text",
    [
        PATH,
        f"http://pzv.jp/p.html?{PATH}",
        f"puzz.link/p?{PATH}/",
        f"https://example.org/doppelblock/p.html?{PATH}",
        ADDRESS.replace("block", "block_edit"),
        ADDRESS.replace("block", "block_play"),
        ADDRESS.replace("?", "?type=editor&"),
        ADDRESS.replace("?", "?type=editor&amp;"),
        ADDRESS.replace("doppel", "Doppel"),
        ADDRESS.replace("block/", "block/c/"),
        ADDRESS.replace("2g0", "2.0"),
        "https://puzz.link/p?" + PATH.replace("/", "%2F"),
        "https://puzz.link/p?" + PATH.replace("/", "%2f") + "=",
        f"{ADDRESS}&fbclid=IwAR0/abc",
        f"{ADDRESS}/#top",
        f"https://mail.example.org/?url={quote(ADDRESS, safe='')}&data=05",
        f"For doppelblock/sudoku fans: {ADDRESS}",
        changed(rows=[None, 3.0, None, None, 5.0], author="anyone", entries=None),
        pzprv3(SAMPLE).replace("pzprv3", "pzprv3.1") + f'info:{{\n "source": "{PATH[:-3]}"\n}}\n',
        pzprv3(SAMPLE) + "TrialData(1)\n" + pzprv3(SAMPLE).split("\n", 4)[4],
        pzprv3(SAMPLE).replace("\n", "/"),
        f"Stuck here: {pzprv3_address(SAMPLE)} any ideas?",
        f"Stuck here: {pzprv3_address(SAMPLE).removesuffix('%20/')}, any ideas?",
    ],
)
def test_every_spelling_is_the_same_board(text):
    assert board_in(text) == SAMPLE


def test_a_pzprv3_file_brings_the_players_numbers_and_shading():
    text = pzprv3(SAMPLE).replace("3 . . q2 . . ", "3 - 1 q2 +[1,,,3] .[,2,,] ")
    for spelling in (text, "p?" + "/".join(map(quote, text.split("\n")))):
        (reading,) = read_boards(spelling)
        assert reading[:2] == (SAMPLE, marks(".....", "#12..", "." * 15))


def test_entries_may_leave_out_or_repeat_the_givens():
    for second in (".....", "..2.."):
        (reading,) = read_boards(changed(entries=["#3...", second, ".....", ".....", "....."]))
        assert reading[:2] == (SAMPLE, marks("#3...", "..2..", "." * 15))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "another type of puzzle, 'nurikabe'"),
        (pzprv3(SAMPLE).replace("doppelblock", "sudoku"), "another type of puzzle, 'sudoku'"),
        (ADDRESS.replace("block/", "block/v:/"), "variant rules"),
        (ADDRESS.replace("5/5", "5/6"), "5×6.*square"),
        (ADDRESS.replace("5/5", "300/300"), "sizes 4 to 9"),
        (ADDRESS.replace("5/5", "3/3"), "sizes 4 to 9"),
        (ADDRESS.replace("5/5", "9" * 400 + "/5"), "far too large"),
        (ADDRESS.replace("2g06", "2g07"), "column 4 is 7.*0 to 6"),
        (ADDRESS.replace("m2w", "m4w"), "row 2, column 3 is 4.*1 to 3"),
        (ADDRESS.replace("m2w", "m0w"), "row 2, column 3 is 0"),
        (ADDRESS.replace("2g0", "2$0"), r"unknown character, '\$'"),
        (ADDRESS.replace("2g0", "2G0"), "unknown character, 'G'"),
        (ADDRESS.replace("3h5m2w", "3"), "cut off.*7 of 10"),
        (ADDRESS.replace("m2w", "m2"), "cut off.*8 of 25"),
        (ADDRESS.replace("h5m", "p"), "clues run past"),
        (ADDRESS + "1", "'1' left over"),
        (ADDRESS + "/more", "'more' left over"),
        ("https://puzz.link/p?doppelblock/5/5", "cut off"),
        ("doppelblock:2/5/p/zk", "newer"),
        (pzprv3(SAMPLE).replace("5\n5", "5\n6"), "square"),
        (pzprv3(SAMPLE).replace("q2", "x"), "row 2, column 3 holds 'x'"),
        (pzprv3(SAMPLE).replace("q2 ", ""), "row 2 .* 5 items, not 6"),
        (pzprv3(SAMPLE)[:-14], "cut off"),
        ("5 5 4\n1 1 1 1 1\n1 1 1 1 1", "highest number .* is 3, not 4"),
        ("5 5 3\n1 1 1 1\n1 1 1 1 1", "5 column clues, not 4"),
        ("5 5 3\n1 1 1 1 1\n1 1 x 1 1", "row 3 is 'x'"),
        ("5 5 3\n1 1 1 1 1", "3 lines"),
        (changed(size=True), '"size" is true or false'),
        (changed(size=10), "sizes 4 to 9"),
        (changed(rows=None), 'no "rows"'),
        (changed(rows="33333"), '"rows" must be a list'),
        (changed(rows=[1] * 500), "5 row clues, not 500"),
        (changed(cols=[1, 1, -1, 1, 1]), "clue 3 of \"cols\" is '-1'"),
        (changed(cols=[1, 1.5, 1, 1, 1]), "clue 2 of \"cols\" is '1.5'"),
        (changed(cols=[float("nan")] * 5), "clue 1"),
        (changed(givens=["....."] * 4), "list of 5 strings"),
        (changed(givens=["....."] * 4 + ["..."]), "row 5"),
        (changed(givens=["..0.."] * 5), "'0' in row 1, column 3"),
        (changed(entries=["..1.."] * 5), "row 2, column 3 differs from the given"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadBoard, match=cause):
        read_boards(text)


def test_the_picture_lines_clues_up_with_their_squares():
    assert SAMPLE.picture(marks("#....", "..2..", "." * 15)).splitlines()[:4] == [
        "      2     0  6",
        "   +----------------+",
        "   |  #  .  .  .  . |",
        " 3 |  .  .  2  .  . |",
    ]


def test_published_boards_read_alike_in_every_format_and_get_their_own_address_back():
    for record in published("doppelblock"):
        board = board_in(json.dumps(record))
        assert board == board_in(record["link"]) == board_in(record["pzprv3"])
        assert board.link() == record["link"]
