"""The editor's card: the verdict on the board, and how hard it is."""

from game.app import labels
from game.engine.board import LEVELS
from game.ui.scenes.create.checker import CheckerReport
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column, FirstFit, Layers, Row, evenly
from game.ui.toolkit.widgets import Announcement, Label, Panel, Paragraph, Summary, Text, bar


def verdict_card(report: CheckerReport) -> Box:
    """The headline gives way until the detail fits."""
    headline = Text(report.headline, 27, report.tone, "Black", "left")
    detail = Paragraph(report.detail, 20, align="left")
    comfortable = Paragraph(report.detail, 20, align="left", smallest=16)
    meter = _meter(LEVELS.index(report.grade.level)) if report.grade else None
    small = Paragraph(report.headline, 20, report.tone, "Black", "left")
    large = Column(
        Paragraph(report.headline, 36, report.tone, "Black", "left", smallest=34),
        Paragraph(report.detail, 26, align="left", smallest=24),
        meter,
    )
    contents = FirstFit(
        large,
        Column(headline.tall(32, least=28), comfortable, meter, gap=4) if meter else None,
        Column(headline, detail, gap=0),
        Row(small.grows(0.4), detail),
    )
    return Layers(Panel(contents.padded(10, 4)), Announcement(report.detail, report.headline))


def _meter(reached: int) -> Box:
    """Its steps are named where there is room."""

    def step(index: int) -> Box:
        return bar(styles.CHOSEN.face if index <= reached else styles.KEY.edge, 4).tall(9, least=9)

    named = (
        Column(
            step(index),
            Label(labels.KINDS[level], 15, "text" if index == reached else "muted"),
            gap=2,
        )
        for index, level in enumerate(LEVELS)
    )
    steps = FirstFit(evenly(*named), evenly(*map(step, range(len(LEVELS)))))
    return Summary(labels.KINDS[LEVELS[reached]], steps.tall(32))
