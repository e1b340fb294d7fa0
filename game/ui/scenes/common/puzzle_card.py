"""A puzzle's calling card: a few of its tiles, its name, and the Best to beat."""

from game.app import labels
from game.play.results import Table
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.toolkit.box import Box
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.widgets import Label, Paragraph, Text, emblem


def puzzle_card(ctx: Context, key: str) -> Box:
    puzzle = puzzle_named(key)
    best = labels.time_or_dash(ctx.core.achievements.best(Table.of(ctx.core.chosen_kind(key))))
    record = Row(Label(_("BEST"), 14, "muted", "Bold"), Text(best, 27, "accent", "Bold", "left"))
    words = Column(
        Text(puzzle.title, 31, "text", "Black", "left"),
        Paragraph(puzzle.tagline, 18, "muted", align="left"),
        record,
        gap=0,
    )
    return Row(emblem(view_of(key).sample).grows(2), words.grows(3), gap=14).padded(14, 10)
