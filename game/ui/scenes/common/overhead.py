"""The upper half under low reach, for a scene that draws none: the logo, and any news, large."""

from game.text.messages import capitals
from game.ui.scenes.common import logo
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.widgets import Announcement, Overhead, Panel, Text, Widget


def usual_overhead(m: Metrics, below: list[Widget]) -> Overhead:
    if any(isinstance(one, Overhead) for one in below):
        return Overhead([])
    space = m.space(m.inside)
    news = next((one for one in below if isinstance(one, Announcement) and one.caption), None)
    if not news:
        return Overhead(logo.logo(space.rest, Motion(), False))
    name = logo.logo(space.top(m.px(70)), Motion(), False)
    card = m.space(m.padded(space.rest, 20, 12))
    caption = Text(card.top(m.type(28)), capitals(news.caption), 22, news.tone, "Bold")
    panel = Panel(space.rest, outline=news.tone)
    return Overhead([*name, panel, caption, Text(card.rest, news.text, 26)])
