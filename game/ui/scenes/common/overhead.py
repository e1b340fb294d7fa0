"""Under low reach, the upper half of a tall screen. It only shows: the clock, and the news."""

from game.engine.messages import capitals
from game.ui.scenes.common import logo
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.stage import Screen
from game.ui.toolkit.widgets import Announcement, Button, Panel, Text


def draw_overhead(canvas: Canvas, m: Metrics, scene: Screen) -> None:
    above = m.inside._replace(height=scene.metrics.screen.top - m.inside.top - m.gap)
    space = m.space(centred(above, m.px(600), above.height))
    told = (one for one in scene.widgets() if isinstance(one, Announcement) and one.caption)
    news, top = next(told, None), space.top(m.px(110))
    widgets = scene.overhead(m, top) or logo.logo(top if news else above, Motion(), False)
    if news:
        card = m.space(m.padded(space.rest, 20, 12))
        caption = Text(card.top(m.type(28)), capitals(news.caption), 22, "accent", "Bold")
        widgets += [Panel(space.rest), caption, Text(card.rest, news.text, 32)]
    for widget in widgets:
        if not isinstance(widget, Button):
            widget.draw(canvas, m)
