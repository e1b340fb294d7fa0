"""The keys that write on the board."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.engine.board import Board
from game.engine.marks import DIGITS, SHADED, UNSHADED, Marks, Value, digit_in, values_in
from game.play.moves import Pencil
from game.play.position import COLOURS
from game.puzzles import puzzle_named
from game.text.messages import _, joined
from game.ui.boards.spoken import COLOUR_NAMES
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.typeface import SMALLEST
from game.ui.toolkit.widgets import Drawing

ERASER: Value = -1


def key_id(value: Value) -> str:
    return "erase" if value == ERASER else f"key-{value}"


def other_keys(board: Board, full: bool) -> tuple[Value, ...]:
    """After the digits. A `full` pad has a key for the dot, where a race's has no room."""
    return *((SHADED, UNSHADED) if full else puzzle_named(board.puzzle).pad.race_keys), ERASER


def pad_values(board: Board, full: bool) -> tuple[Value, ...]:
    return *values_in(board.shape.values & DIGITS), *other_keys(board, full)


def key_counts(board: Board, full: bool = False) -> tuple[int, int]:
    """How many digits its pad has, and how many other keys."""
    return (board.shape.values & DIGITS).bit_count(), len(other_keys(board, full))


@lru_cache(maxsize=4)
def used_up(written: Marks, size: int) -> frozenset[Value]:
    """The digits that every line has."""
    counts = Counter(map(digit_in, written))
    return frozenset(digit for digit, count in counts.items() if digit and count >= size)


class PadState(NamedTuple):
    spent: frozenset[Value] = frozenset()
    pencil: Pencil | None = None
    colouring: bool = False
    ringed: tuple[Value | None, ...] = ()
    enabled: bool = True


def pad_keys(
    m: Metrics,
    places: Sequence[Rect],
    board: Board,
    state: PadState,
    on_key: Callable[[Value], object],
) -> Box:
    digits = values_in(board.shape.values & DIGITS)
    others = other_keys(board, full=len(places) > sum(key_counts(board)))
    keys = []
    for value, place in zip((*digits, *others), places, strict=True):
        key = Button(key_id(value), partial(on_key, value), quiet=True, enabled=state.enabled)
        key.chosen = value in state.ringed
        if value == ERASER:
            key.icon = "erase"
        elif value in digits:
            _dress_digit(key, value, state)
        else:
            is_noted = value == UNSHADED or (bool(state.pencil) and UNSHADED not in others)
            _dress_shading(m, key, place, board, value, is_noted)
        keys.append(At(place, key))
    return Layers(*keys)


def _dress_digit(key: Button, digit: Value, state: PadState) -> None:
    if state.colouring and digit in COLOURS:
        key.label = str(digit)
        key.name = joined([str(digit), COLOUR_NAMES[digit - 1]], ", ")
        key.style = styles.TINTS[digit - 1]
        return
    if state.pencil:
        key.name = _("Note {digit}", digit=digit)
        key.style = styles.NOTE_KEY
        key.content = Drawing(partial(_note, digit, state.pencil))
        return
    key.label = str(digit)
    key.size = 40
    key.style = styles.PAPER
    if state.colouring:
        key.style = styles.DISABLED
    elif digit in state.spent:
        key.style = styles.DISABLED
        key.content = Drawing(_used_up)


def _dress_shading(
    m: Metrics, key: Button, place: Rect, board: Board, value: Value, is_noted: bool
) -> None:
    if is_noted and puzzle_named(board.puzzle).pad.note_for(value) == UNSHADED:
        key.label = _("Number")
        key.icon = "dot"
        key.style = styles.PAPER
        return
    if value == SHADED:
        key.label = _("Shade")
        key.style = styles.SHADED
        key.size = 26 if place.width > m.px(100) else 21
    else:
        key.label = _("Unshaded")
        key.icon = "dot"
        key.style = styles.UNSHADED
    if not m.fit(key.label, place.inflate(-2 * m.px(4), 0), "Bold", SMALLEST).whole:
        key.name = key.label  # it still looks like the square that it makes
        key.label = ""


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
