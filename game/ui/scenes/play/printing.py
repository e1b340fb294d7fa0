"""Printing some boards, or a booklet of new ones, as a PDF to download."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.app import labels
from game.engine.board import Deal
from game.engine.dealing import BoardKind
from game.engine.words import technique_title
from game.jobs.supply import fresh_seed
from game.play.results import Table
from game.printing import GRIDS, Batch, Booklet, Format, make_booklet
from game.printing.paper import usual_paper
from game.puzzles import puzzle_named
from game.text.messages import Wording, _, joined
from game.ui.context import Context
from game.ui.scene import Scene
from game.ui.scenes.common.naming import HeadingScene
from game.ui.scenes.common.parts import choices, header
from game.ui.scenes.common.question import tell
from game.ui.scenes.common.sharing import site_of
from game.ui.scenes.common.waiting import wait_for
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, HandedRow, Row
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.widgets import Dialog, Text

_COUNTS = (4, 6, 12, 24, 36)
_PAPERS: dict[str, Wording] = {"a4": "A4", "letter": _("Letter")}
_SOLUTIONS = {"none": _("Leave out"), "back": _("At the back"), "apart": _("Own file")}
_NOT_PRINTED = _("Nothing was printed")


class PrintScene(Scene):
    is_dialog = True
    first_focus = "make"

    def __init__(self, ctx: Context, source: Sequence[Deal] | BoardKind, title: str = "") -> None:
        super().__init__(ctx)
        self._source = source
        is_many = isinstance(source, BoardKind) or len(source) > 1
        system = ctx.platform.preferences
        paper = ctx.core.venue.preference("paper", "")
        self.form = Format(
            per_page=4 if is_many else 1,
            paper=paper
            if paper in _PAPERS
            else usual_paper([system.paper_locale, *system.languages]),
            solutions=is_many,
            title=title,
            site=site_of(ctx),
        )
        self.count = 12

    def _change(self, **changes: Any) -> None:
        self.form = self.form._replace(**changes)

    def _choose_paper(self, paper: str) -> None:
        self._change(paper=paper)
        self.ctx.core.venue.prefer("paper", paper)

    def _place_solutions(self, place: str) -> None:
        self._change(solutions=place == "back", answers=place == "apart")

    def _ask_title(self) -> None:
        scene = HeadingScene(self.ctx, self.form.title, lambda title: self._change(title=title))
        self.ctx.stage.push(scene)

    def _make(self) -> None:
        ctx = self.ctx
        source = self._source
        boards: Sequence[Deal] | Batch
        if isinstance(source, BoardKind):
            key = source.puzzle
            count = self.count
            boards = Batch(source, fresh_seed(), count)
        else:
            boards = source
            count = len(source)
            key = source[0].board.puzzle

        job = ctx.platform.runner.submit(
            make_booklet, boards, self.form, ctx.viewport.language_code, urgent=True
        )
        save = partial(self._save, f"{key}-{ctx.now.today}")
        wait_for(ctx, _("Making the PDF"), job, save, _NOT_PRINTED, count)

    def _save(self, stem: str, booklet: Booklet) -> None:
        """One file after the other, since a share sheet takes only one at a time."""
        ctx = self.ctx

        def save_answers(where: Wording) -> None:
            if booklet.answers is None:
                report(where)
                return
            job = ctx.platform.drives.save(f"{stem}-answers", ".pdf", booklet.answers)
            trouble = _("The boards were saved, but not the answers")
            wait_for(ctx, _("Saving the PDF"), job, partial(report_both, where), trouble)

        def report_both(boards: Wording, answers: Wording) -> None:
            report(joined([boards, joined([_("Solutions"), answers], ": ")], "\n"))

        def report(where: Wording) -> None:
            self.back()
            tell(ctx, _("Ready to print"), where)

        job = ctx.platform.drives.save(stem, ".pdf", booklet.boards)
        wait_for(ctx, _("Saving the PDF"), job, save_answers, _NOT_PRINTED)

    def compose(self, m: Metrics) -> Box:
        form = self.form
        counts = choices(
            "count", {n: str(n) for n in _COUNTS}, self.count, partial(setattr, self, "count")
        )
        per_page = choices(
            "per_page",
            {n: str(n) for n in GRIDS},
            form.per_page,
            lambda n: self._change(per_page=n),
        )
        place = "apart" if form.answers else "back" if form.solutions else "none"
        solutions = choices("solutions", _SOLUTIONS, place, self._place_solutions)
        papers = choices("paper", _PAPERS, form.paper, self._choose_paper)
        make = Button("make", self._make, _("Make the PDF"), "print", styles.PRIMARY, size=26)
        about = self._about()
        return Dialog(
            header(self, _("Print"), Text(about, 22, "focus", "Bold").grows(2) if about else None),
            _named(m, _("Boards"), counts) if isinstance(self._source, BoardKind) else None,
            _named(m, _("Boards a page"), per_page),
            _named(m, _("Solutions"), solutions),
            _named(m, _("Worksheet"), self._worksheet_keys()),
            HandedRow(papers.grows(3), make.grows(4)).tall(68),
            width=740,
        )

    def _about(self) -> Wording:
        source = self._source
        if isinstance(source, BoardKind):
            puzzle = puzzle_named(source.puzzle)
            technique = [technique_title(puzzle, source.technique)] if source.technique else []
            return self.form.title or joined([labels.table_name(Table.of(source)), *technique])
        return self.form.title or ("" if source[1:] else source[0].byline.title)

    def _worksheet_keys(self) -> Box:
        form = self.form
        title = Button("title", self._ask_title, _("Title"), "pencil", on=bool(form.title))
        title.style = styles.HELPFUL if form.title else styles.KEY
        return Row(
            title,
            self._tick_key("name_line", _("Name line"), form.name_line),
            self._tick_key("par", _("Par times"), form.par),
        )

    def _tick_key(self, field: str, label: Wording, is_on: bool) -> Button:
        flip = partial(self._change, **{field: not is_on})
        style = styles.HELPFUL if is_on else styles.KEY
        return Button(field, flip, label, "tick" if is_on else "cross", style, on=is_on)


def _named(m: Metrics, name: Wording, keys: Box) -> Box:
    words = Text(name, 22, "text", "Bold", "left")
    return (
        Row(words.grows(3), keys.grows(7)).tall(58) if m.landscape else Column(words, keys, gap=2)
    )
