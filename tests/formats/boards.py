"""Boards for the format tests, and writers of the outside formats that share no code with ours."""

from urllib.parse import quote

from hypothesis import settings
from hypothesis import strategies as st

from game.puzzles.doppelblock.board import DoppelblockBoard

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)


def marks(*rows):
    return tuple(0 if c == "." else 1 << int(c.replace("#", "0")) for c in "".join(rows))


# Its address is worked out by hand: columns 2 _ 0 6 _, rows _ 3 _ _ 5, a 2 in row 2, column 3.
SAMPLE = DoppelblockBoard(
    5, (None, 3, None, None, 5), (2, None, 0, 6, None), marks(".....", "..2..", "." * 15)
)
PATH = "doppelblock/5/5/2g06h3h5m2w"
ADDRESS = f"https://puzz.link/p?{PATH}"


@st.composite
def boards(draw, givens="#digits"):
    size = draw(st.integers(4, 9))
    clues = st.tuples(*[st.none() | st.integers(0, (size - 2) * (size - 1) // 2)] * size)
    values = st.integers(0 if "#" in givens else 1, size - 2)
    placed = draw(st.dictionaries(st.integers(0, size**2 - 1), values, max_size=9 if givens else 0))
    masks = tuple(1 << placed[cell] if cell in placed else 0 for cell in range(size**2))
    return DoppelblockBoard(size, draw(clues), draw(clues), masks)


def spaced(clues, missing):
    return " ".join(missing if clue is None else str(clue) for clue in clues)


def pzprv3(board):
    size = board.size
    cells = [f"q{mask.bit_length() - 1}" if mask else "." for mask in board.givens]
    rows = [
        " ".join([spaced([clue], "."), *cells[row * size : (row + 1) * size], ""])
        for row, clue in enumerate(board.rows)
    ]
    top = f". {spaced(board.cols, '.')} "
    return "\n".join(["pzprv3", "doppelblock", str(size), str(size), top, *rows, ""])


def pzprv3_address(board):
    return "https://puzz.link/p?" + "/".join(map(quote, pzprv3(board).split("\n")))


def plain(board):
    size = board.size
    return f"{size} {size} {size - 2}\n{spaced(board.cols, '-')}\n{spaced(board.rows, '-')}\n"
