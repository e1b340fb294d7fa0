"""The end of a Rush: its score and rank, and the boards that went wrong."""

from collections.abc import Sequence
from functools import partial

from game.app import labels
from game.engine import words
from game.engine.marks import SHADED, UNSHADED
from game.engine.premises import Premises
from game.engine.steps import Hint
from game.jobs.tasks import find_hint
from game.play.modes.rush import LiveRush, MissedBoard
from game.storage.records import Finish
from game.text.messages import Wording, _, joined, plural
from game.ui.boards.look import Coaching, Look, coaching_of
from game.ui.boards.thumbnail import board_box, thumbnail
from game.ui.context import Context
from game.ui.field.card import Card, card_box
from game.ui.field.frames import beside_board
from game.ui.field.heading import heading
from game.ui.routes import (
    ToReview,
)
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import choices
from game.ui.scenes.common.sharing import result_sharer
from game.ui.scenes.scores.finish import FinishScene, fact
from game.ui.toolkit import art, styles
from game.ui.toolkit.box import UNLIMITED, Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Column, Grid, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pager import Pages
from game.ui.toolkit.widgets import Panel, Text, emblem

DEAF_SECONDS = 1  # a finger that was racing is still on its way to the pad


class RushOverScene(FinishScene):
    def __init__(self, ctx: Context, live: LiveRush, finish: Finish) -> None:
        super().__init__(ctx, live, finish)
        self._rush = live
        self._opened = ctx.now.steady

    def point(self, pointer: Pointer) -> None:
        if self.ctx.now.steady - self._opened >= DEAF_SECONDS:
            super().point(pointer)

    def headline(self) -> Wording:
        return _("NEW BEST!") if self.finish.is_new_best else _("TIME!")

    def onward(self) -> Wording:
        return _("AGAIN")

    def badge(self, side: int) -> Image:
        watch = art.picture("stopwatch", side, styles.RUSH)
        bolt = art.picture("bolt", side * 0.46)
        return art.arranged(side, (watch, 0.5, 0.5), (bolt, 0.5, 0.57))

    def strip(self) -> Wording:
        if self.result.repeat:
            return _("Boards seen before")
        if not self.finish.old_best:
            return _("Your first Rush")
        return _("Best {figure}", figure=labels.figure(self.result.table, self.finish.old_best))

    def comparison(self) -> Wording:
        return plural("{count} board", "{count} boards", self._rush.tally.boards)

    def share_key(self) -> Button | None:
        if not self.ctx.policy.reaches_outside:
            return None
        result = self.result
        share = result_sharer(self.ctx, result.table, result.figure, remarks=labels.remarks(result))
        return Button("share", share, _("Share"), "copy")

    def details(self, m: Metrics) -> Box:
        tally = self._rush.tally
        squares = plural("{count} right entry", "{count} right entries", tally.squares)
        combo = _("Longest combo {count}", count=tally.longest_combo)
        won = _("It won {time}", time=labels.short_duration(tally.won))
        facts = Grid(
            fact("tick", self.comparison(), squares, "right_text"),
            fact("sparkle", combo, won),
            columns=2 if m.is_wide else 1,
        )
        return Column(
            self._slips(m).tall(240, up_to=UNLIMITED), facts.tall(68 if m.is_wide else 130)
        )

    def _slips(self, m: Metrics) -> Box:
        slips = self._rush.missed
        if not slips:
            twin = emblem(lambda side: art.cheering(side, styles.RUSH))
            return Panel(
                Column(twin, Text(_("Not one slip"), 24, "text", "BlackIt")).padded(8, 8), "plate"
            )
        label = plural(
            "See {count} board that went wrong", "See {count} boards that went wrong", len(slips)
        )
        key = Button("slips", partial(self.ctx.go, ToReview(self.live)), label, size=18)
        pictures = (
            emblem(partial(thumbnail, m, slip.board.deal.board, _slipped(slip), "wrong"))
            for slip in slips[: 4 if m.roomy else 3]
        )
        return Panel(
            Column(Grid(*pictures, columns=2 if m.roomy else 3), key).padded(8, 8), "plate"
        )


def _slipped(slip: MissedBoard) -> Look:
    cell, value = slip.mark
    return Look(
        slip.written, coaching=Coaching(wrong=[cell], ringed=[cell], placed={cell: 1 << value})
    )


class SlipsScene(CalmScene):
    has_work_to_lose = True
    first_focus = "tab-step"

    def __init__(self, ctx: Context, slips: Sequence[MissedBoard]) -> None:
        super().__init__(ctx)
        self._slips = slips
        self.pages = Pages()
        self.pages.hold(len(slips))
        self._tab = (0, "slip")  # it holds only for that slip
        self._hints: dict[int, Hint | None] = {}

    @property
    def index(self) -> int:
        return self.pages.shown.start

    @property
    def tab(self) -> str:
        index, tab = self._tab
        return tab if index == self.index else "slip"

    def _show(self, tab: str) -> None:
        index = self.index
        self._tab = (index, tab)
        slip = self._slips[index]
        if tab == "step" and index not in self._hints:
            job = self.ctx.platform.runner.submit(
                find_hint, slip.board.deal, Premises(slip.written), urgent=True
            )
            self.when_done(job, partial(self._hints.__setitem__, index), self.ctx.notices.append)

    def _view(self) -> tuple[Look, Wording]:
        slip = self._slips[self.index]
        deal = slip.board.deal
        written = slip.written
        cell, value = slip.mark
        hint = self._hints.get(self.index)
        if self.tab == "solution":
            look = Look(deal.solution, review=deal.board.review(deal.solution), selected=cell)
            return look, _("This is the solution. The ring is where you slipped.")
        if self.tab == "step" and hint:
            page = words.pages(deal.board, Premises(written), hint.steps)[-1]
            return Look(written, coaching=coaching_of(page)), page.figure.sentence
        return _slipped(self._slips[self.index]), {
            SHADED: _("You shaded the ringed square, and that was wrong."),
            UNSHADED: _("You marked the ringed square unshaded, and that was wrong."),
        }.get(value, _("You wrote {digit} in the ringed square, and that was wrong.", digit=value))

    def compose(self, m: Metrics) -> Box:
        board = self._slips[self.index].board.deal.board
        look, text = self._view()
        tabs = {"slip": _("Your entry"), "step": _("Sure step"), "solution": _("Solution")}
        counted = _("{number} of {count}", number=self.index + 1, count=len(self._slips))
        panel = Column(
            card_box(m, Card(joined([counted, tabs[self.tab]]), text)),
            choices("tab", tabs, self.tab, self._show),
            evenly(self.pages.earlier, self.pages.later),
        )
        return beside_board(m, board_box(board, look), heading(self, _("Slips")), panel)
