"""Printing some boards, or a booklet of new ones, as a PDF to download."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.jobs.supply import fresh_seed
from game.play.results import Table
from game.printing import GRIDS, Batch, Format, make_booklet
from game.puzzles import puzzle_named
from game.text.messages import Wording, _
from game.ui import labels
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.parts import choices, header_with
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.sharing import site_of
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.widgets import Button, Text, Widget

_COUNTS = (4, 6, 12, 24, 36)
_PAPERS: dict[str, Wording] = {"a4": "A4", "letter": _("Letter")}


class PrintScene(Scene):
    first_focus = "make"

    def __init__(self, ctx: Context, source: Sequence[Deal] | BoardKind) -> None:
        super().__init__(ctx)
        self._source = source
        many = isinstance(source, BoardKind)
        paper = ctx.core.venue.preference("paper", "a4")
        self.form = Format(
            4 if many else 1, paper if paper in _PAPERS else "a4", many, site_of(ctx)
        )
        self.count = 12

    def _choose(self, name: str, value: object) -> None:
        self.form = self.form._replace(**{name: value})  # type: ignore[arg-type]
        self.ctx.core.venue.prefer("paper", self.form.paper)

    def _make(self) -> None:
        ctx = self.ctx
        source = self._source
        trouble = _("Nothing was printed")
        boards: Sequence[Deal] | Batch
        if isinstance(source, BoardKind):
            key, size, level = source
            count = min(self.count, puzzle_named(key).board_count(size, level) or self.count)
            boards = Batch(source, fresh_seed(), count)
        else:
            boards = source
            count = len(source)
            key = source[0].board.puzzle

        def saved(where: Wording) -> None:
            self.back()
            tell(ctx, _("Ready to print"), where)

        def made(data: bytes) -> None:
            job = ctx.platform.drives.save(f"{key}-{ctx.now.today}", ".pdf", data)
            wait_for(ctx, _("Saving the PDF"), job, saved, trouble)

        job = ctx.platform.runner.submit(
            make_booklet, boards, self.form, ctx.viewport.language_code, urgent=True
        )
        wait_for(ctx, _("Making the PDF"), job, made, trouble, count)

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        form = self.form
        source = self._source
        widgets, place = header_with(m, self, space, _("Print"))
        about = (
            labels.table_name(Table.of(source))
            if isinstance(source, BoardKind)
            else source[0].byline.title
        )
        widgets.append(Text(place, about, 22, "focus", "Bold"))
        label = _("Make the PDF")
        rows: list[tuple[Wording, str, dict[Any, Wording], object]] = [
            (_("Boards a page"), "per_page", {n: str(n) for n in GRIDS}, form.per_page),
            (_("Paper size"), "paper", _PAPERS, form.paper),
            (
                _("Solutions"),
                "solutions",
                {False: _("Leave out"), True: _("At the back")},
                form.solutions,
            ),
        ]
        if isinstance(source, BoardKind):
            counts: dict[Any, Wording] = {n: str(n) for n in _COUNTS}
            rows.insert(0, (_("Boards"), "count", counts, self.count))
        make = centred(space.bottom(max(m.touch, m.px(68))), m.px(460), m.px(68) + m.touch)
        tall = m.px(64) if m.landscape else m.px(64) + m.type(34)
        area = centred(space.rest, space.rest.width, m.stack(len(rows), max(m.touch, tall)))
        for (words, name, options, now), place in zip(rows, m.rows(area, len(rows)), strict=True):
            row = m.space(place)
            caption = row.left(place.width * 3 // 10) if m.landscape else row.top(m.type(24))
            choose = (
                partial(setattr, self, name) if name == "count" else partial(self._choose, name)
            )
            widgets.append(Text(caption, words, 22, "text", "Bold", "left"))
            widgets += choices(m, row.rest, name, options, now, choose)
        return [
            *widgets,
            Button(
                "make",
                make,
                self._make,
                label,
                icon="print",
                style=styles.PRIMARY,
                size=26,
                shape="pill",
            ),
        ]
