"""A chart of bars, with a scale at its side."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.text.messages import Wording, say
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import FLEXIBLE, Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Column, spans
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typeface import SMALLEST_JAPANESE
from game.ui.toolkit.widgets import Drawing, Panel, Text

_LEAST_BARS = 7
_BYTE_WIDTH = 0.6  # of a name, in type sizes; unmeasured, so every platform names the same bars
_RULES = (0, 0.5, 1)


class Bar(NamedTuple):
    value: int
    colour: Colour = "shade"
    part: int = 0  # so much of it is gold
    name: Wording = ""  # below it, where there is room


def bar_chart(
    m: Metrics, caption: Wording, bars: Sequence[Bar], spelled: Callable[[int], Wording], top: int
) -> Box:
    """`top` is the value at the top of its scale."""
    heading = Text(caption, 15, "muted", "Bold", "left")
    plot = Drawing(partial(_paint, m, bars, spelled, top))
    return Panel(Column(heading, plot, gap=2).padded(12, 8))


def _paint(
    m: Metrics,
    bars: Sequence[Bar],
    spelled: Callable[[int], Wording],
    top: int,
    canvas: Canvas,
    rect: Rect,
) -> None:
    size = m.type(14)
    line = size + 2
    scale_width = max(m.width_of(spelled(round(share * top)), "Bold", size) for share in _RULES) + 2
    below = line if any(one.name for one in bars) else line // 2
    left = rect.left + scale_width + m.gap
    plot = Rect(left, rect.top + line // 2, rect.right - left, rect.height - line // 2 - below)
    for share in _RULES if plot.height > 3 * line else _RULES[::2]:
        y = plot.bottom - round(share * plot.height)
        box = Rect(rect.left, y - line // 2, scale_width, line)
        canvas.text(spelled(round(share * top)), box, size, "muted", align="right")
        canvas.stamp(images.plate((plot.width, 2), 1, "well"), (plot.left, y - 1))
    count = max(_LEAST_BARS, len(bars))
    places = spans((FLEXIBLE,) * count, plot.width, max(1, plot.width // count // 5))
    longest = max(len(say(one.name, m.language).encode()) for one in bars) if bars else 0
    wide = round(longest * max(size, SMALLEST_JAPANESE) * _BYTE_WIDTH)
    named_every = -(-(wide + m.gap) * count // plot.width)
    for index, (one, (start, width)) in enumerate(zip(bars, places, strict=False)):
        x = plot.left + start
        for value, colour in ((one.value, one.colour), (one.part, styles.GIVEN.face)):
            if value:
                height = max(3, plot.height * value // top)
                image = images.plate((width, height), m.px(3), colour)
                canvas.stamp(image, (x, plot.bottom - height))
        box = Rect(x + (width - wide) // 2, plot.bottom + 2, wide, line)
        is_clear = box.left >= plot.left - m.gap and box.right <= rect.right + m.gap
        if index % named_every == 0 and is_clear:
            canvas.text(one.name, box, size, "muted")
