"""Sets on the command line."""

import pytest

from game.puzzles import set_link
from game.puzzles.reading import read_boards
from tests.cli.test_print import pages_of, scanned
from tests.ui.boards import KNOWN, deal_of

BATCH = "generate", "--size", 5, "--level", "easy", "--seed", "s", "--count", 3


def test_one_link_holds_the_seeds_boards_and_solve_answers_each(cli):
    made = cli(*BATCH, "--json").objects
    done = cli(*BATCH, "--set", "--title", "Class 7b")
    (link,) = done.out.split()
    answers = cli("solve", link, "--json").objects
    assert [(one["link"], one["solution"]) for one in answers] == [
        (one["link"], one["solution"]) for one in made
    ]
    as_json = cli(*BATCH, "--set", "--title", "Class 7b", "--json")
    assert as_json.objects == [{"title": "Class 7b", "count": 3, "link": link}]
    assert cli("solve", "-", "--json", stdin=as_json.out).objects == answers


def test_print_takes_every_board_and_the_title_unless_it_is_given_another(cli, tmp_path):
    link = cli(*BATCH, "--set", "--title", "Class 7b").out.strip()
    cli("print", link, "--output", tmp_path / "x.pdf")
    ((_size, text, picture),) = pages_of(tmp_path / "x.pdf")
    assert "Class 7b" in text
    assert scanned(picture) == {one.board.link() for one in read_boards(link)}
    cli("print", link, "--output", tmp_path / "x.pdf", "--title", "Homework")
    ((_size, text, _picture),) = pages_of(tmp_path / "x.pdf")
    assert "Homework" in text and "Class 7b" not in text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--title", "x"), "--title goes only with --set"),
        (("--set", "--solution"), "--set cannot be combined with --solution"),
        (("--set", "--count", 51), "--count: a set holds at most 50 boards"),
        (("--set", "--title", "x" * 61), "--title: it has 61 characters, and the limit is 60"),
    ],
)
def test_options_that_make_no_set_are_refused(cli, options, cause):
    assert cause in cli("generate", *options).complaint()


def test_a_set_too_long_for_a_link_is_refused(cli, monkeypatch):
    monkeypatch.setattr(set_link, "_PACKING", set_link._PACKING._replace(longest=40))
    assert "ask for fewer boards" in cli(*BATCH, "--set").complaint()


def test_the_game_is_opened_on_the_whole_set(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.playing._play", lambda options: opened.append(options) or 0)
    assert cli("--board", cli(*BATCH, "--set", "--title", "Class 7b").out.strip()) == (0, "", "")
    title, boards = opened[0].board_set
    assert (title, [one.level for one in boards]) == ("Class 7b", ["easy"] * 3)


def test_a_set_with_a_board_that_cannot_be_played_opens_no_window(cli):
    good = deal_of(KNOWN)
    loose = good._replace(board=read_boards("https://puzz.link/p?doppelblock/5/5/p")[0].board)
    complaint = cli("--board", set_link.write("", [good, loose])).complaint()
    assert "board 2 of the set: this board has more than one solution" in complaint
