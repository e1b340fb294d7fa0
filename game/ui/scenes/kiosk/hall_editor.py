"""The Hall of Fame as its operator sees it: entries can be deleted, and tables cleared."""

from functools import partial
from pathlib import Path

from game.app import labels
from game.play.results import Result
from game.text.messages import _, joined
from game.ui.scenes.common.question import ask
from game.ui.scenes.scores.hall import HallScene
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button


class HallEditor(HallScene):
    title = _("Tap to delete")
    first_focus = "table"
    when_empty = _("This table has no entries.")
    is_for_players = False

    def row_base(self, entry: Result, is_mine: bool) -> Box:
        delete = partial(self._ask_delete, entry)
        return Button(f"entry-{entry.id}", delete, style=styles.PANEL, shape="flat")

    def actions(self) -> Box:
        return Button("clear", self._ask_clear, _("Clear this table"), "trash", styles.DANGER)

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
