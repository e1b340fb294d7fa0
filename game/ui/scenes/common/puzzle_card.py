"""A puzzle's calling card: a few of its tiles, its name, and the Best to beat."""

from game.play.results import Table
from game.puzzles import puzzle_named
from game.text.messages import _
from game.ui import labels
from game.ui.boards import view_of
from game.ui.context import Context
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect


def paint_puzzle_card(ctx: Context, m: Metrics, key: str, canvas: Canvas, face: Rect) -> None:
    space = m.space(centred(m.padded(face, 16, 10), max(300, m.px(400)), m.px(118)))
    pitch = min(space.rest.height, space.rest.width * 36 // 100) // 3
    space.gap = m.px(16)
    sample = centred(space.left(3 * pitch), 3 * pitch, 3 * pitch)
    canvas.centre(view_of(key).sample(3 * pitch), *sample.center)
    best = labels.time_or_dash(ctx.core.achievements.best(Table.of(ctx.core.chosen_kind(key))))
    name, tagline, record = (row.inflate(0, m.gap) for row in m.rows(space.rest, [4, 3, 3.4]))
    puzzle = puzzle_named(key)
    record_space = m.space(record)
    canvas.text(puzzle.title, name, m.type(31), "text", "Black", "left")
    canvas.text(puzzle.tagline, tagline, m.type(18), "muted", "Semibold", "left")
    caption = record_space.left(m.width_of(_("BEST"), "Bold", m.type(14) + 1) + 2)
    canvas.text(_("BEST"), caption, m.type(14), "muted", align="left")
    canvas.text(best, record_space.rest, m.type(27), "accent", align="left")
