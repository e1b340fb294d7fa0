"""Printing some boards, or a booklet of new ones, as a PDF to download."""

from collections.abc import Mapping, Sequence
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
from game.ui.scenes.common.parts import choices, header
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.waiting import wait_for
from game.ui.scenes.play.sharing import site_of
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Text

_COUNTS = (4, 6, 12, 24, 36)
_PAPERS: dict[str, Wording] = {"a4": "A4", "letter": _("Letter")}


class PrintScene(Scene):
    is_dialog = True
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

    def compose(self, m: Metrics) -> Box:
        form = self.form
        source = self._source
        is_booklet = isinstance(source, BoardKind)
        about = (
            labels.table_name(Table.of(source))
            if isinstance(source, BoardKind)
            else source[0].byline.title
        )
        counts = choices(
            "count", {n: str(n) for n in _COUNTS}, self.count, partial(setattr, self, "count")
        )
        solutions = {False: _("Leave out"), True: _("At the back")}
        make = Button("make", self._make, _("Make the PDF"), "print", styles.PRIMARY, size=26)
        return Dialog(
            header(
                self, _("Print"), Text(about, 22, "focus", "Bold").grows(1.5) if about else None
            ),
            _named(m, _("Boards"), counts) if is_booklet else None,
            _named(
                m,
                _("Boards a page"),
                self._choices("per_page", {n: str(n) for n in GRIDS}, form.per_page),
            ),
            _named(m, _("Paper size"), self._choices("paper", _PAPERS, form.paper)),
            _named(m, _("Solutions"), self._choices("solutions", solutions, form.solutions)),
            make.tall(68),
            width=700,
        )

    def _choices(self, name: str, options: Mapping[Any, Wording], current: object) -> Box:
        return choices(name, options, current, partial(self._choose, name))


def _named(m: Metrics, name: Wording, keys: Box) -> Box:
    words = Text(name, 22, "text", "Bold", "left")
    return (
        Row(words.grows(3), keys.grows(7)).tall(58) if m.landscape else Column(words, keys, gap=2)
    )
