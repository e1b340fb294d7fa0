"""More things than fit, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.text.messages import _
from game.ui.toolkit.box import Box, Extent, Widget
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Grid, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect

_MOST_MEASURED = 60


class Pages:
    """Which page is open. A scene keeps it, and its pager tells it how many things a page holds."""

    def __init__(self, name: str = "page", from_the_end: bool = False) -> None:
        self.name = name
        self.count = 0
        self.size = 1
        self._from_the_end = from_the_end
        self._wanted = -1 if from_the_end else 0  # the index of a thing that is to be in view
        self.earlier = Button(f"{name}-up", partial(self.turn, -1), icon="up")
        self.later = Button(f"{name}-down", partial(self.turn, 1), icon="down")

    @property
    def shown(self) -> range:
        wanted = self.count - 1 if self._wanted < 0 else min(self._wanted, self.count - 1)
        anchor = self.count if self._from_the_end else 0
        first = wanted - (wanted - anchor) % self.size
        return range(max(0, first), min(self.count, first + self.size))

    @property
    def has_more(self) -> bool:
        return self.count > self.size

    def hold(self, count: int, size: int = 1) -> None:
        self.count = count
        self.size = max(1, size)
        self.show(self._wanted)

    def show(self, index: int) -> None:
        self._wanted = index
        self.earlier.enabled = self.shown.start > 0
        self.later.enabled = self.shown.stop < self.count

    def turn(self, by: int) -> None:
        self.show(max(0, self.shown.stop if by > 0 else self.shown.start - 1))

    def turn_round(self) -> None:
        """From the last page, back to the first."""
        self.show(self.shown.stop % max(1, self.count))

    def keys(self) -> Box:
        return Row(self.earlier, self.later)

    def more_key(self) -> Button:
        return Button(f"more-{self.name}", self.turn_round, _("More"), icon="forward", size=17)


class _Page(NamedTuple):
    columns: int
    rows: int


class Pager(Box):
    """As many cells as fit at their least size. If all fit, they grow to fill its place."""

    def __init__(
        self,
        pages: Pages,
        things: Sequence[Any],
        cell: Callable[[Any], Box],
        *,
        most_columns: int = 1,
        most_rows: int = 99,
        aspect: float = 1,
        blank: Callable[[], Box] | None = None,
        has_more_key: bool = False,
        gap: float | None = None,
    ) -> None:
        """`aspect` is the width of a cell of the best shape, in heights.

        With `blank`, a page is always whole, and that stands in its spare cells.
        With `has_more_key`, the last cell turns the page, or if there is only one, a short last row
        is stretched; otherwise the scene shows `pages.keys`.
        """
        self._pages = pages
        self._things = things
        self._cell = cell
        self._most = _Page(most_columns, most_rows)
        self._aspect = aspect
        self._blank = blank
        self._has_more_key = has_more_key
        self._gap = gap
        measured = things[: 1 if blank else _MOST_MEASURED]  # the cells of a list are all alike
        self._cells = dict(enumerate(map(cell, measured)))

    def width(self, m: Metrics, height: int) -> Extent:
        least = max((cell.width(m, 0).least for cell in self._cells.values()), default=m.least)
        return Extent(least, least, share=1)

    def height(self, m: Metrics, width: int) -> Extent:
        least = self._cell_height(m, width)
        return Extent(least, least, share=1)

    def place(self, m: Metrics, rect: Rect) -> Sequence[Widget]:
        pages = self._pages
        count = len(self._things)
        page = self._best_page(m, rect)
        places = page.columns * page.rows
        needs_key = self._has_more_key and count > places
        pages.hold(count, places - needs_key)
        cells = [self._cells.get(n) or self._cell(self._things[n]) for n in pages.shown]
        if self._blank or pages.has_more or not self._has_more_key:
            cells += [(self._blank or Box)() for _spare in range(pages.size - len(cells))]
        if needs_key:
            cells.append(pages.more_key())
        return Grid(*cells, columns=page.columns, gap=self._gap).place(m, rect)

    def _cell_height(self, m: Metrics, width: int) -> int:
        return max((cell.height(m, width).least for cell in self._cells.values()), default=m.least)

    def _best_page(self, m: Metrics, rect: Rect) -> _Page:
        gap = m.gap if self._gap is None else m.px(self._gap)
        count = max(1, len(self._things))
        across = (rect.width + gap) // (self.width(m, 0).least + gap)
        fullest = []
        for columns in range(1, max(1, min(across, self._most.columns)) + 1):
            width = (rect.width + gap) // columns - gap
            down = (rect.height + gap) // (max(1, self._cell_height(m, width)) + gap)
            fullest.append(_Page(columns, min(down, self._most.rows)))

        def cell_size(page: _Page) -> float:
            return min(rect.width / page.columns / self._aspect, rect.height / page.rows)

        holding_all = [page for page in fullest if page.columns * page.rows >= count]
        if holding_all and not self._blank:
            snug = (_Page(page.columns, -(-count // page.columns)) for page in holding_all)
            return max(snug, key=cell_size)
        best = max(fullest, key=lambda page: page.columns * page.rows)
        return best._replace(rows=max(1, best.rows))
