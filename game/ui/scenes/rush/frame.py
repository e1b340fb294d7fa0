"""Where the parts of a Rush go. The board keeps its place from one size to the next."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.field.frames import RaceFrame, keypad
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import KeySized
from game.ui.toolkit.layout import Column, HandedRow, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect


class RushFrame(NamedTuple):
    time: Rect
    menu: Rect
    ladder: Rect  # of the combo; it is empty where there is no room
    scores: Rect
    field: RaceFrame  # its spare room is for the boards to come


@lru_cache(maxsize=4)
def rush_frame(m: Metrics, digits: int, others: int) -> RushFrame:
    time = Slot()
    menu = Slot(KeySized())
    ladder = Slot()
    scores = Slot()
    coming = Slot()
    board = Slot()
    rows = 1 + -(-digits // 3) if m.landscape else 2 + (digits > 5)
    pad = keypad(digits, others + 1, rows)
    top = HandedRow(time, menu.wide(52)).tall(52)
    figures = scores.tall(68, least=68)
    framed = board.padded(4, 4).square()
    keys = pad.box.tall((58 if m.roomy and rows > 3 else 80) * rows - 8)
    tree: Box
    panel: Box
    if not m.landscape:
        tree = Column(top, figures, coming, framed, keys)
    elif m.roomy:  # the time stands above the pad, so that the board has the screen's height
        top = HandedRow(time, Column(menu, Box()).wide(52)).tall(104)
        panel = Column(top, figures, HandedRow(ladder.wide(106, least=106), coming), keys)
        tree = HandedRow(framed, panel.wide(276, up_to=480, least=276))
    else:
        panel = Column(figures, coming, keys).wide(0, up_to=420, least=300 if m.compact else 240)
        spare = m.page.width - (m.page.height - m.touch) - panel.width(m, 0).least
        beside = ladder.wide(106, least=106) if spare > m.px(118) else None
        tree = Column(top, HandedRow(beside, framed, panel).grows())
    tree.place(m, m.page)
    field = RaceFrame(board.rect, pad.places, coming.rect)
    return RushFrame(time.rect, menu.rect, ladder.rect, scores.rect, field)
