"""A board and its QR code, on paper."""

import re

import segno

from game.engine.board import Board, Slot
from game.engine.guide import Excerpt
from game.engine.marks import SHADED_BIT, UNSHADED_BIT, Marks, digit_in
from game.printing.pen import Box, Pen

_BESIDE = 0.8  # room for the clues outside, in squares
_LARGEST_MODULE = 0.9
_HATCHES = 5  # along a square's side


def draw_board(
    pen: Pen, box: Box, board: Board, written: Marks, window: Excerpt | None = None
) -> None:
    """`box` is square. A solution needs no circles, and no dots for its unshaded squares."""
    size = board.shape.size
    top, left, count, _columns = window or Excerpt(0, 0, size, size)
    clues = [slot for slot in board.slots.values() if slot.text is not None]
    clues = [slot for slot in clues if not (slot.circled and all(written))]
    beside = _BESIDE * any(not slot.circled for slot in board.slots.values())
    pitch = box.width / (count + beside)
    x = box.left + beside * pitch
    y = box.top + beside * pitch
    side = count * pitch
    thin = min(0.35, max(0.2, pitch / 45))
    for row in range(count):
        for column in range(count):
            square = Box(x + column * pitch, y + row * pitch, pitch, pitch)
            mask = written[(top + row) * size + left + column]
            _square(pen, square, mask, bool(board.shape.boxes), written == board.givens, thin)
    for line in range(1, count):
        weight = thin * (2.6 if board.shape.boxes and line % 3 == 0 else 1)
        pen.line(x, y + line * pitch, x + side, y + line * pitch, weight)
        pen.line(x + line * pitch, y, x + line * pitch, y + side, weight)
    pen.frame(Box(x, y, side, side), 3 * thin)
    for slot in clues:
        across, down = (
            max(at, -_BESIDE / 2 - 0.04) for at in (slot.across - left, slot.down - top)
        )
        _clue(pen, slot, x + across * pitch, y + down * pitch, pitch, thin)


def _square(pen: Pen, box: Box, mask: int, hatched: bool, dotted: bool, thin: float) -> None:
    x, y, side, _side = box
    digit = digit_in(mask)
    if mask & SHADED_BIT and not hatched:
        pen.block(box)
    elif mask & SHADED_BIT:  # it must carry a digit too
        for step in range(1, 2 * _HATCHES):
            near, far = (side * max(0, min(1, step / _HATCHES - less)) for less in (1, 0))
            pen.line(x + near, y + far, x + far, y + near, thin * 1.3)
        if digit:
            pen.disc(x + side / 2, y + side / 2, side * 0.3)
    elif mask & UNSHADED_BIT and dotted:
        pen.disc(x + side / 2, y + side * 0.87, side * 0.055, white=False)
    if digit:
        pen.text(str(digit), x + side / 2, y + side / 2, side * (0.56 if hatched else 0.64))


def _clue(pen: Pen, slot: Slot, x: float, y: float, pitch: float, thin: float) -> None:
    text = slot.text or ""
    if not slot.circled:
        pen.text(text, x, y, pitch * 0.56)
        return
    pen.disc(x, y, pitch * 0.32, thin * 1.2)
    rows = [text[:2], text[2:]][: 1 + (len(text) > 2)]
    size = pitch * (0.28 if text[2:] else 0.36)
    for number, row in enumerate(rows):  # apart, so that 5 and 7 are not fifty-seven
        pen.text(" ".join(row), x, y + (number - (len(rows) - 1) / 2) * size * 0.85, size)


def code_of(addresses: list[str], room: float, least: float) -> segno.QRCode:
    """Of the first address whose squares would be `least` wide, or else of the last."""
    for address in addresses:
        if len(address) < 1500 or address is addresses[-1]:
            code = segno.make_qr(address, error="L", mask=2)  # trying all eight is slow
            if room / len(code.matrix) >= least:
                break
    return code


def draw_code(pen: Pen, box: Box, code: segno.QRCode) -> None:
    """One path, so that no viewer shows seams between its squares."""
    step = min(_LARGEST_MODULE, box.width / len(code.matrix))
    box = Box(box.right - step * len(code.matrix), box.bottom - step * len(code.matrix), 0, 0)
    with pen.pdf.new_path(box.left, box.top) as path:
        path.style.fill_color = "#000000"
        path.style.stroke_color = None
        for number, row in enumerate(code.matrix):
            for run in re.finditer(b"\1+", bytes(row)):
                x, y = box.left + run.start() * step, box.top + number * step
                path.rectangle(x, y, len(run[0]) * step, step)
