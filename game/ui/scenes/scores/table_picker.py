"""Choosing which table to look at."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.engine.board import CUSTOM, LEVELS
from game.play.modes.daily import Daily
from game.play.results import CLASSIC, RUSH, Table, rush_table
from game.puzzles import KEYS, puzzle_named
from game.text.messages import _
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, dialog
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget

_KINDS = (*LEVELS, Daily.key, RUSH, CUSTOM)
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

    return Button("table", rect, pick, labels.table_name(table), icon="down", size=18)


def _kind(table: Table) -> str:
    return Daily.key if table.daily else RUSH if table.by_points else table.level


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
        self._table = table
        self._chosen = chosen
        self._dailies = dailies
        self._tables = {table}
        if empty:
            puzzles = ctx.config.puzzles
            today = ctx.now.today
            offered = {
                CLASSIC: [Table.of(kind) for kind in ctx.core.offer.kinds()],
                Daily.key: [ctx.core.dealer.daily_table(key, today) for key in puzzles],
                RUSH: [rush_table(key) for key in puzzles],
            }
            self._add([table for mode in ctx.config.modes for table in offered.get(mode, [])])
        self.when_done(ctx.core.hall.tables(), self._add)

    def _add(self, tables: list[Table]) -> None:
        known = (table for table in tables if table.puzzle in KEYS and _kind(table) in _KINDS)
        self._tables.update(table for table in known if self._dailies or not table.daily)

    def _choose(self, puzzle: str, kind: str) -> None:
        """The table of that puzzle and kind that is most like the current one."""
        today = self.ctx.now.today
        size = puzzle_named(puzzle).default_size
        if puzzle == self._table.puzzle and self._table.size:
            size = self._table.size

        def likeness(table: Table) -> tuple[object, ...]:
            same_size = -abs(table.size - size)
            return (
                table.puzzle == puzzle,
                _kind(table) == kind,
                table.daily == today,
                same_size,
                table.daily or date.min,
                table.level,
                table.size,
            )

        self._pick(max(self._tables, key=likeness))

    def _pick(self, table: Table) -> None:
        self._table = table
        self._chosen(table)

    def compose(self, m: Metrics) -> list[Widget]:
        table = self._table
        today = self.ctx.now.today
        puzzles = {
            k: puzzle_named(k).title for k in KEYS if any(t.puzzle == k for t in self._tables)
        }
        ours = [t for t in self._tables if t.puzzle == table.puzzle]
        kinds = {kind: labels.KINDS[kind] for kind in _KINDS if kind in map(_kind, ours)}
        alike = sorted(
            (t for t in ours if _kind(t) == _kind(table)), key=lambda t: (t.daily, t.size)
        )
        variants = {
            t: labels.day_name(t.daily, today) if t.daily else labels.size_name(t.size)
            for t in (alike[-_MOST_DAYS:] if table.daily else alike)
            if not t.by_points
        }
        panel, space = dialog(m, 620, m.stack(5, max(m.touch, m.px(60))))
        rows = m.rows(space.rest, 5)
        choose = partial(self._choose, table.puzzle)
        levels = {kind: kinds.pop(kind) for kind in map(str, LEVELS) if kind in kinds}
        return [
            panel,
            *choices(
                m, rows[0], "puzzle", puzzles, table.puzzle, lambda p: self._choose(p, _kind(table))
            ),
            *choices(m, rows[1], "kind", levels, _kind(table), choose),
            *choices(m, rows[2], "kind", kinds, _kind(table), choose),
            *choices(m, rows[3], "variant", variants, table, self._pick),
            Button("back", rows[4], self.back, _("Done"), style=styles.PRIMARY, size=23),
        ]
