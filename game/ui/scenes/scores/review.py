"""Looking back on a finished round: a replay, a heat map, and the longest pause."""

from functools import partial
from itertools import pairwise

from game.app import labels
from game.engine import words
from game.engine.retracing import Cost, costliest
from game.engine.steps import FAULTS, Hint
from game.jobs.tasks import find_hint
from game.play import replay
from game.play.hinting import premises_of
from game.play.round import Round
from game.puzzles import puzzle_named
from game.text.messages import _, clock_text, joined
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.boards.thumbnail import board_box
from game.ui.context import Context
from game.ui.field.card import Card, card_box
from game.ui.field.frames import beside_board
from game.ui.field.heading import heading
from game.ui.field.hint_panel import HintPanel
from game.ui.routes import (
    ToStop,
)
from game.ui.scene import CalmScene
from game.ui.scenes.common.charts import Bar, bar_chart
from game.ui.scenes.common.parts import choices
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import Column, Fitted, Row, evenly
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect

TABS = {"replay": _("Replay"), "heat": _("Heat map"), "pause": _("Longest pause")}
_SECONDS_A_MOVE = 0.3
_MOST_BARS = 48


class ReviewScene(CalmScene):
    has_work_to_lose = True
    first_focus = "tab-replay"

    def __init__(self, ctx: Context, round_: Round, tab: str = "replay") -> None:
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
        if tab != self.tab:
            self._open(tab)
        self._known = premises_of(self._board, self._pause.seen.position)
        job = ctx.platform.runner.submit(find_hint, round_.deal, self._known, urgent=True)
        self.when_done(job, self._found, ctx.notices.append)
        slowest = ctx.platform.runner.submit(costliest, self._board, round_.changes, urgent=True)
        self.when_done(slowest, partial(setattr, self, "_costliest"), ctx.notices.append)

    def _found(self, hint: Hint | None) -> None:
        pages = words.pages(self._board, self._known, hint.steps) if hint else []
        self._hint = hint
        self._panels = [HintPanel(self._board, self._known.written, page) for page in pages]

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
        if step.technique in FAULTS:
            return Card(caption, figure.sentence, "wrong_text"), Coaching(
                lit=step.cells, wrong=step.cells
            )
        return Card(joined([caption, panel.title]), figure.sentence, "focus"), panel.coaching()

    def _lesson(self) -> Button | None:
        """It names the technique that cost most time, and leads to its stop on the path."""
        if not self._costliest:
            return None
        key, millis = self._costliest
        puzzle = self._board.puzzle
        title = words.technique_title(puzzle_named(puzzle), key)
        label = _("Cost most time: {technique}, {time}", technique=title, time=clock_text(millis))
        go = partial(self.ctx.go, ToStop(puzzle, key))
        return Button("stop", go, label, style=styles.HELPFUL, size=17)

    def compose(self, m: Metrics) -> Box:
        card, look = self._view()
        earlier = Button("earlier", partial(self._step, -1), icon="back", name=_("Earlier"))
        later = Button("later", partial(self._step, 1), icon="forward", name=_("Later"))
        earlier.enabled = self.index > 0
        later.enabled = self.index < self._last()
        steps: list[Box | None]
        if m.landscape:
            steps = [None if self.tab == "pause" else self._lesson(), evenly(earlier, later)]
        else:
            steps = [Row(earlier, later, self._lesson() or Box()).tall(52)]
        told = Fitted(partial(self._told, m, card))
        panel = Column(told, *steps, choices("tab", TABS, self.tab, self._open))
        board = board_box(self._board, look, self.motion.effects)
        return beside_board(m, board, heading(self, _("Review")), panel)

    def _told(self, m: Metrics, card: Card, rect: Rect) -> Box:
        if self.tab == "pause" and self._panels and rect.height > m.type(190):
            return self._panels[self.index].box(m, card.caption, card.tone or "focus")
        if self.tab == "pause" or rect.height < m.px(300):
            return card_box(m, card)
        return Column(card_box(m, card).tall(170), self._pace(m))

    def _pace(self, m: Metrics) -> Box:
        """How long each move took, with those that have been replayed in gold."""
        waits = [later.millis - one.millis for one, later in pairwise(self._snapshots)]
        each = -(-len(waits) // _MOST_BARS) or 1
        reached = self.index if self.tab == "replay" else 0
        bars = [
            Bar(sum(waits[first : first + each]), "gold" if first < reached else "shade")
            for first in range(0, len(waits), each)
        ]
        top = max([2000, *(one.value for one in bars)])
        return bar_chart(m, _("TIME FOR EACH MOVE"), bars, clock_text, top)
