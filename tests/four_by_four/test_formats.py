import json
import pickle
import re
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import BadBoard
from game.puzzles.four_by_four import PUZZLE
from game.puzzles.four_by_four.board import FourByFourBoard
from game.puzzles.four_by_four.geometry.circle import Circle
from tests.four_by_four.boards import dealt, marks_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)

corners = st.sampled_from([row * 9 + col for row in range(8) for col in range(8)])
symbols = st.text("123456789?", max_size=4).map(lambda text: "".join(sorted(text)))
masks = st.sampled_from([d | s for d in (0, *(1 << n for n in range(1, 10))) for s in (0, 1, 1024)])
boards = st.builds(
    lambda circles, givens: FourByFourBoard(
        tuple(Circle(*item) for item in sorted(circles.items())),
        tuple(givens.get(cell, 0) for cell in range(81)),
    ),
    st.dictionaries(corners, symbols),
    st.dictionaries(st.integers(0, 80), masks),
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@seeded
@given(boards)
def test_a_board_survives_json_a_link_and_pickling(board):
    assert PUZZLE.from_json(json.loads(json.dumps(board.to_json())))[:2] == (board, board.givens)
    assert PUZZLE.from_text(board.link())[:2] == (board, board.givens)
    assert re.fullmatch(r"four-by-four:1/[a-z0-9/]*[a-z0-9]", board.link())
    assert {pickle.loads(pickle.dumps(board))} == {board}


def test_the_order_of_circles_and_symbols_does_not_change_the_link():
    one = FourByFourBoard((Circle(1, "5??"), Circle(11, "39")))
    other = FourByFourBoard((Circle(11, "93"), Circle(1, "?5?")))
    assert one.link() == other.link() == "four-by-four:1/a2500b339/zzzc/zzzc"


@pytest.mark.parametrize(
    "wrap",
    [
        "Try {}. It is fun".format,
        '<a href="{}">this</a>'.format,
        "({}/)".format,
        "[InternetShortcut]\r\nURL={}\r\n".format,
        lambda link: f"https://example.org/?to={quote(link, safe='')}&x=1",
        lambda link: quote(quote(link, safe="")),
        lambda link: link.replace("/", "\\/"),
        str.upper,
    ],
)
def test_a_link_is_found_inside_other_text(wrap):
    board = dealt("easy").board
    assert PUZZLE.from_text(wrap(board.link())).board == board


@pytest.mark.parametrize("text", ["", "four-by-four: a game", "four-by-four:" * 80_000], ids=len)
def test_text_with_no_link_is_not_ours(text):
    assert PUZZLE.from_text(text) is None


@pytest.mark.parametrize("tail", ["a", "1", "a1", "/", "%2F", "a11/z"])
def test_a_megabyte_of_junk_after_the_prefix_gets_a_short_error(tail):
    with pytest.raises(BadBoard, match=r"^.{10,120}$"):
        PUZZLE.from_text("four-by-four:1/" + tail * (1_000_000 // len(tail)))


def test_a_link_cut_short_or_of_a_later_version_is_refused():
    link = dealt("easy").board.link()
    for end in range(len("four-by-four:1/"), len(link)):
        with pytest.raises(BadBoard, match="cut short"):
            PUZZLE.from_text(link[:end])
    with pytest.raises(BadBoard, match="version 2"):
        PUZZLE.from_text(link.replace(":1/", ":2/"))


@seeded
@given(boards, st.integers(0, 200), st.integers(0, 3), st.text("az019/%ſ٣ ", max_size=4))
def test_a_mangled_link_is_a_board_or_a_bad_board(board, start, length, insert):
    link = board.link()
    start %= len(link)
    with suppress(BadBoard):
        if reading := PUZZLE.from_text(link[:start] + insert + link[start + length :]):
            assert PUZZLE.from_text(reading.board.link()) == reading


@settings(seeded, max_examples=300)
@given(
    st.sampled_from(["size", "circles", "givens", "entries"]),
    st.sampled_from([None, "row", "col", "clue", "digit", "shaded"]),
    junk,
)
def test_mangled_json_is_a_board_or_one_short_line(key, field, value):
    item = {"row": 2, "col": 3, "clue": "5?", "digit": 4, "shaded": True}
    data = {"circles": [item], key: value if field is None else [item | {field: value}]}
    try:
        board = PUZZLE.from_json(data).board
    except BadBoard as error:
        assert re.fullmatch(".{10,300}", str(error))
    else:
        assert PUZZLE.from_json(board.to_json()).board == board


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"row": 9}, "off the grid"),
        ({"col": 0}, "off the grid"),
        ({"row": True}, "off the grid"),
        ({"row": "2"}, "off the grid"),
        ({"clue": "12345"}, "5 symbols"),
        ({"clue": "50"}, "symbol '0'"),
        ({"clue": "５"}, "only 1 to 9"),
        ({"clue": 5}, "text"),
        ({"row": 1, "col": 1}, "same place"),
    ],
)
def test_a_malformed_circle_is_named(change, cause):
    circles = [{"row": 1, "col": 1, "clue": "1"}, {"row": 2, "col": 3, "clue": "5?"} | change]
    with pytest.raises(BadBoard, match=rf"^circle 2 \(row .+, column .+\) .*{cause}"):
        PUZZLE.from_json({"circles": circles})


def test_entries_lie_over_the_givens_and_may_not_contradict_them():
    data = {"circles": [], "givens": [{"row": 1, "col": 2, "digit": 7}], "author": "anyone"}
    board, written, *_rest = PUZZLE.from_json(
        data | {"entries": [{"row": 1, "col": 2, "shaded": False}]}
    )
    assert (board.givens[1], written[1]) == (1 << 7, 1 << 7 | 1 << 10)
    with pytest.raises(BadBoard, match=r"entry 1 \(row 1, column 2\) contradicts"):
        PUZZLE.from_json(data | {"entries": [{"row": 1, "col": 2, "digit": 3}]})


def test_a_solution_reads_back_from_its_json_and_its_picture():
    board, solution, *_ = dealt("medium")
    assert marks_of(board.solution_json(solution)) == solution
    lines = board.picture(solution).splitlines()
    squares = re.findall(r"(\[?)(\d)", "".join(lines[1::2]))
    assert tuple(1 << int(d) | (1 if bracket else 1024) for bracket, d in squares) == solution
    assert re.findall(r"\((.*?)\)", "".join(lines)) == [circle.symbols for circle in board.circles]
