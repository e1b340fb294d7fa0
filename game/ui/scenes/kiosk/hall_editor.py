"""The Hall of Fame as its operator sees it: entries can be deleted, and tables cleared."""

from functools import partial
from pathlib import Path

from game.play.results import Result, Table
from game.text.messages import _, joined
from game.ui import labels
from game.ui.context import Context
from game.ui.scenes.common.question import ask
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget


class HallEditor(HallScene):
    title = _("Tap to delete")
    first_focus = "table"
    when_empty = _("This table has no entries.")
    is_for_players = False

    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx, table)
        self.when_done(ctx.core.hall.tables(), self._find_entries)

    def _find_entries(self, filled: list[Table]) -> None:
        if filled and self.table not in filled:
            self.show_table(filled[0])

    def row_base(self, rect: Rect, entry: Result, mine: bool) -> Widget:
        delete = partial(self._ask_delete, entry)
        return Button(f"entry-{entry.id}", rect, delete, style=styles.PANEL, shape="flat")

    def actions(self, m: Metrics, rect: Rect) -> list[Widget]:
        return [
            Button(
                "clear",
                rect,
                self._ask_clear,
                _("Clear this table"),
                icon="trash",
                style=styles.DANGER,
            )
        ]

    def _ask_delete(self, entry: Result) -> None:
        def delete() -> None:
            self.when_done(self.ctx.core.hall.delete(entry.id), lambda durable: self.reload())

        text = joined([entry.name, labels.figure(self.table, entry.figure)], ", ")
        ask(self.ctx, _("Delete this entry?"), text, _("Delete"), delete)

    def _ask_clear(self) -> None:
        def clear() -> None:
            self.ctx.notices.append(_("Making a backup, then clearing…"))
            self.when_done(self.ctx.core.hall.clear(self.table), self._cleared, self._not_cleared)

        text = _(
            "Every entry in {table} goes. A backup is made first.",
            table=labels.table_name(self.table),
        )
        ask(self.ctx, _("Clear this table?"), text, _("Clear"), clear)

    def _cleared(self, backup: Path) -> None:
        self.ctx.notices.append(_("Cleared. The backup is {file}.", file=backup.name))
        self.reload()

    def _not_cleared(self, cause: object) -> None:
        self.ctx.notices.append(_("No backup could be made, so nothing was cleared."))
