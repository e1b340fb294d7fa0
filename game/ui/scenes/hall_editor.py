"""The Hall of Fame as its operator sees it: entries can be deleted, and tables cleared."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.play.clock import clock_text
from game.storage.records import Score, Table
from game.ui import labels
from game.ui.context import Context
from game.ui.drawing import palette
from game.ui.layout import Metrics
from game.ui.scenes.hall import HallScene
from game.ui.scenes.question import ask
from game.ui.widgets import Button, Widget


class HallEditor(HallScene):
    title = "Tap to delete"
    first_focus = "table"
    when_empty = "This table has no entries."
    only_filled = True

    def __init__(self, ctx: Context, table: Table) -> None:
        super().__init__(ctx, table)
        self.when_done(ctx.store.tables(), self._find_entries)

    def _find_entries(self, filled: list[Table]) -> None:
        if filled and self.table not in filled:
            self.show_table(filled[0])

    def row_height(self, m: Metrics) -> int:
        return m.touch

    def row_base(self, rect: Rect, score: Score, mine: bool) -> Widget:
        delete = partial(self._ask_delete, score)
        return Button(f"entry-{score.id}", rect, delete, style=palette.PANEL, flat=True)

    def actions(self, m: Metrics, rect: Rect) -> list[Widget]:
        return [Button("clear", rect, self._ask_clear, "Clear this table", "trash", palette.DANGER)]

    def _ask_delete(self, score: Score) -> None:
        def delete() -> None:
            self.when_done(self.ctx.store.delete_score(score.id), lambda _: self.reload())

        text = f"{score.name}, {clock_text(score.result.millis)}"
        ask(self.ctx, "Delete this entry?", text, "Delete", delete)

    def _ask_clear(self) -> None:
        def clear() -> None:
            self.ctx.notices.append("Making a backup, then clearing…")
            self.when_done(self.ctx.store.clear_table(self.table), self._cleared)

        text = f"Every time in {labels.table_name(self.table)} goes. A backup is made first."
        ask(self.ctx, "Clear this table?", text, "Clear", clear)

    def _cleared(self, backup: Path | None) -> None:
        done = f"Cleared. The backup is {backup.name}." if backup else ""
        self.ctx.notices.append(done or "No backup could be made, so nothing was cleared.")
        self.reload()
