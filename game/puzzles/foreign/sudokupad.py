"""f-puzzles' JSON, packed by lz-string, which SudokuPad opens too."""

import json
import re
from typing import Any
from urllib.parse import quote

from game.engine.board import Board, Byline
from game.engine.errors import BadBoard
from game.engine.marks import SHADED_BIT, SHADING, UNSHADED_BIT, Marks, digit_in
from game.puzzles import puzzle_named
from game.puzzles.foreign.drawing import (
    MOST_UNPACKED,
    TOO_LARGE,
    ForeignDrawing,
    extra_rule,
)
from game.puzzles.foreign.prose import rules_of
from game.text.messages import _

NAME = "SudokuPad"
# The library has no limit of its own, and what it unpacks can grow as the square of this.
MOST_PACKED = 12_000
_COLOURS = {SHADED_BIT: "#A8A8A8", UNSHADED_BIT: "#B0FFB0"}
_BLACK = "#000000"
_HARMLESS = "size title author ruleset grid solution disabledlogic truecandidatesoptions"
# These mean another puzzle, unless the title or the rules name ours.
_BORROWED = {"sandwichsum": "Sandwich Sudoku", "quadruple": "Quadruple Sudoku"}
# Notes that change no rule. SudokuPad takes others, such as "antiknight", for constraints.
_HARMLESS_NOTE = r"title|author|rules|solution|source|msg\w+|giftmessage"
_CLUES = ("text", "circle", *_BORROWED)


def read(data: str) -> ForeignDrawing:
    fields = json.loads(_unpacked(data))
    size = len(fields["grid"])
    notes = _take_notes(fields)
    cells = [cell for row in fields["grid"] for cell in row]
    if fields["size"] != size or {len(row) for row in fields["grid"]} != {size}:
        raise ValueError("the grid is not of its size")
    for key, value in fields.items():
        if value and key not in (*_HARMLESS.split(), *_CLUES) and not key.startswith("highlight"):
            raise extra_rule(key)
    if any(cell.get("givenPencilMarks") for cell in cells):
        raise extra_rule("given pencil marks")
    regions = [cell.get("region", "own") for cell in cells]
    clues = [clue for key in _CLUES for clue in fields.get(key) or ()]
    drawing = ForeignDrawing(
        size,
        {_spot(clue): text for clue in clues if (text := _text(clue)) or "baseC" in clue},
        {at: str(cell["value"]) for at, cell in enumerate(cells) if _has_given(cell)},
        {at: shaded for at, cell in enumerate(cells) if (shaded := _shading(cell)) is not None},
        notes.get("title") or fields.get("title"),
        notes.get("author") or fields.get("author"),
        f"{fields.get('ruleset') or ''}\n{notes.get('rules') or ''}".strip(),
        borrowed=next((kind for key, kind in _BORROWED.items() if fields.get(key)), ""),
    )
    boxes = (region in ("own", at // 27 * 3 + at % 9 // 3) for at, region in enumerate(regions))
    if any(not down % 1 for down, _across in drawing.clues) and not all(boxes):
        raise extra_rule("regions")
    return drawing


def _take_notes(fields: dict[str, Any]) -> dict[str, Any]:
    """Removes and returns `metadata`, and the unseen cages that read "name: value"."""
    notes: dict[str, Any] = {}
    drawn_cages = []
    for cage in fields.get("cage") or ():
        note = re.fullmatch(r"(?s)([a-z]+): (.*)", str(cage.get("value")))
        if not note:
            drawn_cages.append(cage)
        elif note[1] == "rules":  # they may be spread over several
            notes["rules"] = f"{notes.get('rules', '')}\n{note[2]}"
        else:
            notes[note[1]] = note[2]
    fields["cage"] = drawn_cages
    for name, value in (fields.pop("metadata", None) or {}).items():
        notes[name] = "\n".join(value) if name == "rules" and isinstance(value, list) else value
    for name, value in notes.items():
        if value and not re.fullmatch(_HARMLESS_NOTE, name):
            raise extra_rule(name)
    return notes


def _has_given(cell: dict[str, Any]) -> bool:
    return bool(cell.get("given")) and cell.get("value") not in (None, "")


def _unpacked(data: str) -> str:
    import lzstring

    if len(data) > MOST_PACKED:
        raise BadBoard(_("this link is over the limit of {most:,} characters", most=MOST_PACKED))
    text: str = lzstring.decompress_from_base64(data) or ""
    if len(text) > MOST_UNPACKED:
        raise BadBoard(TOO_LARGE)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _spot(clue: dict[str, Any]) -> tuple[float, float]:
    """The middle of the cells that it is on, which count from 1."""
    names = " ".join(clue.get("cells") or [clue["cell"]])
    cells = [(int(r), int(c)) for r, c in re.findall(r"R(-?\d+)C(-?\d+)", names.upper())]
    down, across = (sum(along) / len(cells) - 0.5 for along in zip(*cells, strict=True))
    return down, across


def _text(clue: dict[str, Any]) -> str:
    parts = clue.get("values") or [clue.get("value")]
    return re.sub(r"[\s,]", "", "".join(str(part) for part in parts if part is not None))


def _shading(cell: dict[str, Any]) -> bool | None:
    colour = str(cell.get("c") or next(iter(cell.get("cArray") or ()), "#FFF")).upper()
    if colour == _COLOURS[UNSHADED_BIT]:
        return False
    if not re.fullmatch(r"#(?:(..)\1\1(?:..)?|(.)\2\2)|[01]", colour):  # greys, and its first two
        raise extra_rule("coloured squares")
    return None if re.fullmatch("#F{3}|#F{6}(..)?", colour) else True


def write(board: Board, solution: Marks | None, byline: Byline) -> str:
    import lzstring

    size = board.shape.size
    boxed = board.shape.boxes
    cells = [
        ({} if boxed else {"region": None})
        | ({"value": digit_in(mask), "given": True} if digit_in(mask) else {})
        | ({"c": _COLOURS[mask & SHADING]} if mask & SHADING else {})
        for mask in board.givens
    ]
    fields: dict[str, Any] = {
        "size": size,
        "title": byline.title or puzzle_named(board.puzzle).title,
        "author": byline.setter,
        "ruleset": rules_of(board),
        "grid": [cells[first : first + size] for first in range(0, size**2, size)],
    }
    for slot in (slot for slot in board.slots.values() if slot.text is not None):
        rows, columns = ({int(at + 0.5), int(at + 1)} for at in slot[:2])
        names = [f"R{r}C{c}" for r in sorted(rows) for c in sorted(columns)]
        look = {"baseC": "#FFFFFF", "outlineC": _BLACK, "width": 0.7, "height": 0.7}
        clue = {"cells": names, "value": slot.text, "fontC": _BLACK}
        fields.setdefault("circle" if slot.circled else "text", []).append(
            clue | (look if slot.circled else {"size": 1})
        )
    if solution:
        fields["solution"] = [digit_in(mask) or "." for mask in solution]
    data = lzstring.compress_to_base64(json.dumps(fields, separators=(",", ":")))
    return f"https://sudokupad.app/?puzzleid=fpuzzles{quote(data, safe='')}"
