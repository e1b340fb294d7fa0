"""The newest names of all the tables, each of which a tap hides or brings back."""

from functools import partial

from game.play.results import Result
from game.text.messages import _, joined
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header, paged
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Panel, Text, Widget


class NamesScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.entries: list[Result] = []
        self.page = 0
        self.when_done(ctx.core.hall.newest_names(), self.entries.extend)

    def _hide(self, name: str, hidden: bool) -> None:
        self.ctx.core.hall.hide(name, hidden, self.ctx.now)

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        widgets = header(m, self, space.top(m.touch), _("Newest names"))
        if not self.entries:
            empty = Text(m.padded(space.rest, 30, 10), _("No names have been saved."), 24, "muted")
            return [*widgets, Panel(space.rest, "well"), empty]
        advice = _("A hidden name leaves every table, and cannot be used again.")
        return widgets + paged(m, self, space, self.entries, partial(self._row, m), advice)

    def _row(self, m: Metrics, rect: Rect, entry: Result) -> list[Widget]:
        hall = self.ctx.core.hall
        space = m.space(rect)
        hidden = hall.is_hidden(entry.name)
        blocked = not hidden and hall.refuses(entry.name)
        button = Button(
            f"name-{entry.name}",
            space.right(m.type(120)),
            partial(self._hide, entry.name, not hidden),
            _("Blocked") if blocked else _("Show") if hidden else _("Hide"),
            style=styles.KEY if hidden else styles.DANGER,
            enabled=not blocked,
        )
        inside = m.padded(space.rest, 12, 3)
        day = labels.day_name(entry.finished.date(), self.ctx.now.today)
        name, where = m.columns(inside, [1, 1] if m.landscape else [3, 1.3])
        facts = joined([labels.table_name(entry.table), day]) if m.landscape else day
        return [
            Panel(space.rest, "card" if not (hidden or blocked) else "well"),
            Text(name, entry.name, 24, "muted" if hidden or blocked else "text", "Bold", "left"),
            Text(where, facts, 16, "muted", align="right"),
            button,
        ]
