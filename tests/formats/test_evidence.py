"""Telling our puzzles from others by the board itself, and clues as people type them."""

import json
from pathlib import Path

import pytest

from game.engine.board import Byline
from game.engine.errors import BadBoard
from game.puzzles.foreign import links
from game.puzzles.foreign.prose import LONGEST_RULES
from game.puzzles.reading import playable, read_boards, read_file
from tests.formats.test_foreign import CIRCLED, DEAL, PAD, SUDOKU, f_puzzles, fields_of, refusal

SAMPLES = Path(__file__).with_name("faults")
TYPED = read_boards("5 5 3\n5 2 3 1 5\n0 0 0 4 2")[0].board
CLUES = fields_of(PAD)["text"]
CLASHING = [clue | {"value": "0"} for clue in CLUES]


def foreign_link(title="", rules="", source=PAD, **fields):
    return f_puzzles(fields_of(source) | {"title": title, "ruleset": rules} | fields)


@pytest.mark.parametrize("name", ["harmless-words", "stale-tag", "labelled"])
def test_a_plain_board_is_read_whatever_is_written_on_it(name):
    deal = playable(read_file(SAMPLES / f"{name}.read.txt")[0])
    solution = json.loads((SAMPLES / "solution.json").read_text())
    assert deal.board.solution_json(deal.solution) == solution


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("four-sides", "another kind of puzzle"),
        (
            "variant-title",
            "variant of Doppelblock that we cannot honour: 'Doppelblock Skyscrapers'",
        ),
        ("changed-rule", "variant of Doppelblock that we cannot honour: 'difference'"),
    ],
)
def test_another_puzzle_or_a_variant_is_refused_as_that(name, cause):
    assert cause in refusal((SAMPLES / f"{name}.refuse.txt").read_bytes())


@pytest.mark.parametrize("title", ["", "Snake", "Skyscrapers", "Sudoku break"])
def test_one_solution_proves_a_board_that_does_not_name_us(title):
    (read,) = read_boards(foreign_link(title))
    assert (read.board, read.byline.title) == (DEAL.board, title)


@pytest.mark.parametrize("clues", [CLUES[:2], CLASHING], ids=["several", "none"])
def test_without_one_solution_only_its_name_makes_a_board_ours(clues):
    assert "another kind of puzzle: 'Towers'; read as a Doppelblock, it has no single" in refusal(
        foreign_link("Towers", text=clues)
    )
    assert read_boards(foreign_link("Doppelblock", text=clues))[0].board.puzzle == "doppelblock"


def test_clues_that_no_doppelblock_could_have_mean_another_puzzle():
    letters = [clue | {"value": "A"} for clue in CLUES]
    assert "another kind of puzzle" in refusal(foreign_link(text=letters))
    assert "not a whole number" in refusal(foreign_link("Doppelblock", text=letters))


def test_a_board_whose_solutions_cannot_be_counted_in_time_is_read(monkeypatch):
    monkeypatch.setattr("game.puzzles.foreign.drawing.EVIDENCE_SECONDS", -1)
    monkeypatch.setattr("game.engine.search.DEAD_ENDS_A_TURN", 0)
    assert len(read_boards(foreign_link(text=CLUES[:2]))[0].board.clue_cells) == 2


@pytest.mark.parametrize(
    "rules",
    [
        "Normal Doppelblock rules. A product of my lunch break, for a knight of the pencil.",
        "Some clues are missing. The clues are the same as ever.",
        "Numbers outside the grid show the sum of the digits between the black cells.",
        "Each clue gives the total of the numbers between. The clues are the digits of pi!",
        "Doppelblock, and equal numbers are never a knight's move apart.",
        "Schwärze zwei Felder in jeder Zeile.",
    ],
)
def test_rules_that_leave_the_clues_their_meaning_come_with_the_board(rules):
    (read,) = read_boards(foreign_link("Doppelblock No. 7", rules))
    assert (read.board, read.own_rules) == (DEAL.board, rules)


@pytest.mark.parametrize(
    ("rules", "source", "named"),
    [
        ("Normal Doppelblock rules, but clues show the product of the digits.", PAD, "product"),
        ("Numbers outside indicate the largest digit between the blocks.", PAD, "largest digit"),
        ("A CLUE IS THE NUMBER OF CELLS between the shaded ones, not their sum.", PAD, "number"),
        ("Four By Four. Each circle gives the sum of the shaded digits.", CIRCLED, "sum"),
    ],
)
def test_rules_that_give_the_clues_another_meaning_are_refused_by_it(rules, source, named):
    assert refusal(foreign_link(rules=rules, source=source)).endswith(f"honour: {named!r}")


@pytest.mark.parametrize("board", [DEAL.board, SUDOKU.board], ids=["doppelblock", "four-by-four"])
def test_our_own_links_say_nothing_more_whatever_their_title(board):
    byline = Byline("Doppelblock Skyscrapers")
    ours = links(board, None, byline)["sudokupad"]
    assert read_boards(ours)[0].own_rules == ""
    added = foreign_link(rules=f"{fields_of(ours)['ruleset']}\nNo 1 touches a 2.", source=ours)
    assert read_boards(added)[0].own_rules == "No 1 touches a 2."


def test_rules_are_printable_and_of_a_length_that_can_be_shown():
    rules = read_boards(foreign_link(rules="Go\x1b[2J on. " * 900))[0].own_rules
    assert rules.isprintable() and len(rules) == LONGEST_RULES and rules.endswith("…")


@pytest.mark.parametrize("clues", [CLUES[:2], CLASHING], ids=["several", "none"])
def test_a_board_that_will_not_play_is_refused_with_its_own_words(clues):
    (read,) = read_boards(foreign_link("Doppelblock on a ring", "Lines wrap round.", text=clues))
    with pytest.raises(BadBoard, match="it says 'Doppelblock on a ring: Lines wrap round"):
        playable(read)


@pytest.mark.parametrize(
    "text",
    [
        "Rows: 0 0 0 4 2\nColumns: 5 2 3 1 5",
        "Monday's board\n\nsize = 5x5\n\ncols = 5,2,3,1,5\n# and now\nrows = 0,0,0,4,2\nGood luck",
        "SIZE 5 × 5\r\nROW CLUES\t0\t0\t0\t4\t2\r\nCOLUMN CLUES\t5\t2\t3\t1\t5\r\n",
        "Size: 5, Rows: 0 0 0 4 2, Columns: 5 2 3 1 5",
        "- Top: [5, 2, 3, 1, 5]\n- Left: [0, 0, 0, 4, 2]\n- Size: 5",
        "Rows (top to bottom):\n0 0 0 4 2\nColumns (left to right):\n5 2 3 1 5.",
        "Größe;5;;;;\nZeilen;0;0;0;4;2\nSpalten;5;2;3;1;5",
        "サイズ：5\n行：0、0、0、4、2\n列：5、2、3、1、5",
    ],
)
def test_labelled_clues_are_read_as_people_type_them(text):
    assert [one.board for one in read_boards(text)] == [TYPED]


def test_labelled_boards_follow_one_another_and_may_lack_clues():
    text = "Size: 4\nRows: 3 - x 0\nColumns: ? 0 0 1\nSize: 5\nRows: 0 0 0 4 2\nColumns: 5 2 3 1 5"
    small, typed = (one.board for one in read_boards(text))
    assert (small.rows, small.cols, typed) == ((3, None, None, 0), (None, 0, 0, 1), TYPED)


@pytest.mark.parametrize("heading", ["Size: 5", "Top 10 boards", "Row 3 is the way in"])
def test_a_heading_that_begins_like_a_label_is_still_a_heading(heading):
    assert [one.board for one in read_boards(f"{heading}\n{TYPED.link()}")] == [TYPED]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Size: 5\nRows: 0 0 0 4 2", "a line of Rows and a line of Columns"),
        ("Size: 6\nRows: 0 0 0 4 2\nColumns: 5 2 3 1 5", "needs 6 row clues, not 5"),
        ("Rows: 0 0 0 4 2\nColumns: 5 2 3 1", "needs 5 column clues, not 4"),
        ("Size: 5x6\nRows: 0 0 0 4 2\nColumns: 5 2 3 1 5", "must be square"),
        ("Rows: 0 O 0 4 2\nColumns: 5 2 3 1 5", "the clue of row 2 is 'o'"),
        ("Rows: 0 0 0 4 2\nColumns: 5 2 3 1 5.5", "the clue of column 5 is '5.5'"),
        ("Rows: 0 0 0 4 9\nColumns: 5 2 3 1 5", "the clue of row 5 is 9"),
        ("Rows: 0 0 0 4 2\nColumns: 5 2 3 1 5\nGivens: R1C3=2", "not 'Givens'"),
        ("Top: 5 2 3 1 5\nLeft: 0 0 0 4 2\nRight: 1 2 3 1 2", "not 'Right'"),
    ],
)
def test_labelled_clues_gone_wrong_are_refused_with_the_cause(text, cause):
    assert cause in refusal(text)
