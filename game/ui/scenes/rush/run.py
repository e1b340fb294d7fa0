"""A Rush, from waiting at Start until the time is up."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from math import ceil

from game.engine.board import Board
from game.jobs.work import Job
from game.play.modes.rush import BONUSES, PENALTY, Judgement, LiveRush
from game.play.moves import Concede, Dealt, Edit, Move
from game.play.round import Round
from game.text.messages import _, say
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.field.board_input import BoardInput
from game.ui.field.field import Field
from game.ui.field.frames import RaceFrame
from game.ui.field.pad import key_counts
from game.ui.field.rehearsal import foreseen_squares
from game.ui.routes import ToFinish
from game.ui.scene import Scene
from game.ui.scenes.common.countdown import Countdown
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.rush import gauges
from game.ui.scenes.rush.briefing import briefing
from game.ui.scenes.rush.frame import rush_frame
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import At, Column, Grid, Kept, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Blend, Colour
from game.ui.toolkit.widgets import (
    Announcement,
    Drawing,
    Illustration,
    Overhead,
    Panel,
    Summary,
    Text,
)

ENDING_SECONDS = 1.5
SLIP_SECONDS = 0.5
BONUS_SECONDS = 0.9
SLIDE_SECONDS = 0.22
GLIMPSE_SECONDS = 0.05  # of a finished board, so that its last entry shows at once


class RushScene(Scene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, live: LiveRush) -> None:
        super().__init__(ctx)
        self.live = live
        self.field: Field | None = None
        self._countdown = Countdown(self, self._go)
        self._news: Judgement | None = None  # an entry that won or lost seconds
        self._ended = False
        self._time_bar = Kept(gauges.time_bar)
        self._ladder = Kept(gauges.combo_ladder)
        self._scores = Kept(gauges.scores)
        self._glimpsing = False  # a finished board is having its moment
        self._previews: dict[int, Board] = {}  # of the coming boards, by number
        self._first_preview = max(1, live.boards_dealt)
        self._coming: set[Job[Move]] = set()
        self.controls.focus = None if live.started else "start"
        if live.started:
            ctx.referee.pick_up(live, ctx.now)
        if live.round and not live.awaits_board:
            self._show(live.round)
        self._await_boards()

    @property
    def round(self) -> Round | None:
        return self.live.round

    @property
    def _seconds(self) -> int:
        return ceil(self.live.left(self.live.millis(self.ctx.now)) / 1000)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend("glow_cool", "sky_top", 0.45), styles.RUSH.edge)

    def music(self) -> Mapping[str, bool]:
        if not self.live.round:
            return {} if self._countdown.number else super().music()
        steps = {f"rush-{n}": self.live.tally.multiplier > n for n in range(len(BONUSES) + 1)}
        return {} if self._ended else steps | {"heartbeat": self._seconds <= gauges.HURRY_SECONDS}

    def watch(self) -> object:
        return self._seconds if self.live.round else None

    def update(self) -> None:
        self.ctx.referee.tick(self.live, self.ctx.now)
        if self.live.over:
            self._show_end()
        super().update()

    def close(self) -> None:
        super().close()
        self.ctx.referee.cancel_boards(self.live)

    # Boards

    def _await_boards(self) -> None:
        jobs = self.ctx.referee.coming_boards(self.live)
        for number, job in enumerate(jobs, self.live.boards_dealt):
            if job not in self._coming:
                self.when_done(job, partial(self._arrived, number), self._fail)
        self._coming = set(jobs)

    def _arrived(self, number: int, dealt: Move) -> None:
        assert isinstance(dealt, Dealt)
        self._previews[number] = dealt.board.deal.board
        if not self._glimpsing:
            self._next_board()

    def _fail(self, cause: object) -> None:
        if self.live.round:
            self._end()
        else:
            self.ctx.referee.give_up(self.live, self.ctx.now)
            self.ctx.stage.home()
            tell(self.ctx, _("No board"), _("The boards for this Rush could not be made."))

    def _next_board(self) -> None:
        """If one is due, and has come."""
        ctx = self.ctx
        live = self.live
        self._glimpsing = False
        if not (live.started and live.awaits_board and live.boards_dealt in self._previews):
            return
        ctx.referee.act(live, ctx.referee.coming_boards(live)[0].result(), ctx.now)
        assert live.round
        self._show(live.round)
        self.motion.start("board", "run", SLIDE_SECONDS)
        self.after(SLIDE_SECONDS, partial(setattr, self, "_first_preview", live.boards_dealt))
        self._await_boards()

    def _show(self, round_: Round) -> None:
        self.controls.focus = None
        self.controls.let_go()
        self.field = Field(BoardInput(self.ctx, self, round_, self._make, self._moved))
        self.outlook = round_.board.shape.size
        self.field.helps = False  # a slide would cost dearly, and a count would tell the answer

    # Playing

    def start(self) -> None:
        if not (self._countdown.number or self.live.started):
            self._countdown.start()

    def _go(self) -> None:
        self.ctx.referee.start(self.live, self.ctx.now)
        self._next_board()

    def _make(self, edit: Edit) -> None:
        before = self.live.judgement
        self.ctx.referee.act(self.live, edit, self.ctx.now)
        if (judgement := self.live.judgement) and judgement is not before:
            self._announce(judgement)

    def _announce(self, judgement: Judgement) -> None:
        slipped = judgement.seconds < 0
        self.motion.start("combo", "shake" if slipped else "pop", 0.18)
        if judgement.seconds:
            self._news = judgement
            self.motion.start("bonus", "run", BONUS_SECONDS)
            self.ctx.play("fault" if slipped else "bonus")
            self.after(SLIP_SECONDS if slipped else BONUS_SECONDS, partial(self._forget, judgement))

    def _forget(self, news: Judgement) -> None:
        if self._news is news:
            self._news = None

    def _moved(self) -> None:
        if self.live.awaits_board:
            self.ctx.play("solved")
            self._glimpsing = True
            self.after(GLIMPSE_SECONDS, self._next_board)

    def _end(self) -> None:
        self.ctx.referee.act(self.live, Concede(), self.ctx.now)
        self._show_end()

    def _show_end(self) -> None:
        ctx = self.ctx
        if self._ended:
            return
        self._ended = True
        self.accepts_boards = False
        for job in self._coming:
            self.forget(job)
        self.after(ENDING_SECONDS, self.after_the_finish)
        ctx.play("time")
        while ctx.stage.top is not self:
            ctx.stage.pop()
        self.refresh()

    def after_the_finish(self) -> None:
        self.ctx.go(ToFinish(self.live))

    def back(self) -> None:
        if not self.live.round:
            self.ctx.referee.give_up(self.live, self.ctx.now)
            super().back()
        elif not self.live.over:
            text = _("The clock is still running. Your score so far will count.")
            ask(self.ctx, _("End this Rush?"), text, _("End it"), self._end)

    def on_command(self, command: Command) -> bool:
        self._next_board()  # so that no key is lost on a finished board
        if command.action is Action.MENU:
            self.back()
            return True
        if self.field and not self.live.over:
            return self.field.on_command(command)
        return self.live.over or bool(self._countdown.number)

    # Composing

    def compose(self, m: Metrics) -> Box:
        if not self.field:
            return Column(header(self, _("Rush")), self._before_the_start(m).grows())
        at = rush_frame(m, *key_counts(self.field.round.board))
        tally = self.live.tally
        has_ladder = bool(at.ladder.width)
        return Layers(
            At(at.time, self._time_bar.of(m, self._seconds)),
            At(at.menu, Button("menu", self.back, icon="menu", enabled=not self._ended)),
            At(at.ladder, self._combo_ladder(m)) if has_ladder else None,
            At(at.scores, self._scores.of(tally, self.motion, not has_ladder)),
            self.in_the_spare_room(m, at.field.spare),
            self._field(m, self.field, at.field),
            At(at.field.board, _time_is_up()) if self._ended else None,
            self._bonus(m, at.field.board, at.time),
            self._overhead(m.above) if m.above else None,
        )

    def _combo(self) -> int:
        return self.live.tally.combo

    def _combo_ladder(self, m: Metrics) -> Box:
        ladder = self._ladder.of(m, self._combo, self.motion)
        return Summary(_("Combo of {count}", count=self._combo()), ladder)

    def foreseen(self) -> Iterator[Box]:
        if self.field:
            yield from foreseen_squares(self.field)
            at = rush_frame(self.metrics, *key_counts(self.field.round.board))
            for step in BONUSES if at.ladder.width else ():
                yield At(at.ladder, gauges.combo_ladder(self.metrics, partial(int, step), Motion()))

    def _before_the_start(self, m: Metrics) -> Box:
        if counting := self._countdown.box(m, self.motion):
            return counting
        if self.live.started:
            return Text(_("Making a board"), 30, weight="Bold")
        return briefing(self.ctx, m, self.live.rush.puzzle, self.start)

    def _overhead(self, above: Metrics) -> Box:
        time = gauges.time_bar(above, self._seconds)
        scores = gauges.scores(self.live.tally, Motion(), with_combo=True)
        overhead = Overhead(above, Column(time.tall(96), scores.tall(96)))
        overhead.widgets = [one for one in overhead.widgets if not isinstance(one, Summary)]
        return overhead

    def _field(self, m: Metrics, field: Field, at: RaceFrame) -> Box:
        coaching = NO_COACHING
        if self._news and self._news.seconds < 0:
            cell, value = self._news.mark
            coaching = Coaching(wrong=[cell], placed={cell: 1 << value})
        under, board = field.for_a_race(m, at, "focus", coaching)
        first = 0

        def mark(canvas: Canvas, rect: Rect) -> None:
            nonlocal first
            first = len(canvas.stamps)

        def slide_in(canvas: Canvas, rect: Rect) -> None:
            if sliding := self.motion.effects.get("board"):
                canvas.shift(first, round(at.board.width / 3 * (1 - sliding.progress) ** 3), 0)

        return Layers(under, Drawing(mark), board, Drawing(slide_in))

    def in_the_spare_room(self, m: Metrics, rect: Rect) -> Box | None:
        """The boards to come."""
        columns = 1 if rect.height > rect.width else 2
        side = min(rect.width // columns, rect.height * columns // 2) * 9 // 10
        if side < m.type(70):
            return None

        def preview(number: int, frame: Colour, tilt: int) -> Box:
            board = self._previews.get(number)
            return (
                Illustration(lambda size: _preview(m, board, side, frame, tilt)) if board else Box()
            )

        first = self._first_preview
        boards = preview(first, styles.RUSH.face, -5), preview(first + 1, styles.KEY.face, 4)
        return At(rect, Grid(*boards, columns=columns))

    def _bonus(self, m: Metrics, board: Rect, bar: Rect) -> Box | None:
        """It pops over the board's corner, and flies into the bar."""
        if not self._news:
            return None
        seconds = self._news.seconds
        side = m.px(104)
        words = (
            _("+{count}\u00a0s", count=seconds)
            if seconds > 0
            else _("−{count}\u00a0s", count=PENALTY)
        )
        style = styles.GIVEN if seconds > 0 else styles.DANGER
        line = images.line(say(words, m.language), "BlackIt", side * 3 // 10, style.ink)
        burst = art.arranged(side, (art.picture("burst", side, style), 0.5, 0.5), (line, 0.5, 0.5))

        def paint(canvas: Canvas, rect: Rect) -> None:
            effect = self.motion.effects.get("bonus")
            passed = effect.progress if effect else 1
            zoom = min(1, passed * 5)
            flown = max(0, passed * 2 - 1) ** 2
            image = images.image_of(images.Scaled(burst), *[round(side * zoom)] * 2)
            x, y = board.right - side // 4, board.top + (bar.centery - board.top) * flown
            canvas.centre(burst if zoom == 1 else image, x, max(y, side * 0.4))

        return Layers(Drawing(paint), Announcement(words))


def _time_is_up() -> Box:
    words = Text(_("TIME!"), 84, "accent", "Shout").padded(12, 4)
    return Layers(Panel(words, "plate", "accent").tall(110), Announcement(_("TIME!")))


@lru_cache(maxsize=4)
def _preview(m: Metrics, board: Board, side: int, frame: Colour, tilt: int) -> Image:
    return images.tilted(thumbnail(m, board, Look(board.givens), frame, side), tilt)
