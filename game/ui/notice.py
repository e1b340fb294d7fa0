"""A strip at the top of any screen that says one thing for a few seconds. Touches pass through."""

import sys
from contextlib import suppress

from game.text.messages import say
from game.ui.context import Context
from game.ui.toolkit import images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Node

_LEAST_SECONDS = 1.5
_SECONDS_A_BYTE = 0.06  # a kanji takes three, and as long to read as three letters


class Notice:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.text = ""
        self._until = 0.0
        self.stale = False

    def outline(self) -> list[Node]:
        return [Node("notice", Rect(), self.text, "news")] if self.text else []

    def update(self) -> None:
        ctx = self._ctx
        if ctx.now.steady < self._until:
            return
        if warning := ctx.core.take_warning():
            ctx.notices.append(warning)
            with suppress(OSError):  # a kiosk's journal keeps it; nobody may be at the screen
                print(f"doppelblock: {warning}", file=sys.stderr)
        text = say(ctx.notices.popleft(), ctx.metrics.language) if ctx.notices else ""
        self.stale |= text != self.text
        self.text = text
        if text:
            self._until = (
                ctx.now.steady
                + _LEAST_SECONDS
                + _SECONDS_A_BYTE * len(text.encode(errors="replace"))
            )

    def draw(self, canvas: Canvas, m: Metrics) -> None:
        self.stale = False
        if self.text:
            two_lines = m.width_of(self.text, "Bold", m.type(19)) * 6 // 10
            strip = m.inside.centred(m.px(180) + two_lines, max(44, m.px(60)))
            strip = strip._replace(top=m.inside.top)
            canvas.stamp(images.slab(strip.size, m.radius, styles.ASIDE, False), strip.topleft)
            face = strip.inflate(-m.px(24), -m.px(12)).move(0, -m.px(2))
            canvas.text(self.text, face, m.type(19), "ink")
