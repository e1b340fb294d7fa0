"""The keys that write on the board."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from functools import lru_cache, partial

from game.engine.board import Board
from game.engine.marks import DIGITS, SHADED, UNSHADED, Marks, Value, digit_in, values_in
from game.play.moves import Pencil
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import Button

ERASER: Value = -1


def key_id(value: Value) -> str:
    return "erase" if value == ERASER else f"key-{value}"


def other_keys(board: Board, full: bool) -> tuple[Value, ...]:
    """After the digits. A `full` pad has a key for the dot, where a race's has no room."""
    return *((SHADED, UNSHADED) if full else puzzle_named(board.puzzle).pad.race_keys), ERASER


def key_counts(board: Board, full: bool = False) -> tuple[int, int]:
    """How many digits its pad has, and how many other keys."""
    return (board.shape.values & DIGITS).bit_count(), len(other_keys(board, full))


@lru_cache(maxsize=4)
def used_up(written: Marks, size: int) -> frozenset[Value]:
    """The digits that every line has."""
    counts = Counter(map(digit_in, written))
    return frozenset(digit for digit, count in counts.items() if digit and count >= size)


def pad_buttons(
    m: Metrics,
    places: Sequence[Rect],
    board: Board,
    spent: Container[Value],
    pencil: Pencil | None,
    on_key: Callable[[Value], object],
) -> dict[Value, Button]:
    digits = values_in(board.shape.values & DIGITS)
    pad = puzzle_named(board.puzzle).pad
    others = other_keys(board, len(places) > sum(key_counts(board)))
    buttons = {}
    for value, place in zip((*digits, *others), places, strict=True):
        key = buttons[value] = Button(key_id(value), place, partial(on_key, value), quiet=True)
        noted = value == UNSHADED or (pencil and UNSHADED not in others)
        if value == ERASER:
            key.icon = "erase"
        elif pencil and value in digits:
            key.name = _("Note {digit}", digit=value)
            key.style = styles.NOTE_KEY
            key.paint = partial(_note, value, pencil)
        elif value in digits:
            key.label = str(value)
            key.size = 40
            key.style = styles.PAPER
            if value in spent:
                key.style = styles.DISABLED
                key.paint = _used_up
        elif noted and pad.note_for(value) == UNSHADED:
            key.label = _("Number")
            key.icon = "dot"
            key.style = styles.PAPER
        elif value == SHADED:
            key.label = _("Shade")
            key.style = styles.SHADED
            key.size = 26 if place.width > m.px(100) else 21
        else:
            key.label = _("Unshaded")
            key.icon = "dot"
            key.style = styles.UNSHADED
        looks = key.style in (styles.SHADED, styles.UNSHADED)  # like the square that it makes
        if looks and not m.fit(key.label, m.padded(place, 4, 0), "Bold", SMALLEST).whole:
            key.name = key.label
            key.label = ""
    return buttons


def _note(digit: int, pencil: Pencil, canvas: Canvas, face: Rect) -> None:
    """The digit, small, as that kind of note looks."""
    side = min(face.size)
    ink = styles.NOTE_KEY.ink
    off = side * 0.22 if pencil == "corner" else 0
    half = side // 2
    number = images.line(str(digit), "Bold", round(side * 0.46), ink)
    strike = images.sprite("sprites/strike", half, "wrong_text", "wrong_text")
    layers = [(number, half / 2, half / 2)]
    if pencil == "cross":
        layers.append((strike, half / 2, half / 2))
    canvas.centre(images.stack(half, half, *layers), face.centerx - off, face.centery - off)


def _used_up(canvas: Canvas, face: Rect) -> None:
    side = min(face.size) * 3 // 10
    tick = images.icon("tick", side, "right_text")
    canvas.centre(tick, face.right - side * 0.7, face.top + side * 0.7)
