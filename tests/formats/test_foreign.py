"""Penpa+, SudokuPad, f-puzzles and puzzlekit."""

import json
import random
import zlib
from base64 import b64decode, b64encode
from urllib.parse import quote, unquote

import lzstring
import pytest

from game.engine.board import Byline
from game.engine.errors import BadBoard
from game.engine.marks import UNSHADED_BIT
from game.puzzles import puzzle_named
from game.puzzles.foreign import links
from game.puzzles.reading import read_boards
from tests.doppelblock.boards import outside_board
from tests.shared import PUZZLES, SOAK
from tests.ui.boards import CIRCLES, KNOWN, deal_of

DEAL, SUDOKU = deal_of(KNOWN), deal_of(CIRCLES).giving(range(0, 81, 4))
PENPA, PAD = (links(DEAL.board, DEAL.solution, Byline())[x] for x in ("penpa", "sudokupad"))
CIRCLED = links(SUDOKU.board, None, Byline())["sudokupad"]


def penpa_text(link=PENPA, part="p"):
    return zlib.decompress(b64decode(link.split(f"&{part}=")[1].split("&")[0]), -15).decode()


def penpa_link(text):
    return PENPA.split("&")[0] + "&p=" + b64encode(zlib.compress(text.encode(), 9, -15)).decode()


def fields_of(link):
    return json.loads(lzstring.decompress_from_base64(unquote(link.partition("fpuzzles")[2])))


def f_puzzles(fields):
    return "https://www.f-puzzles.com/?load=" + lzstring.compress_to_base64(json.dumps(fields))


def refusal(text):
    with pytest.raises(BadBoard) as error:
        read_boards(text)
    assert len(str(error.value)) < 130
    return str(error.value)


def test_the_samples_are_one_board_and_their_solutions_no_givens():
    if not (samples := sorted((PUZZLES / "foreign").glob("*"))):
        pytest.skip("needs ../shared/puzzles/foreign")
    assert "only a drawing" in refusal(samples.pop().read_bytes())
    read = [one for path in samples for one in read_boards(path.read_bytes())]
    assert len(read) == 12 and len({one[:2] for one in read}) == 1
    assert not any(read[0].written) and len(read[0].board.clue_cells) == 10
    assert {one.byline.setter for one in read} == {"", "A. Setter"}


@pytest.mark.parametrize("size", range(4, 10))
def test_what_we_write_reads_back(size):
    rng, blank = random.Random(size), puzzle_named("doppelblock").blank(size)
    boards = [blank, *(outside_board(size, seed, 3, 0.2)[0] for seed in range(4)), SUDOKU.board]
    for board in boards:
        words = [
            "z",
            "zZ",
            ",",
            "%2C",
            "<b>",
            "&amp;",
            "&",
            "=",
            "Zoë",
            "日本",
            "🎉",
            "Four By Four",
        ]
        byline = Byline(*(" ".join(rng.sample(words, 4)) for _ in range(2)))
        for tool, link in links(board, None, byline).items():
            if link and tool != "puzz.link":
                assert read_boards(link) == [(board, board.givens, byline)]
    assert any(mask & UNSHADED_BIT for mask in SUDOKU.board.givens)


def test_each_tool_has_only_what_it_can_hold_and_checks_the_answer():
    assert [tool for tool, link in links(SUDOKU.board, None, Byline()).items() if link] == [
        "sudokupad"
    ]
    assert links(DEAL.board, None, Byline())["puzz.link"] is None
    shaded, _, _, _, digits, _ = json.loads(penpa_text(part="a"))
    assert (len(shaded), len(digits), digits[0], shaded[0]) == (10, 20, "36,1", "37")
    assert fields_of(PAD)["solution"][:6] == [1, ".", 4, 3, 2, "."]
    assert fields_of(PAD)["text"][0] == {
        "cells": ["R0C1"],
        "value": "0",
        "fontC": "#000000",
        "size": 1,
    }
    assert fields_of(CIRCLED)["circle"][0]["cells"] == ["R1C2", "R1C3", "R2C2", "R2C3"]
    assert "IcyFruit" in fields_of(CIRCLED)["ruleset"]


@pytest.mark.parametrize("link", [PENPA, PAD], ids=["penpa", "sudokupad"])
@pytest.mark.parametrize("form", ["Try <{}>.", "[it]({})", '["{}"]', "{}&utm_source=x", "quoted"])
def test_a_link_as_people_pass_it_on(link, form):
    wrapped = f"https://example.org/?url={quote(link, safe='')}&x=1"
    text = wrapped if form == "quoted" else form.format(link)
    assert [one.board for one in read_boards(f"{text}\n{CIRCLES}")] == [
        DEAL.board,
        deal_of(CIRCLES).board,
    ]


def test_a_board_with_no_name_is_known_by_its_shape_and_a_sudoku_is_not_taken_for_one():
    plain = fields_of(PAD) | {"title": "Monday", "ruleset": ""}
    assert read_boards(f_puzzles(plain))[0].board == DEAL.board
    assert (
        read_boards(f_puzzles(fields_of(CIRCLED) | {"title": "", "ruleset": ""}))[0].board
        == SUDOKU.board
    )
    sums = [{"cell": clue["cells"][0], "value": clue["value"]} for clue in plain["text"]]
    sandwich = plain | {"text": [], "sandwichsum": sums}
    assert read_boards(f_puzzles(sandwich | {"title": "Doppelblock"}))[0].board == DEAL.board
    assert "Sandwich" in refusal(f_puzzles(sandwich))
    assert "Skyscraper" in refusal(f_puzzles(plain | {"title": "Skyscrapers"}))
    assert "another kind" in refusal(f_puzzles(plain | {"grid": [[{}] * 6] * 6}))
    assert "another kind" in refusal(f_puzzles({"size": 9, "grid": [[{}] * 9] * 9}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://sudokupad.app/abc123", "short address"),
        ("https://www.f-puzzles.com/?id=yxz", "short address"),
        (f"{PENPA}\nhttps://tinyurl.com/abc", "line 2: this short address"),
        (f"https://sudokupad.app/abc\n{PENPA}", "line 1: this short address"),
        (f_puzzles(fields_of(PAD) | {"ruleset": "Doppelblock, and no knight's moves"}), "'knight'"),
        (PENPA[:300], "cut short"),
        (PAD[:300], "cut short"),
        (f_puzzles(fields_of(PAD) | {"antiknight": True}), "'antiknight'"),
        (penpa_link(penpa_text().replace('"thermo":[]', '"thermo":[[36,37]]')), "'thermo'"),
        (penpa_link(penpa_text().replace("square,", "hex,")), "'hex'"),
        (penpa_link(penpa_text().replace('"40":["2"', '"40":["A"')), "row 1, column 5"),
        (penpa_link(" " * 10**7), "limit of 500 KB"),
        (f_puzzles(" " * 600_000), "limit of 500 KB"),
        ("https://sudokupad.app/fpuzzles" + "N" * 13_000, "limit of 12,000"),
        ('{"name": "Akari", "data": {"1": {"problem": "5 5"}}}', "'Akari'"),
    ],
    ids=range(15),
)
def test_a_refusal_is_one_short_line_that_says_which(text, cause):
    assert cause in refusal(text)


def test_a_short_address_in_a_title_is_still_a_title():
    for words in (
        "From https://tinyurl.com/abc\n{}",
        "bit.ly/class\n{}",
        "{}\nvia https://t.co/abc",
    ):
        assert len(read_boards(words.format(CIRCLES))) == 1


def test_a_link_in_a_web_page_or_behind_other_fields():
    page = f'<a href="{PENPA.replace("&", "&amp;")}">Play</a>'
    for text in (
        page,
        PAD.replace("?", "?fbclid=a&"),
        f_puzzles(fields_of(PAD)).replace("?", "?a=b&"),
    ):
        assert [one.board for one in read_boards(text)] == [DEAL.board]


def test_puzzlekits_collection_is_read_in_order():
    records = {name: {"problem": f"4 4 2\n{name} 0 0 0\n3 0 0 0", "solution": "x"} for name in "30"}
    text = json.dumps({"count": 2, "name": "DoppelBlock", "data": records}, indent=2)
    assert [one.board.cols[0] for one in read_boards(text)] == [3, 0]


def mutated(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = mutated(value[key], rng)
        return copy
    return rng.choice(
        [None, 0, -1, 10**30, 1e308, True, "", "R0C0", "R99C1", "٣", "\ud800", [], [[]], {}]
    )


def test_whatever_is_inside_a_link_gives_a_board_or_a_refusal():
    rng, outcomes = random.Random(1), []
    for _ in range(10_000 if SOAK else 150):
        lines = penpa_text().replace("zZ", "z").split("\n")
        at = rng.choice([3, 5])
        lines[at] = json.dumps(mutated(json.loads(lines[at]), rng))
        text, cut = penpa_text(), rng.randrange(900)
        for link in (
            penpa_link("\n".join(lines).replace("z", "zZ")),
            penpa_link(text[:cut] + rng.choice(["", ",", "\n", "-9", "z"]) + text[cut + 1 :]),
            f_puzzles(mutated(fields_of(rng.choice([PAD, CIRCLED])), rng)),
            PAD[:cut] + rng.choice("A+/=9") + PAD[cut + 1 :],
        ):
            try:
                outcomes.append(bool(read_boards(link)[0].board.link()))
            except BadBoard as error:
                assert len(str(error)) < 160 and str(error).isprintable()
                outcomes.append(False)
    assert 0.1 < sum(outcomes) / len(outcomes) < 0.9
