"""Looking back on a finished round: a replay, a heat map, and the longest pause."""

from functools import partial

from game.engine import words
from game.engine.steps import MISTAKE, Hint
from game.engine.teaching import Cost, costliest
from game.jobs.tasks import find_hint
from game.play import replay
from game.play.round import Round
from game.puzzles import puzzle_named
from game.text.messages import _, clock_text, joined
from game.ui import labels
from game.ui.boards import view_of
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.context import Context
from game.ui.field.card import Card, card_widgets
from game.ui.field.geometry import field_layout
from game.ui.field.heading import heading
from game.ui.field.hint_panel import HintPanel
from game.ui.routes import (
    ToStop,
)
from game.ui.scene import CalmScene
from game.ui.scenes.common.parts import choices
from game.ui.toolkit import styles
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Button, Widget

TABS = {"replay": _("Replay"), "heat": _("Heat map"), "pause": _("Longest pause")}
_SECONDS_A_MOVE = 0.3


class ReviewScene(CalmScene):
    has_work_to_lose = True
    first_focus = "tab-replay"

    def __init__(self, ctx: Context, round_: Round) -> None:
        super().__init__(ctx)
        self._board = round_.board
        self._snapshots = replay.snapshots(round_)
        self._pause = replay.longest_pause(self._snapshots)
        self._spent = replay.millis_by_cell(self._snapshots)
        self._hint: Hint | None = None
        self._panels: list[HintPanel] = []
        self._costliest: Cost | None = None
        self.tab = "replay"
        self.index = 0
        self._due: float | None = ctx.now.steady + 2 * _SECONDS_A_MOVE  # None while it stands still
        written = self._pause.seen.position.written
        job = ctx.platform.runner.submit(find_hint, round_.deal, written, urgent=True)
        self.when_done(job, self._found, ctx.notices.append)
        waits = replay.longest_waits(self._snapshots, round_.deal.solution)
        slowest = ctx.platform.runner.submit(costliest, self._board, waits, urgent=True)
        self.when_done(slowest, partial(setattr, self, "_costliest"), ctx.notices.append)

    def _found(self, hint: Hint | None) -> None:
        written = self._pause.seen.position.written
        pages = words.hint_pages(self._board, written, hint) if hint else []
        self._hint = hint
        self._panels = [HintPanel(self._board, written, page) for page in pages]

    def watch(self) -> float | None:
        return self._due

    def update(self) -> None:
        super().update()
        if self._due is not None and self._due <= self.ctx.now.steady:
            self._step(1)
            self._due = self.ctx.now.steady + _SECONDS_A_MOVE if self.index < self._last() else None
            self.refresh()

    def _last(self) -> int:
        if self.tab == "pause":
            return max(0, len(self._panels) - 1)
        return len(self._snapshots) - 1 if self.tab == "replay" else 0

    def _step(self, by: int) -> None:
        self.index = min(self._last(), max(0, self.index + by))
        self._due = None
        for cell in self._snapshots[self.index].changed if self.tab == "replay" else ():
            self.motion.start(cell, "pop", 0.14)

    def _open(self, tab: str) -> None:
        self.tab = tab
        self.index = 0
        self._due = self.ctx.now.steady + _SECONDS_A_MOVE if tab == "replay" else None

    def _view(self) -> tuple[Card, Look]:
        if self.tab == "heat":
            most = max([1, *self._spent.values()])
            text = _(
                "The hotter a square, the longer you thought before it. The hottest took {time}.",
                time=labels.duration(max(1000, most)),
            )
            heat = {cell: millis / most for cell, millis in self._spent.items()}
            return Card(_("Where the time went"), text), Look(
                self._snapshots[-1].position.written, heat=heat
            )
        if self.tab == "pause":
            snapshot = self._pause.seen
            card, coaching = self._missed_step()
        else:
            snapshot = self._snapshots[self.index]
            coaching = NO_COACHING
            text = _(
                "Move {number} of {total}, at {time}.",
                number=self.index,
                total=self._last(),
                time=clock_text(snapshot.millis),
            )
            card = Card(_("Replay"), text if self.index else _("The board as it was dealt."))
        position = snapshot.position
        review = self._board.review(position.written)
        look = Look(position.written, position.notes, review, coaching=coaching, pencil=position)
        return card, look

    def _missed_step(self) -> tuple[Card, Coaching]:
        caption = _(
            "{length} at {time}",
            length=labels.duration(self._pause.millis),
            time=clock_text(self._pause.seen.millis),
        )
        if self._hint is None:
            return Card(caption, _("Looking for the step that was there…")), NO_COACHING
        panel = self._panels[self.index]
        step, figure, *_rest = panel.page
        if step.technique == MISTAKE:
            return Card(caption, figure.sentence, "wrong_text"), Coaching(
                lit=step.cells, wrong=step.cells
            )
        return Card(joined([caption, panel.title]), figure.sentence, "focus"), panel.coaching()

    def _lesson(self, place: Rect) -> list[Button]:
        """It names the technique that cost most time, and leads to its stop on the path."""
        if not self._costliest:
            return []
        key, millis = self._costliest
        puzzle = self._board.puzzle
        title = words.technique_title(puzzle_named(puzzle), key)
        label = _("Cost most time: {technique}, {time}", technique=title, time=clock_text(millis))
        return [
            Button(
                "stop",
                place,
                partial(self.ctx.go, ToStop(puzzle, key)),
                label,
                style=styles.HELPFUL,
                size=17,
            )
        ]

    def compose(self, m: Metrics) -> list[Widget]:
        at = field_layout(m, 4, self.ctx.player.settings.left_handed)
        card, look = self._view()
        view = view_of(self._board.puzzle)(self._board, at.board)
        below = m.space(at.panel)
        tabs = below.bottom(m.touch)
        steps = m.space(below.bottom(m.touch))
        earlier, later = m.columns(steps.rest if m.landscape else steps.left(m.stack(2)), 2)
        lesson = [] if m.landscape else self._lesson(steps.rest)
        if m.landscape and self.tab != "pause" and self._costliest:
            lesson = self._lesson(below.bottom(m.touch))
        beside = card_widgets(m, below.rest, card)
        if self.tab == "pause" and self._panels and below.rest.height > m.type(190):
            beside = self._panels[self.index].widgets(
                m, below.rest, card.caption, card.tone or "focus"
            )
        return [
            view.widget(look, self.motion.effects),
            *heading(self, at, _("Review")),
            *beside,
            *lesson,
            Button(
                "earlier",
                earlier,
                partial(self._step, -1),
                icon="back",
                name=_("Earlier"),
                enabled=self.index > 0,
            ),
            Button(
                "later",
                later,
                partial(self._step, 1),
                icon="forward",
                name=_("Later"),
                enabled=self.index < self._last(),
            ),
            *choices(m, tabs, "tab", TABS, self.tab, self._open),
        ]
