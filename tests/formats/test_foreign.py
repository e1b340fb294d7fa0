"""Penpa+, SudokuPad, f-puzzles and puzzlekit."""

import json
import random
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from urllib.parse import quote, unquote

import lzstring
import pytest

from game.engine.board import Byline, ImportedBoard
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
# Our own boards, as Penpa+ and our earlier releases wrote them, with what each one shows.
SAVED = json.loads(Path(__file__).with_name("foreign_links.json").read_text(encoding="utf-8"))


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


@pytest.mark.parametrize("name", [name for name in SAVED if "board" in SAVED[name]])
def test_a_saved_link_gives_the_board_and_the_words_that_it_shows(name):
    saved = SAVED[name]
    board = read_boards(saved["board"])[0].board
    byline = Byline(saved["title"], saved["setter"])
    (read,) = read_boards(saved["link"])
    assert (read.board, read.written, read.byline) == (board, board.givens, byline)
    assert saved.get("rules", "") in read.own_rules


@pytest.mark.parametrize("name", [name for name in SAVED if "refusal" in SAVED[name]])
def test_a_saved_link_that_shows_more_than_a_board_is_refused(name):
    assert repr(SAVED[name]["refusal"]) in refusal(SAVED[name]["link"])


@pytest.mark.parametrize("start", ["?m=edit&p=", "#m=solve&p=", "?p="])
def test_a_puzz_link_address_inside_a_penpa_one(start):
    inner = "https://puzz.link/p?doppelblock/4/4/g212030gk2n2g"
    outer = f"https://swaroopg92.github.io/penpa-edit/{start}{inner}"
    assert read_boards(outer) == read_boards(inner)


@pytest.mark.parametrize("solution", [None, DEAL.solution], ids=["unchecked", "checked"])
def test_penpa_is_told_the_genre_so_that_it_does_not_guess_from_the_title(solution):
    link = links(DEAL.board, solution, Byline("Star", ""))["penpa"]
    assert penpa_text(link).split("\n")[17] == '["doppelblock"]'


def test_penpa_checks_shading_and_numbers_and_leaves_notes_alone():
    checked = json.loads(penpa_text().split("\n")[7])
    assert checked == {"sol_surface": True, "sol_number": True}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<b>Bold</b>", "&#60;b>Bold&#60;/b>"),
        ("&lt; &copy", "&#38;lt; &#38;copy"),
        ("R&D, 5%", "R&D%2C 5%"),
        ("%2C", "&#37;2C"),
        ('"日本"', '"日本"'),
    ],
)
def test_a_title_and_a_name_stay_text_in_penpa(typed, written):
    link = links(DEAL.board, None, Byline(typed, typed))["penpa"]
    assert penpa_text(link).split(",")[15:17] == [f"Title: {written}", f"Author: {written}"]


@pytest.mark.parametrize(
    "start",
    [
        "sudokupad.app/fpuz",
        "beta.sudokupad.app/sudoku/fpuzzles",
        "sudokupad.app/scf?puzzleid=fpuz",
        "app.crackingthecryptic.com/sudoku.html?puzzleid=fpuzzles",
    ],
)
def test_each_of_sudokupads_pages_holds_a_board(start):
    data = PAD.partition("fpuzzles")[2]
    assert read_boards(f"https://{start}{data}")[0].board == DEAL.board


def as_metadata(notes):
    return {"metadata": notes}


def as_cages(notes):
    return {"cage": [{"cells": [], "value": f"{name}: {text}"} for name, text in notes.items()]}


@pytest.mark.parametrize("kept", [as_metadata, as_cages])
def test_sudokupads_notes_give_the_byline_and_the_rules(kept):
    bare = fields_of(PAD) | {"title": "", "ruleset": ""}
    notes = {"title": "Snake", "author": "Zoë", "rules": "Doppelblock", "msgcorrect": "Well done"}
    assert read_boards(f_puzzles(bare | kept(notes))) == [
        ImportedBoard(DEAL.board, DEAL.board.givens, Byline("Snake", "Zoë"))
    ]
    assert "'antiking'" in refusal(f_puzzles(bare | kept(notes | {"antiking": True})))
    changed = {"rules": "Doppelblock. A clue is the product of the numbers."}
    assert "'product'" in refusal(f_puzzles(bare | kept(changed)))


def test_a_drawn_cage_is_no_note():
    cage = {"cells": ["R1C1", "R1C2"], "value": "5"}
    assert "'cage'" in refusal(f_puzzles(fields_of(PAD) | {"cage": [cage]}))


def test_a_square_marked_as_given_with_no_digit_is_empty():
    fields = fields_of(PAD)
    fields["grid"][0][0]["given"] = True
    assert read_boards(f_puzzles(fields))[0].board == DEAL.board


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
                assert read_boards(link) == [ImportedBoard(board, board.givens, byline)]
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
    assert "another kind" in refusal(f_puzzles({"size": 9, "grid": [[{}] * 9] * 9}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://sudokupad.app/abc123", "short address"),
        ("https://www.f-puzzles.com/?id=yxz", "short address"),
        (f"{PENPA}\nhttps://tinyurl.com/abc", "line 2: this short address"),
        (f"https://sudokupad.app/abc\n{PENPA}", "line 1: this short address"),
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
    ids=range(14),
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
