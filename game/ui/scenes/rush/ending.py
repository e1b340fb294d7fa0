"""The end of a Rush: its score and rank, and the boards that went wrong."""

from collections.abc import Sequence
from functools import partial

from game.engine import words
from game.engine.marks import SHADED, UNSHADED
from game.engine.steps import Hint
from game.jobs.tasks import find_hint
from game.play.modes.rush import LiveRush, MissedBoard
from game.storage.records import Finish
from game.text.messages import Wording, _, joined, plural
from game.ui import labels
from game.ui.boards import view_of
from game.ui.boards.look import Coaching, Look, coaching_of
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.field.card import Card, card_widgets
from game.ui.field.geometry import field_layout
from game.ui.field.heading import heading
from game.ui.routes import (
    ToReview,
)
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import choices
from game.ui.scenes.scores.finish import FinishScene, fact
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Illustration, Panel, Text, Widget

DEAF_SECONDS = 1  # a finger that was racing is still on its way to the pad


class RushOverScene(FinishScene):
    def __init__(self, ctx: Context, live: LiveRush, finish: Finish) -> None:
        super().__init__(ctx, live, finish)
        self._rush = live
        self._opened = ctx.now.steady

    def point(self, pointer: Pointer) -> None:
        if self.ctx.now.steady - self._opened >= DEAF_SECONDS:
            super().point(pointer)

    def compose(self, m: Metrics) -> list[Widget]:
        rush = self._rush
        at = self.places(m)
        finish = self.finish
        tally = rush.tally
        rank, boards, combo = m.rows(at.facts, 3)
        solved = plural("{count} board", "{count} boards", tally.boards)
        squares = plural("{count} right entry", "{count} right entries", tally.squares)
        won = _("It won {time}", time=labels.short_duration(tally.won))
        best = labels.figure(self.result.table, finish.old_best)
        strip = _("Best {figure}", figure=best) if finish.old_best else _("Your first Rush")
        if self.result.repeat:
            strip = _("Boards seen before")
        return [
            *self._slips(m, at.picture, rush.missed),
            *self.hero(m, at.hero, self._emblem, strip),
            *self.rank(m, rank),
            *fact(m, boards, "tick", solved, squares, "right_text"),
            *fact(m, combo, "sparkle", _("Longest combo {count}", count=tally.longest_combo), won),
            *self.frame(m, at, _("NEW BEST!") if finish.is_new_best else _("TIME!"), _("AGAIN")),
        ]

    def _emblem(self, side: int) -> Image:
        watch = art.picture("stopwatch", side, styles.RUSH)
        bolt = art.picture("bolt", side * 0.46)
        return art.arranged(side, (watch, 0.5, 0.5), (bolt, 0.5, 0.57))

    def _slips(self, m: Metrics, rect: Rect, slips: Sequence[MissedBoard]) -> list[Widget]:
        space = m.space(m.padded(rect, 8, 8))
        if not slips:
            line = space.bottom(m.type(50))
            side = min(space.rest.size)
            twin = Illustration(space.rest, art.cheering(side, styles.RUSH))
            return [
                Panel(rect, "plate"),
                twin,
                Text(line, _("Not one slip"), 24, "text", "BlackIt"),
            ]
        show = partial(self.ctx.go, ToReview(self.live))
        label = plural(
            "See {count} board that went wrong", "See {count} boards that went wrong", len(slips)
        )
        key = Button("slips", space.bottom(m.touch), show, label, size=18)
        side = min(space.rest.height, space.rest.width * 3 // 4) * 9 // 10
        widgets: list[Widget] = [Panel(rect, "plate"), key]
        for index, slip in enumerate(shown := slips[:3][::-1] if side >= 48 else []):
            spread = index * 2 - len(shown) + 1
            picture = thumbnail(m, slip.board.deal.board, _slipped(slip), side, "wrong")
            widgets.append(
                Illustration(
                    space.rest.move(spread * side // 14, 0), images.tilted(picture, spread * 3)
                )
            )
        return widgets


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
        self.index = 0
        self.tab = "slip"
        self._hints: dict[int, Hint | None] = {}

    def _show(self, index: int, tab: str) -> None:
        self.index = index
        self.tab = tab
        slip = self._slips[index]
        if tab == "step" and index not in self._hints:
            job = self.ctx.platform.runner.submit(
                find_hint, slip.board.deal, slip.written, urgent=True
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
            page = words.hint_pages(deal.board, written, hint)[-1]
            return Look(written, coaching=coaching_of(page)), page.figure.sentence
        return _slipped(self._slips[self.index]), {
            SHADED: _("You shaded the ringed square, and that was wrong."),
            UNSHADED: _("You marked the ringed square unshaded, and that was wrong."),
        }.get(value, _("You wrote {digit} in the ringed square, and that was wrong.", digit=value))

    def compose(self, m: Metrics) -> list[Widget]:
        at = field_layout(m, 4)
        board = self._slips[self.index].board.deal.board
        count = len(self._slips)
        below = m.space(at.panel)
        before, after = m.columns(below.bottom(m.touch), 2)
        look, text = self._view()
        tabs = {"slip": _("Your entry"), "step": _("Sure step"), "solution": _("Solution")}
        caption = joined(
            [_("{number} of {count}", number=self.index + 1, count=count), tabs[self.tab]]
        )
        turn = [partial(self._show, self.index + step, "slip") for step in (-1, 1)]
        return [
            view_of(board.puzzle)(board, at.board).widget(look, {}),
            *heading(self, at, _("Slips")),
            *choices(
                m, below.bottom(m.touch), "tab", tabs, self.tab, partial(self._show, self.index)
            ),
            Button("earlier", before, turn[0], icon="up", enabled=self.index > 0),
            Button("later", after, turn[1], icon="down", enabled=self.index + 1 < count),
            *card_widgets(m, below.rest, Card(caption, text)),
        ]
