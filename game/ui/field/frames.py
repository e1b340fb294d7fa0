"""Where the parts of a playing field go.

A frame is laid out once for a screen, so that board and keys stay put whatever the card shows.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.ui.toolkit.box import Box
from game.ui.toolkit.button import KeySized
from game.ui.toolkit.layout import At, Column, Grid, HandedRow, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect

_NINE = 9
_MOST_TOOLS = 5
_TALL = 470  # below the board, a phone has this much: room for a pad of three rows


class Keypad(NamedTuple):
    """The slots are for the digits, then the shading keys, then the eraser."""

    box: Box
    slots: list[Slot]

    @property
    def places(self) -> tuple[Rect, ...]:
        return tuple(slot.rect for slot in self.slots)


class FieldFrame(NamedTuple):
    board: Rect
    heading: Rect  # the clock and Best, or a title
    menu: Rect
    card: Rect
    keys: tuple[Rect, ...]
    tools: Rect
    dock: Rect  # for the pencil case, where it is always open
    tool_count: int  # how many keys the tools have room for

    @property
    def panel(self) -> Rect:
        """All that is beside the board, but for the heading."""
        parts = (self.card, self.dock, self.tools if self._tools_are_below else Rect())
        return self.keys[0].union(*self.keys, *(part for part in parts if part.height))

    @property
    def told(self) -> Rect:
        """The panel, less its last row: for a hint's picture."""
        if not self._tools_are_below:
            return self.panel
        return self.panel._replace(height=self.tools.top - self._gap - self.panel.top)

    @property
    def actions(self) -> Rect:
        """The row of keys that goes with `told`."""
        if not self._tools_are_below:
            return self.tools
        return self.tools._replace(left=self.panel.left, width=self.panel.width)

    @property
    def _tools_are_below(self) -> bool:
        return self.tools.top > self.keys[0].top

    @property
    def _gap(self) -> int:
        return self.keys[1].left - self.keys[0].right


def keypad(digits: int, others: int, rows: int, gap: float | None = None) -> Keypad:
    """The other keys have the last row, if there are several."""
    slots = _key_slots(digits + others)
    rest = [slot.grows(1.25) for slot in slots[digits:-2]] + slots[max(digits, len(slots) - 2) :]
    if rows == 1:
        return Keypad(Row(*slots[:digits], *rest, gap=gap), slots)
    across = -(-digits // (rows - 1))
    upper = [Row(*slots[n : min(digits, n + across)], gap=gap) for n in range(0, digits, across)]
    return Keypad(Grid(*upper, Row(*rest, gap=gap), columns=1, gap=gap), slots)


def _key_slots(count: int) -> list[Slot]:
    return [Slot(KeySized()) for _key in range(count)]


def _sudoku_pad(others: int) -> Keypad:
    slots = _key_slots(_NINE + others)
    digits = Grid(*slots[:_NINE], columns=3)
    return Keypad(Row(digits.grows(3), Grid(*slots[_NINE:], columns=1).grows(1.15)), slots)


def _low_sudoku_pad(others: int) -> Keypad:
    slots = _key_slots(_NINE + others)
    shading = (slot.grows(1.15) for slot in slots[_NINE:-1])
    second = Row(*slots[6:_NINE], *shading, slots[-1])
    return Keypad(Grid(Row(*slots[:6]), second, columns=1), slots)


def _keys_across(m: Metrics, width: int) -> int:
    return (width + m.gap) // (m.least + m.gap)


class _Parts:
    def __init__(self, has_large_panel: bool = False) -> None:
        self.has_large_panel = has_large_panel
        self.board = Slot()
        self.heading = Slot()
        self.menu = Slot(KeySized())
        self.card = Slot()
        self.tools = Slot(KeySized())
        self.dock = Slot()

    def top_row(self, *between: Box) -> Box:
        return HandedRow(self.heading, *between, self.menu.wide(52)).tall(52)

    def frame(self, m: Metrics, pad: Keypad) -> FieldFrame:
        return FieldFrame(
            board=self.board.rect,
            heading=self.heading.rect,
            menu=self.menu.rect,
            card=self.card.rect,
            keys=pad.places,
            tools=self.tools.rect,
            dock=self.dock.rect,
            tool_count=min(_MOST_TOOLS, _keys_across(m, self.tools.rect.width)),
        )


@lru_cache(maxsize=8)
def field_frame(
    m: Metrics, digits: int, others: int = 3, docked: bool = False, for_picture: bool = False
) -> FieldFrame:
    """On a large screen the board gives some of its room to a hint's picture."""
    parts = _Parts(for_picture and m.roomy)
    arrange = _beside if m.landscape else _below_in_two if m.roomy else _below
    tree, pad = arrange(m, parts, digits, others, docked)
    tree.place(m, m.page)
    return parts.frame(m, pad)


def _pad_for(digits: int, others: int, across: int) -> tuple[Keypad, int]:
    """And how many rows it has."""
    if digits == _NINE:
        return _sudoku_pad(others), 3
    rows = 2 if digits <= across else 3
    return keypad(digits, others, rows), rows


def _beside(
    m: Metrics, parts: _Parts, digits: int, others: int, docked: bool
) -> tuple[Box, Keypad]:
    pad, rows = _pad_for(digits, others, across=4 if m.compact else 5)
    pad_height = (128, 164)[rows - 2] if docked or not m.roomy else (210, 280)[rows - 2]
    panel = Column(
        parts.top_row(),
        parts.card,
        pad.box.tall(pad_height + 12 * m.roomy),
        parts.dock.tall(166).padded(0, 6) if docked else None,
        parts.tools.tall(56 if m.roomy else 52),
    )
    narrowest = 380 if parts.has_large_panel else 276 if m.roomy else 303
    beside = panel.wide(narrowest, up_to=480 if m.roomy else 380, least=narrowest)
    tree = HandedRow(parts.board.square(), beside.at_most(height=680), gap=10 if m.compact else 14)
    return tree, pad


def _below(m: Metrics, parts: _Parts, digits: int, others: int, docked: bool) -> tuple[Box, Keypad]:
    is_tall = m.page.height - m.page.width >= m.px(_TALL)
    pad, rows = _pad_for(digits, others, across=7)
    if digits == _NINE and not is_tall:
        pad, rows = _low_sudoku_pad(others), 2
    if m.compact:  # the tools join the heading, to leave the board its room
        top, tools = parts.top_row(parts.tools.wide(287)), None
    else:
        top, tools = parts.top_row(), parts.tools.tall(64 if is_tall else 48)
    card = parts.card.tall(0, up_to=300, least=86 if m.compact else 104)
    keys = pad.box.tall(rows * 76 if is_tall else 0, up_to=rows * (90 if is_tall else 60))
    return Column(top, parts.board.square(), card, keys, tools), pad


def _below_in_two(
    m: Metrics, parts: _Parts, digits: int, others: int, docked: bool
) -> tuple[Box, Keypad]:
    pad, _rows = _pad_for(digits, others, across=6)
    dock = parts.dock.tall(106, least=106) if docked else None
    keys = Column(pad.box.grows(), parts.tools.tall(52))
    both = HandedRow(Column(parts.card, dock).grows(1.3), keys.grows())
    least = 400 if parts.has_large_panel else 220
    return Column(parts.top_row(), parts.board.square(), both.tall(0, up_to=460, least=least)), pad


def beside_board(m: Metrics, board: Box, heading: Box, panel: Box) -> Box:
    """For a board that is only looked at: it stands where a round's does."""
    at = field_frame(m, digits=4)
    top = at.heading.union(at.menu)
    return Layers(At(at.board, board), At(top, heading), At(at.panel, panel))


@lru_cache(maxsize=4)
def seated_frame(m: Metrics, keys: int, has_strip: bool) -> FieldFrame:
    """Under low reach the clock and the card are overhead, so the board has their room.

    Its `card` is the strip for the pencil case, if that is wanted.
    """

    def with_columns(columns: int) -> FieldFrame:
        parts = _Parts()
        slots = _key_slots(keys)
        pad = Keypad(Grid(*slots, columns=columns), slots)
        Column(
            HandedRow(parts.board.square(), pad.box.wide(0, up_to=300, least=92 * columns)).grows(),
            parts.card.tall(52, least=67 if m.compact else 52) if has_strip else None,
            HandedRow(parts.menu.grows(), parts.tools.grows(_MOST_TOOLS)).tall(52),
        ).place(m, m.inside)
        return parts.frame(m, pad)

    frames = [with_columns(columns) for columns in (3, 2, 4)]
    return max(frames, key=lambda at: (_are_large_enough(m, at.keys), at.board.width))


def _are_large_enough(m: Metrics, keys: Iterable[Rect]) -> bool:
    return all(min(key.size) >= m.least for key in keys)


class RaceFrame(NamedTuple):
    board: Rect
    keys: tuple[Rect, ...]  # the pad's, and then Notes
    spare: Rect  # beside or above them


@lru_cache(maxsize=8)
def tightest_frame(m: Metrics, rect: Rect, digits: int, others: int, spare: float) -> RaceFrame:
    """The largest board that leaves room for keys a finger wide, and `spare` for something else.

    It has no keys where they cannot fit.
    """
    m = m.within(m.screen, m.unit)
    m.least = min(m.touch, max(48, m.px(48 if digits < 6 else 36)))
    gap = 7 if m.compact else 4

    def arranged(rows: int, is_below: bool) -> RaceFrame:
        board = Slot()
        free = Slot()
        pad = keypad(digits, others, rows, gap)
        across = max(others, -(-digits // max(1, rows - 1)))
        tree: Box
        if is_below:
            keys = pad.box.tall(0, up_to=76 * rows).at_most(width=640)
            above = free.tall(spare, least=spare) if spare else None
            tree = Column(above, board.square(), keys, gap=10)
        else:
            column = Column(
                free,
                pad.box.tall((84 if rect.height > m.px(500) else 64) * rows),
                gap=0 if m.compact else 10,
            )
            tree = HandedRow(board.square(), column.wide(0, up_to=96 * across), gap=10)
        tree.place(m, rect)
        return RaceFrame(board.rect, pad.places, free.rect)

    counts = range(1, min(digits, 3) + 2)
    frames = [arranged(rows, is_below=True) for rows in counts]
    frames += [arranged(rows, is_below=False) for rows in counts[1:]]
    usable = (frame for frame in frames if _are_large_enough(m, frame.keys))
    return max(
        usable,
        key=lambda frame: (frame.board.width, min(frame.keys[0].size), -frame.keys[0].width),
        default=RaceFrame(Rect(), (), Rect()),
    )
