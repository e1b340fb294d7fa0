"""Penpa+: lines of settings and JSON, deflated. Its cells are numbered with two rings to spare."""

import html
import json
import re
import zlib
from base64 import b64decode, b64encode
from itertools import accumulate, pairwise
from typing import Any

from game.engine.board import Board, Byline
from game.engine.errors import BadBoard
from game.engine.marks import SHADED_BIT, Marks, digit_in
from game.puzzles import puzzle_named
from game.puzzles.foreign.drawing import (
    MOST_UNPACKED,
    TOO_LARGE,
    ForeignDrawing,
    another_kind,
    extra_rule,
    named_in,
    rules_of,
)

NAME = "Penpa+"
_ADDRESS = "https://swaroopg92.github.io/penpa-edit/#m=solve"
_SIDE = 38  # of a square, in its pixels
_GREYS = (1, 3, 4, 8)
_TAGS_LINE = 17
# Its short names for the layers. Any but the first two, if it is used, means another rule.
_MAPS = {"S": "surface", "N": "number", "1": "numberS", "Y": "symbol", "L": "line", "E": "lineE"}
_MAPS |= {"W": "wall", "C": "cage", "F": "freeline", "2": "freelineE", "4": "deletelineE"}
_LISTS = {"T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon"}
_LISTS |= {"6": "killercages", "7": "nobulbthermo"}
_DRAWN = {"numberS": "small numbers", "lineE": "lines on edges", "freelineE": "lines on edges"}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}


def read(data: str) -> ForeignDrawing:
    """The answer layer and the answer check are never looked at."""
    lines = _unpacked(data).split("\n")
    head = lines[0].replace("zZ", "z").split(",") + [""] * 19
    if head[0] != "square":
        raise another_kind(head[0])
    layers = json.loads(re.sub("z(.)", _spelled_out, lines[3]))
    width = int(head[1]) + 4
    spots = [divmod(index, width) for index in accumulate(json.loads(lines[5]))]
    top, left = min(spots)
    size = max(spots)[0] - min(spots)[0] + 1
    if len(spots) != size**2 or sorted(spots) != [
        (top + r, left + c) for r in range(size) for c in range(size)
    ]:
        raise another_kind()
    tags = re.findall(r'"([^"]+)"', "".join(lines[_TAGS_LINE : _TAGS_LINE + 1]))
    title, setter = (html.unescape(x.partition(": ")[2].replace("%2C", ",")) for x in head[15:17])
    kind = "" if named_in(" ".join(tags)) else "".join(tags[:1])
    drawing = ForeignDrawing(size, {}, {}, {}, title, setter, head[18], borrowed=kind)

    def within(layer: str) -> list[tuple[int, int, Any]]:
        placed = ((*divmod(int(at), width), mark) for at, mark in layers.get(layer, {}).items())
        return [(row - top, column - left, mark) for row, column, mark in placed]

    for row, column, (text, *_style) in within("number"):
        if not (text := str(text).strip()):
            continue
        if 0 <= row < size and 0 <= column < size:
            drawing.digits[row * size + column] = text
        elif (row in range(size) or column in range(size)) and row < int(head[2]) + 4 - top:
            drawing.clues[row + 0.5, column + 0.5] = text
        elif row >= int(head[2]) + 4 - top:  # the numbers go on, for corners and edges
            raise extra_rule("numbers on corners or edges")
    for row, column, colour in within("surface"):
        if 0 <= row < size and 0 <= column < size and colour:
            if colour not in _GREYS:
                raise extra_rule("coloured squares")
            drawing.shading[row * size + column] = True
    for name in (*_MAPS.values(), *_LISTS.values()):
        if name not in ("surface", "number", "deletelineE") and any(layers.get(name) or ()):
            raise extra_rule(_DRAWN.get(name, name))
    return drawing


def _spelled_out(token: re.Match[str]) -> str:
    words = {"Z": "z", "O": "null"}
    return words.get(token[1]) or json.dumps((_MAPS | _LISTS).get(token[1], token[0]))


def _unpacked(data: str) -> str:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        text = inflater.decompress(b64decode(f"{data}=="), MOST_UNPACKED + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    if len(text) > MOST_UNPACKED:
        raise BadBoard(TOO_LARGE)
    if not inflater.eof:
        raise ValueError("it is cut short")
    return text.decode(errors="replace")


def write(board: Board, solution: Marks | None, byline: Byline) -> str | None:
    if board.shape.boxes:
        return None
    size = board.shape.size
    givens = board.givens
    squares = size + 1
    width = size + 5
    cells = [(3 + cell // size) * width + 3 + cell % size for cell in range(size**2)]
    middle = (width**2 - 1) // 2 if squares % 2 else width**2 + (width // 2 - 1) * (width + 1)
    numbers = {
        int(slot.down + 2.5) * width + int(slot.across + 2.5): slot.text
        for slot in board.slots.values()
        if slot.text is not None
    }
    numbers |= {at: str(digit_in(m)) for at, m in zip(cells, givens, strict=True) if digit_in(m)}
    layers: dict[str, object] = {name: {} for name in _MAPS.values() if "free" not in name}
    layers |= {name: [] for name in _LISTS.values()}
    layers["number"] = {at: [text, 1, "1"] for at, text in numbers.items()}
    layers["surface"] = {at: 1 for at, m in zip(cells, givens, strict=True) if m & SHADED_BIT}
    head = [
        *("square", squares, squares, _SIDE, 0, 1, 1, *[_SIDE * (squares + 1)] * 2, middle, middle),
        *(0, 0, 0, 0, f"Title: {_as_text(byline.title or puzzle_named(board.puzzle).title)}"),
        *(
            f"Author: {_as_text(byline.setter)}",
            "",
            rules_of(board).translate(str.maketrans(_ESCAPES)),
        ),
    ]
    steps = [second - first for first, second in pairwise([0, *cells])]
    lines = [",".join(map(str, head)), "[1,0,1,0]", '["1","2","1"]~"number"~["1",2]']
    lines += [_json(layers), "", _json(steps)]
    link = f"{_ADDRESS}&p=" + _packed("\n".join(lines).replace("z", "zZ"))
    if solution is None:
        return link
    asked = [(at, m) for at, m, given in zip(cells, solution, givens, strict=True) if not given]
    shaded = sorted(str(at) for at, mask in asked if mask & SHADED_BIT)
    digits = sorted(f"{at},{digit_in(mask)}" for at, mask in asked if digit_in(mask))
    return f"{link}&a={_packed(_json([shaded, [], [], [], digits, []]))}"


def _as_text(words: str) -> str:
    """Penpa+ shows these as HTML."""
    return re.sub(r"<|&(?=[\w#])|%(?=2C)", lambda sign: f"&#{ord(sign[0])};", words).replace(
        ",", "%2C"
    )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()
