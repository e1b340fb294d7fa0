"""Choosing which table to look at: every table's best figure, in a grid of sizes and levels."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial

from game.app import labels
from game.engine.board import LEVELS
from game.play.modes.daily import Daily
from game.play.results import CLASSIC, RUSH, Table, rush_table
from game.puzzles import KEYS, puzzle_named
from game.text.messages import Wording, _, joined
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.kinds import missing_clues_key
from game.ui.scenes.common.parts import switch
from game.ui.toolkit import styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pager, Pages
from game.ui.toolkit.widgets import Dialog, Text


def most_like(table: Table, among: Iterable[Table]) -> Table:
    def likeness(other: Table) -> tuple[object, ...]:
        return (
            other == table,
            other.puzzle == table.puzzle,
            bool(other.daily) == bool(table.daily),
            other.mode == table.mode,
            other.missing_clues == table.missing_clues,
            other.level == table.level,
            -abs(other.size - table.size),
            other.daily or date.min,
        )

    return max(among, key=likeness)


class TablePicker:
    def __init__(
        self, ctx: Context, choose: Callable[[Table], object], offers_empty: bool = True
    ) -> None:
        self._ctx = ctx
        self._choose = choose
        self._offered = self._on_offer() if offers_empty else []
        self._figures: Mapping[Table, int | None] = {}
        self._others = Pages("tables")

    def _on_offer(self) -> list[Table]:
        ctx = self._ctx
        puzzles = ctx.config.puzzles
        offer = ctx.core.offer
        by_mode = {
            CLASSIC: [*map(Table.of, [*offer.kinds(), *offer.kinds(missing_clues=True)])],
            Daily.key: [
                table
                for key in puzzles
                for table in ctx.core.dealer.dailies(key, ctx.now.today).values()
            ],
            RUSH: [rush_table(key) for key in puzzles],
        }
        return [table for mode in ctx.config.modes for table in by_mode.get(mode, [])]

    def show_figures(self, figures: Mapping[Table, int | None]) -> None:
        """Their tables are among the choices, whether they are on offer or not."""
        self._figures = figures

    def _tables(self, current: Table) -> list[Table]:
        every = dict.fromkeys([*self._offered, *self._figures, current])
        return [one for one in every if one.puzzle in KEYS]

    def key(self, current: Table) -> Button:
        """For a small screen, where the grid is a dialog."""
        ctx = self._ctx
        name = labels.table_name(current)
        return Button(
            "table", lambda: ctx.stage.push(PickerScene(ctx, self, current)), name, "down", size=18
        )

    def grid(self, m: Metrics, current: Table, dialog: "PickerScene | None" = None) -> Box:
        every = self._tables(current)
        puzzle = dialog.puzzle if dialog else current.puzzle
        missing_clues = dialog.missing_clues if dialog else current.missing_clues

        def choose(table: Table) -> None:
            if dialog:
                dialog.back()
            self._choose(table)

        def choose_puzzle(key: str) -> None:
            if dialog:
                dialog.puzzle = key
                dialog.missing_clues = False
            else:
                ours = [one for one in every if one.puzzle == key]
                filled = [one for one in ours if self._figures.get(one) is not None]
                self._choose(most_like(current, filled or ours))

        def choose_clues(missing: bool) -> None:
            if dialog:
                dialog.missing_clues = missing
            else:
                self._choose(
                    most_like(current, (one for one in levelled if one.missing_clues == missing))
                )

        cell = partial(self._cell, current, choose)
        titles = {
            key: puzzle_named(key).title for key in KEYS if any(one.puzzle == key for one in every)
        }
        close = Button("back", dialog.back, icon="close") if dialog else None
        ours = [table for table in every if table.puzzle == puzzle]
        levelled = [table for table in ours if table.level in LEVELS and not table.daily]
        shown = [table for table in levelled if table.missing_clues == missing_clues]
        has_levels = {
            size for size in {one.size for one in shown} if puzzle_named(puzzle).levels(size)[1:]
        }
        graded = {(one.size, one.level): one for one in shown if one.size in has_levels}
        others = [table for table in ours if table not in levelled]
        others += [table for table in shown if table.size not in has_levels]
        has_both = len({table.missing_clues for table in levelled}) > 1
        variant = missing_clues_key(missing_clues, choose_clues).grows(0.5) if has_both else None
        more = Pager(
            self._others,
            others,
            partial(cell, is_named=True),
            most_columns=4,
            most_rows=1,
            has_more_key=True,
            gap=4,
        )
        return Column(
            Row(switch("puzzle", titles, puzzle, choose_puzzle).grows(), variant, close).tall(46),
            _sizes_and_levels(m, graded, cell) if graded else None,
            more.tall(46) if others else None,
            gap=4,
        )

    def _cell(
        self, current: Table, choose: Callable[[Table], None], table: Table, is_named: bool = False
    ) -> Box:
        value = self._figures.get(table)
        best = labels.figure(table, value)
        on = table == current
        style = styles.CHOSEN if on else styles.GROOVE if value is None else styles.KEY
        name = labels.kind_name(table)
        short_name = name
        if table.daily:
            day = labels.day_name(table.daily, self._ctx.now.today)
            short_name = joined([day, labels.KINDS[table.level]])
            name = joined([labels.KINDS[Daily.key], short_name])
        caption = Text(short_name, 13, style.ink) if is_named else None
        parts = (table.daily, table.mode if table.by_points else f"{table.size}-{table.level}")
        key = Button(
            "-".join(["table", *(str(part) for part in parts if part)]),
            partial(choose, table),
            style=style,
            shape="flat",
            content=Column(caption, Text(best, 18, style.ink, "Bold"), gap=0).padded(3, 0),
            name=joined([name, _("no entries") if value is None else best], ", "),
            on=on,
        )
        width = 170 if self._ctx.metrics.compact else 120
        return key.wide(width, up_to=UNLIMITED, least=width) if is_named else key


def _sizes_and_levels(
    m: Metrics, tables: Mapping[tuple[int, str], Table], cell: Callable[[Table], Box]
) -> Box:
    """Sizes go down and levels across; or on a narrow screen, the other way."""
    sizes = sorted({size for size, _level in tables})
    levels = [level for level in LEVELS if any(level == one for _size, one in tables)]

    def place(size: int, level: str) -> Box:
        return cell(tables[size, level]) if (size, level) in tables else Box()

    def table(columns: list[Wording], rows: list[Wording], cells: list[list[Box]]) -> Box:
        def line(name: Wording, boxes: Iterable[Box]) -> Box:
            return Row(
                Text(name, 16, weight="Bold").grows(0.85), *(one.grows() for one in boxes), gap=4
            )

        heads = line("", (Text(name, 14, "muted", "Bold") for name in columns)).tall(17, least=14)
        body = Grid(*map(line, rows, cells), columns=1, gap=4)
        return Column(heads, body.tall(48 * len(rows)), gap=2)

    size_names: list[Wording] = [labels.size_name(size) for size in sizes]
    level_names: list[Wording] = [labels.KINDS[level] for level in levels]
    if sizes[1:] and not (m.landscape or m.roomy):
        return table(size_names, level_names, [[place(s, one) for s in sizes] for one in levels])
    return table(level_names, size_names, [[place(s, one) for one in levels] for s in sizes])


class PickerScene(Scene):
    is_dialog = True

    def __init__(self, ctx: Context, picker: TablePicker, current: Table) -> None:
        super().__init__(ctx)
        self._picker = picker
        self._current = current
        self.puzzle = current.puzzle
        self.missing_clues = current.missing_clues

    def compose(self, m: Metrics) -> Box:
        return Dialog(self._picker.grid(m, self._current, self), width=640)
