"""Penpa+: lines of settings and JSON, deflated. Its cells are numbered with two rings to spare."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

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
)
from game.puzzles.foreign.prose import rules_of

NAME = "Penpa+"
_ADDRESS = "https://swaroopg92.github.io/penpa-edit/#m=solve"
_GENRE = "doppelblock"
_SIDE = 38  # of a square, in its pixels
_GREYS = (1, 3, 4, 8)
# Which line of a link holds what. It takes an empty line for a setting left as it is.
_LAYERS_LINE = 3
_CELLS_LINE = 5
_CHECKED_LINE = 7
_OWN_COLOURS_ON_LINE = 13
_OWN_COLOURS_LINE = 14
_TAGS_LINE = 17
# Its short names for the layers. Any but the first two, if it is used, means another rule.
_MAPS = {"S": "surface", "N": "number", "1": "numberS", "Y": "symbol", "L": "line", "E": "lineE"}
_MAPS |= {"W": "wall", "C": "cage", "F": "freeline", "2": "freelineE", "4": "deletelineE"}
_LISTS = {"T": "thermo", "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon"}
_LISTS |= {"6": "killercages", "7": "nobulbthermo"}
_OTHER_KEYS = {"9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "P": "special"}
_OTHER_KEYS |= {"B": "board", "R": "command_redo", "U": "command_undo", "8": "command_replay"}
_OTHER_KEYS |= {"_": "__a"}
# What "z" and one more character stand for, anywhere in a link: in a title too.
_SHORTHAND = {sign: f'"{key}"' for sign, key in (_MAPS | _LISTS | _OTHER_KEYS).items()}
_SHORTHAND |= {"O": "null", "Z": "z"}
_DRAWN = {"numberS": "small numbers", "lineE": "lines on edges", "freelineE": "lines on edges"}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}


def read(data: str) -> ForeignDrawing:
    """The answer layer and the answer check are never looked at."""
    lines = _spelled_out(_unpacked(data)).split("\n") + [""] * _TAGS_LINE
    head = lines[0].split(",") + [""] * 19
    if head[0] != "square":
        raise another_kind(head[0])
    layers = json.loads(lines[_LAYERS_LINE])
    grid = _grid_of(head, json.loads(lines[_CELLS_LINE]))
    tags = re.findall(r'"([^"]+)"', lines[_TAGS_LINE])
    title, setter = (_as_shown(field.partition(": ")[2]) for field in head[15:17])
    drawing = ForeignDrawing(
        grid.size,
        clues={},
        digits={},
        shading={},
        title=title,
        setter=setter,
        rules=_rules_as_shown(head[18]),
        tags=" ".join(tags),
    )
    _add_numbers(drawing, grid, layers.get("number", {}))
    _add_shading(drawing, grid, layers.get("surface", {}), _own_colours(lines))
    for name in (*_MAPS.values(), *_LISTS.values()):
        if name not in ("surface", "number", "deletelineE") and any(layers.get(name) or ()):
            raise extra_rule(_DRAWN.get(name, name))
    return drawing


class _Grid(NamedTuple):
    """Where the board lies among Penpa+'s cells, and which way round it is shown."""

    width: int
    height: int
    top: int
    left: int
    size: int
    quarter_turns: int  # clockwise, before any mirroring
    mirrored_across: bool
    mirrored_down: bool

    def is_cell(self, point: str) -> bool:
        """Corners and edges are numbered after the cells, or have a letter at the end."""
        return point.isdigit() and int(point) < self.width * self.height

    def shown_at(self, point: str) -> tuple[int, int]:
        """Its row and column on the screen, counted from the board's first square."""
        row, column = divmod(int(point), self.width)
        row -= self.top
        column -= self.left
        last = self.size - 1
        for _turn in range(self.quarter_turns):
            row, column = column, last - row
        if self.mirrored_across:
            column = last - column
        if self.mirrored_down:
            row = last - row
        return row, column


def _grid_of(head: list[str], steps: list[int]) -> _Grid:
    """Raises BadBoard unless the playable cells make a full square."""
    columns, rows, _side, degrees, across, down = head[1:7]
    width = int(columns) + 4
    spots = [divmod(index, width) for index in accumulate(steps)]
    top, left = min(spots)
    size = max(spots)[0] - top + 1
    if len(spots) != size**2 or sorted(spots) != [
        (top + r, left + c) for r in range(size) for c in range(size)
    ]:
        raise another_kind()
    return _Grid(
        width=width,
        height=int(rows) + 4,
        top=top,
        left=left,
        size=size,
        quarter_turns=int(degrees) // 90 % 4,
        mirrored_across=across == "-1",
        mirrored_down=down == "-1",
    )


def _add_numbers(drawing: ForeignDrawing, grid: _Grid, numbers: dict[str, Any]) -> None:
    inside = range(grid.size)
    for point, (written, *_style) in numbers.items():
        if isinstance(written, list):  # a flag for each candidate
            if any(written):
                raise extra_rule("given pencil marks")
            continue
        if not (text := str(written).strip()):
            continue
        if not grid.is_cell(point):
            raise extra_rule("numbers between squares")
        row, column = grid.shown_at(point)
        if row in inside and column in inside:
            drawing.digits[row * grid.size + column] = text
        elif row in inside or column in inside:
            drawing.clues[row + 0.5, column + 0.5] = text


def _add_shading(
    drawing: ForeignDrawing, grid: _Grid, styles: dict[str, Any], own_colours: dict[str, str]
) -> None:
    inside = range(grid.size)
    for point, style in styles.items():
        row, column = grid.shown_at(point)
        if not (style and row in inside and column in inside):
            continue
        own_colour = own_colours.get(point)
        if not (_is_grey(own_colour) if own_colour else style in _GREYS):
            raise extra_rule("coloured squares")
        drawing.shading[row * grid.size + column] = True


def _own_colours(lines: list[str]) -> dict[str, str]:
    """Those that a setter picked for squares, which are shown instead of their style's."""
    if lines[_OWN_COLOURS_ON_LINE] not in ("1", '"true"'):
        return {}
    return dict(json.loads(lines[_OWN_COLOURS_LINE]).get("surface", {}))


def _is_grey(colour: str) -> bool:
    """Black counts, and white does not."""
    as_numbers = r"rgba?\((?!255)(\d+), ?\1, ?\1[,)]"
    as_hex = r"#(?!ff)(..)\2\2"
    return bool(re.match(f"{as_numbers}|{as_hex}", colour, re.IGNORECASE))


def _spelled_out(text: str) -> str:
    return re.sub(r"z(\w)", lambda short: _SHORTHAND.get(short[1], short[0]), text)


def _as_shown(field: str) -> str:
    """The words that a field's HTML puts on the page."""
    import html  # its table of entities is large, and the web app fetches it later

    markup = re.sub(r"(?i)<br ?/?>", "\n", field.replace("%2C", ","))
    return html.unescape(re.sub(r"</?[A-Za-z][^<>]*+>", "", markup))


def _rules_as_shown(field: str) -> str:
    for sign, escape in _ESCAPES.items():
        field = field.replace(escape, sign)
    return _as_shown(field)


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
    lines += [""] * (_TAGS_LINE + 1 - len(lines))
    lines[_LAYERS_LINE] = _json(layers)
    lines[_CELLS_LINE] = _json(steps)
    # Without a tag it guesses the genre from the title, and fails to load one such as "Star".
    lines[_TAGS_LINE] = _json([_GENRE])
    if solution is not None:
        # Otherwise it checks every layer, and a circle or line drawn as a note spoils the answer.
        lines[_CHECKED_LINE] = _json({"sol_surface": True, "sol_number": True})
    link = f"{_ADDRESS}&p=" + _packed("\n".join(lines).replace("z", "zZ"))
    if solution is None:
        return link
    asked = [(at, m) for at, m, given in zip(cells, solution, givens, strict=True) if not given]
    shaded = sorted(str(at) for at, mask in asked if mask & SHADED_BIT)
    digits = sorted(f"{at},{digit_in(mask)}" for at, mask in asked if digit_in(mask))
    return f"{link}&a={_packed(_json([shaded, [], [], [], digits, []]))}"


def _as_text(words: str) -> str:
    """Penpa+ shows these as HTML. Its tab shows them as they are, so little is escaped."""
    import html

    if html.unescape(words) != words:
        words = words.replace("&", "&#38;")
    words = words.replace("<", "&#60;")
    words = words.replace("%2C", "&#37;2C")
    return words.replace(",", "%2C")


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _packed(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()
