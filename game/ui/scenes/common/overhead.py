"""Under low reach, the upper half of a tall screen. It only shows: the clock, and the news."""

from game.engine.messages import joined
from game.ui.scenes.common import logo
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.stage import Screen
from game.ui.toolkit.widgets import Announcement, Button, Panel, Text


def draw_overhead(canvas: Canvas, m: Metrics, scene: Screen) -> None:
    above = m.inside._replace(height=scene.metrics.screen.top - m.inside.top - m.gap)
    space = m.space(centred(above, m.px(600), above.height))
    news = [one.text for one in scene.widgets() if isinstance(one, Announcement) and one.text]
    top = space.top(m.px(110)) if news else centred(space.rest, above.width, m.px(170))
    widgets = scene.overhead(m, top) or logo.logo(top, Motion(), False)
    if news:
        words = Text(m.padded(space.rest, 20, 12), joined(news, "\n"), 32)
        widgets += [Panel(space.rest), words]
    for widget in widgets:
        if not isinstance(widget, Button):
            widget.draw(canvas, m)
