"""The newest names of all the tables, each of which a tap hides or brings back."""

from functools import partial

from game.app import labels
from game.play.results import Result
from game.text.messages import _, joined
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import header, listed
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Panel, Text


class NamesScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.entries: list[Result] = []
        self.pages = Pages()
        self.when_done(ctx.core.hall.newest_names(), self.entries.extend)

    def _hide(self, name: str, hidden: bool) -> None:
        self.ctx.core.hall.hide(name, hidden, self.ctx.now)

    def compose(self, m: Metrics) -> Box:
        title = header(self, _("Newest names"))
        if not self.entries:
            empty = Text(_("No names have been saved."), 24, "muted").padded(30, 10)
            return Column(title, Panel(empty, "well").grows())
        advice = _("A hidden name leaves every table, and cannot be used again.")
        return Column(title, listed(self.pages, self.entries, partial(self._row, m), advice))

    def _row(self, m: Metrics, entry: Result) -> Box:
        hall = self.ctx.core.hall
        is_hidden = hall.is_hidden(entry.name)
        is_blocked = not is_hidden and hall.refuses(entry.name)
        is_out = is_hidden or is_blocked
        key = Button(
            f"name-{entry.name}",
            partial(self._hide, entry.name, not is_hidden),
            _("Blocked") if is_blocked else _("Show") if is_hidden else _("Hide"),
            style=styles.KEY if is_hidden else styles.DANGER,
            enabled=not is_blocked,
        )
        day = labels.day_name(entry.finished.date(), self.ctx.now.today)
        facts = joined([labels.table_name(entry.table), day]) if m.is_wide else day
        words = Row(
            Text(entry.name, 24, "muted" if is_out else "text", "Bold", "left"),
            Text(facts, 16, "muted", align="right").grows(1 if m.is_wide else 0.45),
        )
        return HandedRow(Panel(words.padded(12, 3), "well" if is_out else "card"), key.wide(130))
