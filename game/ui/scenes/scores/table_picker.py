"""Choosing which table to look at."""

from collections.abc import Callable
from datetime import date

from game.engine.board import CUSTOM, LEVELS
from game.engine.messages import _
from game.puzzles import KEYS, puzzle_named
from game.storage.records import Table
from game.ui import catalogue, labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, dialog
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget

_DAILY = "daily"
_KINDS = (*LEVELS, _DAILY, CUSTOM)
_MOST_DAYS = 4


def table_button(
    ctx: Context,
    rect: Rect,
    table: Table,
    chosen: Callable[[Table], None],
    dailies: bool = True,
    empty: bool = True,
) -> Button:
    """`dailies` and `empty` say whether such tables are among the choices."""

    def pick() -> None:
        ctx.stage.push(TablePicker(ctx, table, chosen, dailies, empty))

    return Button("table", rect, pick, labels.table_name(table), "down", size=18)


def _kind(table: Table) -> str:
    return _DAILY if table.daily else table.level


class TablePicker(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(
        self,
        ctx: Context,
        table: Table,
        chosen: Callable[[Table], None],
        dailies: bool,
        empty: bool,
    ) -> None:
        super().__init__(ctx)
        self._table, self._chosen, self._dailies = table, chosen, dailies
        self._tables = {table}
        if empty:
            self._add([Table(*order) for order in catalogue.orders(ctx.config)])
            self._add([catalogue.daily_table(key, ctx.now.today) for key in ctx.config.puzzles])
        self.when_done(ctx.store.tables(), self._add)

    def _add(self, tables: list[Table]) -> None:
        known = (table for table in tables if table.puzzle in KEYS and _kind(table) in _KINDS)
        self._tables.update(table for table in known if self._dailies or not table.daily)

    def _choose(self, puzzle: str, kind: str) -> None:
        """The table of that puzzle and kind that is most like the current one."""
        today = self.ctx.now.today.isoformat()
        size = (
            self._table.size if puzzle == self._table.puzzle else puzzle_named(puzzle).default_size
        )

        def likeness(table: Table) -> tuple[object, ...]:
            same_size = -abs(table.size - size)
            return (
                table.puzzle == puzzle,
                _kind(table) == kind,
                table.daily == today,
                same_size,
                str(table),
            )

        self._pick(max(self._tables, key=likeness))

    def _pick(self, table: Table) -> None:
        self._table = table
        self._chosen(table)

    def compose(self, m: Metrics) -> list[Widget]:
        table, today = self._table, self.ctx.now.today
        puzzles = {
            k: puzzle_named(k).title for k in KEYS if any(t.puzzle == k for t in self._tables)
        }
        ours = [t for t in self._tables if t.puzzle == table.puzzle]
        kinds = {kind: labels.KINDS[kind] for kind in _KINDS if kind in map(_kind, ours)}
        alike = sorted(
            (t for t in ours if _kind(t) == _kind(table)), key=lambda t: (t.daily, t.size)
        )
        variants = {
            t: labels.day_name(date.fromisoformat(t.daily), today)
            if t.daily
            else labels.size_name(t.size)
            for t in (alike[-_MOST_DAYS:] if table.daily else alike)
        }
        panel, space = dialog(m, 620, m.stack(4, max(m.touch, m.px(60))))
        rows = m.rows(space.rest, 4)
        return [
            panel,
            *choices(
                m, rows[0], "puzzle", puzzles, table.puzzle, lambda p: self._choose(p, _kind(table))
            ),
            *choices(
                m, rows[1], "kind", kinds, _kind(table), lambda k: self._choose(table.puzzle, k)
            ),
            *choices(m, rows[2], "variant", variants, table, self._pick),
            Button("back", rows[3], self.back, _("Done"), style=styles.PRIMARY, size=23),
        ]
