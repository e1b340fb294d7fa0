"""The upper half under low reach, for a scene that draws none: the logo, and any news, large."""

from game.text.messages import capitals
from game.ui.scenes.common import logo
from game.ui.toolkit.box import Box, Widget
from game.ui.toolkit.layout import Column
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.widgets import Announcement, Overhead, Panel, Paragraph, Text


def usual_overhead(m: Metrics, below: list[Widget]) -> Overhead:
    if any(isinstance(one, Overhead) for one in below):
        return Overhead(m, Box())
    name = logo.logo(Motion())
    news = next((one for one in below if isinstance(one, Announcement) and one.caption), None)
    if not news:
        return Overhead(m, name)
    caption = Text(capitals(news.caption), 22, news.tone, "Bold")
    card = Panel(Column(caption, Paragraph(news.text, 26)).padded(20, 12), outline=news.tone)
    return Overhead(m, Column(name.tall(70, up_to=140), card.grows(2)))
