"""The keys that write on the board."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.board import Board
from game.engine.marks import DIGITS, SHADED, Marks, Value, digit_in, values_in
from game.engine.messages import _
from game.ui.boards import view_of
from game.ui.boards.tiles import note_place
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button

ERASER: Value = -1


def key_id(value: Value) -> str:
    return "erase" if value == ERASER else f"key-{value}"


def key_counts(board: Board) -> tuple[int, int]:
    """How many digits its pad has, and how many other keys."""
    return (board.shape.values & DIGITS).bit_count(), len(view_of(board.puzzle).shading_keys) + 1


def pad_buttons(
    m: Metrics,
    places: Sequence[Rect],
    board: Board,
    written: Marks,
    notes_on: bool,
    on_key: Callable[[Value], object],
) -> dict[Value, Button]:
    view, digits = view_of(board.puzzle), values_in(board.shape.values & DIGITS)
    values = (*digits, *view.shading_keys, ERASER)
    counts = Counter(map(digit_in, written) if view.counts_digits else ())
    buttons = {}
    for value, place in zip(values, places, strict=True):
        key = buttons[value] = Button(key_id(value), place, partial(on_key, value), quiet=True)
        if value == ERASER:
            key.icon = "erase"
        elif notes_on and value in digits:
            key.name = _("Note {digit}", digit=value)
            key.style, key.paint = styles.NOTE_KEY, partial(_note, value, view.note_columns(board))
        elif value in digits:
            key.label, key.size, key.style = str(value), 40, styles.PAPER
            if counts[value] >= board.shape.size:
                key.style, key.paint = styles.DISABLED, _used_up
        elif notes_on and value in view.note_labels:
            key.label, key.icon, key.style = view.note_labels[value], "dot", styles.NOTE_KEY
        elif value == SHADED:
            key.label, key.size, key.style = (
                _("Shade"),
                28 if place.width > m.px(100) else 21,
                styles.SHADED,
            )
        else:
            key.label, key.icon, key.style = _("Unshaded"), "dot", styles.UNSHADED
            if place.width < m.type(72):
                key.label, key.name = "", key.label
    return buttons


def _note(digit: int, columns: int, canvas: Canvas, face: Rect) -> None:
    """The digit, small, in the place that its note takes in a square."""
    across, down = note_place(digit, columns) if columns else (0, 0)
    side = min(face.size)
    number = images.line(str(digit), "Bold", round(side * 0.42), styles.NOTE_KEY.ink)
    image = images.stack(side // 2, side // 2, (number, side // 2 / 2, side // 2 / 2))
    canvas.centre(image, face.centerx + across * side, face.centery + down * side)


def _used_up(canvas: Canvas, face: Rect) -> None:
    side = min(face.size) * 3 // 10
    tick = images.icon("tick", side, "right_text")
    canvas.centre(tick, face.right - side * 0.7, face.top + side * 0.7)
