"""Where the parts of a playing field go."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.toolkit.layout import Metrics, Space, centred
from game.ui.toolkit.rect import Rect

TOOLS = 5  # the smallest screens have room for one fewer


class FieldLayout(NamedTuple):
    board: Rect
    heading: Rect  # the clock and Best, or a title
    menu: Rect
    card: Rect
    pad: Rect
    tools: list[Rect]

    @property
    def panel(self) -> Rect:
        """Card, pad and tools together, unless the tools are up in the heading."""
        return self.card.union(self.pad, *(one for one in self.tools if one.top > self.pad.top))


@lru_cache(maxsize=8)
def field_layout(m: Metrics, digits: int, left_handed: bool = False) -> FieldLayout:
    if m.landscape:
        layout = _landscape(m, digits)
        return _mirrored(layout, m.screen) if left_handed else layout
    layout = _portrait(m)
    return layout._replace(tools=layout.tools[::-1]) if left_handed else layout


def _landscape(m: Metrics, digits: int) -> FieldLayout:
    between = m.px(10 if m.compact else 20)
    narrowest = max(m.stack(4) + 10, m.px(296))
    side = min(m.inside.height, m.inside.width - narrowest - between)
    width = min(m.px(380), m.inside.width - side - between)
    height = min(m.inside.height, max(side, m.px(520)))
    whole = Space(centred(m.inside, side + between + width, height), between)
    board = centred(whole.left(side), side, side)
    panel = m.space(whole.rest)
    heading, menu = _heading(m, panel.top(m.touch))
    spare = 0 if m.compact else max(0, height - m.px(448)) // 8
    across = (width + m.gap) // (m.least + m.gap)
    tools = m.columns(panel.bottom(m.touch + spare), min(TOOLS, across))
    if digits > across:
        pad = panel.bottom(m.stack(3, m.least + spare))
    else:
        pad = panel.bottom(m.stack(2, max(m.touch, m.px(60)) + spare))
    return FieldLayout(board, heading, menu, panel.rest, pad, tools)


def _portrait(m: Metrics) -> FieldLayout:
    space = m.space(centred(m.inside, m.px(560), m.px(960)))
    spare = min(m.px(14), max(0, space.rest.height - space.rest.width - m.px(340)) // 6)
    heading, menu = _heading(m, space.top(m.touch))
    if m.compact:  # the tools join the heading, to leave the board its room
        strip = m.space(heading)
        tools = m.columns(strip.right(m.stack(TOOLS - 1)), TOOLS - 1)
        heading = strip.rest
    else:
        tools = m.columns(space.bottom(m.least + spare), TOOLS)
    pad = space.bottom(m.stack(2, m.touch + spare))
    side = min(
        space.rest.width,
        space.rest.height - m.gap - (m.type(76) if m.compact else m.stack(2, m.least)),
    )
    board = centred(space.top(side), side, side)
    return FieldLayout(board, heading, menu, space.rest, pad, tools)


@lru_cache(maxsize=4)
def seated_layout(m: Metrics, keys: int, left_handed: bool, strip: bool) -> FieldLayout:
    """Under low reach the clock and the card are overhead, so the board has their room.

    Its `card` is the strip for the pencil case, if that is wanted.
    """
    space = m.space(m.inside)
    menu, *tools = m.columns(space.bottom(m.touch), 1 + TOOLS)
    card = space.bottom(m.touch) if strip else Rect()
    least = m.stack(_pad_columns(m, space.rest, keys), m.px(84))
    side = min(space.rest.height, space.rest.width - least - m.gap)
    both = m.space(centred(space.rest, side + m.gap + m.px(300), space.rest.height))
    board = (both.right if left_handed else both.left)(side)
    return FieldLayout(centred(board, side, side), Rect(), menu, card, both.rest, tools)


def _pad_columns(m: Metrics, room: Rect, keys: int) -> int:
    return max(2, -(-keys // ((room.height + m.gap) // (m.least + m.gap))))


def _heading(m: Metrics, strip: Rect) -> tuple[Rect, Rect]:
    space = m.space(strip)
    menu = space.right(m.touch)
    return space.rest, menu._replace(height=m.touch)


def _mirrored(layout: FieldLayout, screen: Rect) -> FieldLayout:
    """The panel changes sides with the board, and keeps its own order."""
    board = layout.board._replace(left=screen.right - (layout.board.right - screen.left))
    shift = screen.left + screen.right - layout.pad.right - layout.pad.left
    heading, menu, card, pad = (rect.move(shift, 0) for rect in layout[1:5])
    return FieldLayout(board, heading, menu, card, pad, [r.move(shift, 0) for r in layout.tools])


@lru_cache(maxsize=8)
def key_places(m: Metrics, pad: Rect, digits: int, others: int) -> list[Rect]:
    """For the digits, then the shading keys, then the eraser."""
    if m.above and pad.height > pad.width:
        columns = (
            3 if digits == 9 and pad.width >= m.stack(3) else _pad_columns(m, pad, digits + others)
        )
        *places, last = m.grid(pad, columns, digits + others)
        return [*places, last._replace(width=pad.right - last.left)]
    if digits < 9:
        fitting = (pad.width + m.gap) // (m.least + m.gap)
        return keypad(m, pad, digits, others, 2 + (digits > fitting))
    if not m.landscape:
        top, bottom = m.rows(pad, 2)
        return m.columns(top, 6) + m.columns(
            bottom, [1] * (digits - 6) + [1.15] * (others - 1) + [1]
        )
    block = m.space(pad)
    column = block.right(min(pad.width * 28 // 100, pad.width - m.stack(3) - m.gap))
    return m.grid(block.rest, 3, digits) + m.rows(column, others)


def keypad(m: Metrics, rect: Rect, digits: int, others: int, rows: int) -> list[Rect]:
    """For the digits, then the other keys, which have the last row if there are several."""
    shares = [1.25] * (others - 2) + [1, 1]
    if rows == 1:
        return m.columns(rect, [1] * digits + shares)
    *upper, last = m.rows(rect, rows)
    counts = [-(-(digits - index) // len(upper)) for index in range(len(upper))]
    keys = [key for row, count in zip(upper, counts, strict=True) for key in m.columns(row, count)]
    return keys + m.columns(last, shares if last.width > m.stack(others + 1) else others)


class Squeezed(NamedTuple):
    board: Rect
    keys: list[Rect]  # the pad's, and then Notes
    spare: Rect  # beside or above them


@lru_cache(maxsize=8)
def squeezed(m: Metrics, rect: Rect, digits: int, others: int, spare: int = 0) -> Squeezed:
    """The largest board that leaves room for keys a finger wide, and `spare` for something else."""
    least = min(m.touch, max(48, m.px(48 if digits < 6 else 36)))
    m = m.within(m.screen, m.unit)
    found = []
    m.gap = m.px(7 if m.compact else 4)
    apart = m.px(10)
    for rows in range(1, min(digits, 3) + 2):
        across = digits + others if rows == 1 else max(others, -(-digits // (rows - 1)))
        wide = m.stack(across, least)
        high = m.stack(rows, least)
        if wide + least // 3 * (rows == 1) <= rect.width:
            side = min(rect.width, rect.height - high - apart - spare)
            tall = min(rect.height - side - apart - spare, m.stack(rows, least * 3 // 2))
            whole = m.space(centred(rect, max(side, wide + least), side + apart + tall + spare))
            whole.gap = apart
            pad = whole.bottom(tall)
            board = whole.bottom(side)
            found.append((side, tall, centred(board, side, side), pad, rows, whole.rest))
        if rows > 1 and high <= rect.height:
            side = min(rect.height, rect.width - wide - apart)
            room = min(rect.width - side - apart, m.stack(across, least * 3 // 2))
            whole = Space(
                centred(rect, side + (room + apart) * (1 + bool(spare)), max(side, high)), apart
            )
            column = m.space(whole.right(room))
            board = whole.right(side)
            tall = max(high, min(side, m.stack(rows, least * 5 // 4)))
            pad = column.bottom(tall)
            free = max(whole.rest, column.rest, key=lambda one: min(one.size))
            found.append(
                (side, pad.width // across * 2, centred(board, side, side), pad, rows, free)
            )
    if not found:
        return Squeezed(Rect(), [], Rect())
    *_, board, pad, rows, free = max(found)
    return Squeezed(board, keypad(m, pad, digits, others, rows), free)
