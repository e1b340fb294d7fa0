"""The rules of a Rush, above its Start key."""

from collections.abc import Callable
from functools import partial

from game.app import labels
from game.play.results import rush_table
from game.text.messages import Message, _
from game.ui.context import Context
from game.ui.scenes.common.parts import plaque
from game.ui.scenes.learn.guide import how_to_play
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Grid, HandedRow, Layers, Row, Slot
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Panel, Paragraph, Text, emblem

_RULES = (
    ("stopwatch", _("Three minutes"), _("Solve as many short boards as you can.")),
    ("flame", _("Build a combo"), _("Right entries in a row win time. Clean boards win points.")),
    ("bolt", _("Never guess"), _("A wrong entry costs ten seconds. Notes are free.")),
)


def briefing(ctx: Context, m: Metrics, puzzle: str, start: Callable[[], object]) -> Box:
    table = rush_table(puzzle)
    best = labels.figure(table, ctx.core.achievements.best(table))
    line = _("{table} · Best {figure}", table=labels.table_name(table), figure=best)
    rules = Button("how-to", partial(how_to_play, ctx, puzzle), _("How to play"), icon="book")
    go = Button("start", start, _("START"), style=styles.PRIMARY, size=42, quiet=True)
    return Column(
        Grid(*(_rule(m, *rule) for rule in _RULES), columns=3 if m.landscape else 1).grows(),
        plaque(line, 21, "accent"),
        HandedRow(rules, go.grows(2)).tall(84),
    )


def _rule(m: Metrics, name: str, title: Message, text: Message) -> Box:
    style = styles.GIVEN if name == "bolt" else styles.RUSH
    picture = emblem(lambda side: art.picture(name, side, style))
    heading = Text(title, 36 if m.roomy else 28, "text", "Shout")
    detail = Paragraph(text, 26 if m.roomy else 20, "muted")
    longest = Layers(*(Paragraph(rule[-1], detail.size) for rule in _RULES))  # so all are level
    if m.landscape:
        both: Box = Column(
            picture.grows(1.2), Column(heading, Layers(Slot(longest), detail), gap=2)
        )
    else:
        both = Row(picture.grows(), Column(heading, detail, gap=2).grows(2.2))
    return Panel(both.padded(12, 10), "plate", styles.RUSH.edge)
