"""The rules of a Rush, above its Start key."""

from collections.abc import Callable
from functools import partial

from game.play.results import rush_table
from game.text.messages import _
from game.ui import labels
from game.ui.context import Context
from game.ui.scenes.learn.guide import how_to_play
from game.ui.toolkit import art, styles
from game.ui.toolkit.layout import Metrics, Space
from game.ui.toolkit.widgets import Button, Illustration, Panel, Text, Widget

_RULES = (
    ("stopwatch", _("Three minutes"), _("Solve as many short boards as you can.")),
    ("flame", _("Build a combo"), _("Right entries in a row win time. Clean boards win points.")),
    ("bolt", _("Never guess"), _("A wrong entry costs ten seconds. Notes are free.")),
)


def briefing(
    ctx: Context, m: Metrics, space: Space, puzzle: str, start: Callable[[], object]
) -> list[Widget]:
    table = rush_table(puzzle)
    widgets = list[Widget]()
    go, rules = m.columns(space.bottom(max(52, m.px(84))), [2, 1])
    best = {
        "table": labels.table_name(table),
        "figure": labels.figure(table, ctx.core.achievements.best(table)),
    }
    line = space.bottom(m.type(34))
    for place, (name, title, text) in zip(m.along(space.rest, 3), _RULES, strict=True):
        inner = m.space(m.padded(place, 12, 10))
        side = min(inner.rest.height * 45 // 100 if m.landscape else inner.rest.height, m.px(116))
        style = styles.GIVEN if name == "bolt" else styles.RUSH
        widgets += [
            Panel(place, "plate", styles.RUSH.edge),
            Illustration(
                (inner.top if m.landscape else inner.left)(side), art.picture(name, side, style)
            ),
            Text(inner.top(m.type(32)), title, 28, "text", "Shout"),
            Text(inner.rest, text, 20, "muted"),
        ]
    return [
        *widgets,
        Panel(line, "plate"),
        Text(line, _("{table} · Best {figure}", **best), 21, "accent", "BlackIt"),
        Button("start", go, start, _("START"), style=styles.PRIMARY, size=42, quiet=True),
        Button("how-to", rules, partial(how_to_play, ctx, puzzle), _("How to play"), icon="book"),
    ]
