"""A Rush, from waiting at Start until the time is up."""

from collections.abc import Mapping
from functools import lru_cache, partial
from math import ceil

from game.engine.board import Board, Deal
from game.engine.marks import Mark
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_rush_board
from game.play.round import Round
from game.play.rush import BONUSES, PENALTY, Rush
from game.text.messages import _, say
from game.ui.boards.look import NO_COACHING, Coaching, Look
from game.ui.boards.thumbnail import thumbnail
from game.ui.context import Context
from game.ui.field.board_input import BoardInput
from game.ui.field.field import Field
from game.ui.field.geometry import Squeezed, keypad
from game.ui.field.pad import key_counts
from game.ui.player import Finish
from game.ui.scene import Scene
from game.ui.scenes.common.countdown import Countdown
from game.ui.scenes.common.parts import header
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.rush import gauges
from game.ui.scenes.rush.briefing import briefing
from game.ui.scenes.rush.ending import RushOverScene
from game.ui.scenes.scores.finish import Ways
from game.ui.toolkit import art, images, styles
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import Action, Command
from game.ui.toolkit.layout import Metrics, centred
from game.ui.toolkit.rect import Rect, Size
from game.ui.toolkit.theme import Blend, Colour
from game.ui.toolkit.widgets import Announcement, Button, Drawing, Illustration, Panel, Text, Widget

AHEAD = 3  # boards in the making or made, beyond the one in play
ENDING_SECONDS = 1.5
SLIP_SECONDS = 0.5
BONUS_SECONDS = 0.9
SLIDE_SECONDS = 0.22
GLIMPSE_SECONDS = 0.05  # of a finished board, so that its last entry shows at once


def open_rush(ctx: Context, puzzle: str) -> None:
    ctx.stage.home(RushScene(ctx, ctx.player.rush or Rush(puzzle, fresh_seed())))


def show_run(ctx: Context, finish: Finish) -> None:
    again = partial(open_rush, ctx, finish.result.table.puzzle)
    ctx.stage.home(RushOverScene(ctx, finish, Ways(again, lambda score: None)))


class RushScene(Scene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, rush: Rush) -> None:
        super().__init__(ctx)
        self.rush = rush
        rush.on_verdict = self._judged
        self.field: Field | None = None
        self._boards: dict[int, Deal] = {}  # by number
        self._asked = rush.tally.boards
        self._countdown = Countdown(self, self._go)
        self._held_since: float | None = None  # the clock stands while a board is awaited
        self._news: tuple[Mark, int] | None = None  # an entry that won or lost seconds
        self._ended = False
        self._coming = rush.tally.boards + 1  # the first of the boards that are shown small
        self.controls.focus = None if rush.round else "start"
        if rush.round and not rush.round.finished:
            self._show(rush.round)
        elif rush.round:
            self._held_since = ctx.now.steady
        self._order_boards()

    @property
    def round(self) -> Round | None:
        return self.rush.round

    @property
    def _seconds(self) -> int:
        now = self.ctx.now
        return ceil(self.rush.left(now._replace(steady=self._held_since or now.steady)) / 1000)

    def backdrop(self, size: Size) -> Image:
        return images.backdrop(size, Blend("glow_cool", "sky_top", 0.45), styles.RUSH.edge)

    def music(self) -> Mapping[str, bool]:
        if not self.rush.round:
            return {} if self._countdown.number else super().music()
        steps = {f"rush-{n}": self.rush.tally.multiplier > n for n in range(len(BONUSES) + 1)}
        return {} if self._ended else steps | {"heartbeat": self._seconds <= gauges.HURRY_SECONDS}

    def watch(self) -> object:
        return self._seconds if self.rush.round else None

    def update(self) -> None:
        super().update()
        if self.rush.round and not (self._seconds or self._ended):
            self._end()

    # Boards

    def _order_boards(self) -> None:
        while self._asked <= self.rush.tally.boards + AHEAD:
            facts = self.rush.puzzle, self.rush.seed, self._asked
            job = self.ctx.runner.submit(make_rush_board, *facts, urgent=True)
            self.when_done(job, partial(self._arrived, self._asked), self._fail)
            self._asked += 1

    def _arrived(self, number: int, deal: Deal) -> None:
        self._boards[number] = deal
        if self._held_since is not None:
            self._next_board()

    def _fail(self, cause: object) -> None:
        if self.rush.round:
            self._end()
        else:
            self.ctx.stage.home()
            tell(self.ctx, _("No board"), _("The boards for this Rush could not be made."))

    def _next_board(self) -> None:
        rush = self.rush
        now = self.ctx.now
        if self._ended or not (deal := self._boards.pop(rush.tally.boards, None)):
            self._held_since = self._held_since or now.steady
            return
        waited = now.steady - (self._held_since or now.steady)
        rush.origin = now.steady if rush.origin is None else rush.origin + waited
        self._held_since = None
        self._show(rush.put_up(deal))
        self.motion.start("board", "run", SLIDE_SECONDS)
        self.after(SLIDE_SECONDS, partial(setattr, self, "_coming", rush.tally.boards + 1))
        self.ctx.player.keep(rush, now)
        self._order_boards()

    def _show(self, round_: Round) -> None:
        self.controls.focus = None
        self.controls.let_go()
        self.field = Field(BoardInput(self.ctx, self, round_, self._moved))
        self.field.helps = False  # a slide would cost dearly, and a count would tell the answer

    # Playing

    def start(self) -> None:
        if not (self._countdown.number or self._held_since):
            self._countdown.start()

    def _go(self) -> None:
        ctx = self.ctx
        rush = self.rush
        rush.repeat = ctx.player.has_seen(name := f"rush {rush.puzzle} {rush.seed}")
        ctx.player.show(name)
        ctx.store.count_start(rush.puzzle, ctx.now.today)
        self._next_board()

    def _judged(self, mark: Mark, seconds: int) -> None:
        self.motion.start("combo", "shake" if seconds < 0 else "pop", 0.18)
        if seconds:
            self._news = news = mark, seconds
            self.motion.start("bonus", "run", BONUS_SECONDS)
            self.ctx.play("bonus" if seconds > 0 else "fault")
            self.after(SLIP_SECONDS if seconds < 0 else BONUS_SECONDS, partial(self._forget, news))
        if seconds < 0:
            self.ctx.player.keep(self.rush, self.ctx.now)

    def _forget(self, news: tuple[Mark, int]) -> None:
        self._news = None if self._news is news else self._news

    def _moved(self) -> None:
        self.ctx.player.keep(self.rush, self.ctx.now)
        if self.rush.round and self.rush.round.finished:
            self.ctx.play("solved")
            self._held_since = self.ctx.now.steady
            self.after(GLIMPSE_SECONDS, self._move_on)

    def _move_on(self) -> None:
        if self.rush.round and self.rush.round.finished:
            self._next_board()

    def _end(self) -> None:
        if self._ended:
            return
        ctx = self.ctx
        self._ended = True
        self.accepts_boards = False
        self.rush.stop(ctx.now)
        self.after(ENDING_SECONDS, partial(show_run, ctx, ctx.player.finish(self.rush, ctx.now)))
        ctx.play("time")
        while ctx.stage.top is not self:
            ctx.stage.pop()
        self.refresh()

    def back(self) -> None:
        if not self.rush.round:
            super().back()
        elif not self._ended:
            text = _("The clock is still running. Your score so far will count.")
            ask(self.ctx, _("End this Rush?"), text, _("End it"), self._end)

    def on_command(self, command: Command) -> bool:
        self._move_on()  # so that no key is lost on a finished board
        if command.action is Action.MENU:
            self.back()
        elif self.field and not self._ended:
            return self.field.on_command(command)
        return self._ended or bool(self._countdown.number) or command.action is Action.MENU

    # Composing

    def compose(self, m: Metrics) -> list[Widget]:
        space = m.space()
        if not self.field:
            widgets = header(m, self, space.top(m.touch), _("Rush"))
            if self._countdown.number:
                return widgets + self._countdown.widgets(m, space.rest, self.motion)
            if self._held_since:
                return [*widgets, Text(space.rest, _("Making a board"), 30, weight="Bold")]
            return widgets + briefing(self.ctx, m, space, self.rush.puzzle, self.start)
        strip = m.space(space.top(m.touch))
        menu = Button("menu", strip.right(m.touch), self.back, icon="menu", enabled=not self._ended)
        at, ladder = self._places(m, space.rest, *key_counts(self.field.round.board))
        tally = self.rush.tally
        panel = m.space(at.spare)
        head = panel.top(min(at.spare.height, m.type(66)))
        return [
            *gauges.time_bar(m, strip.rest, self._seconds),
            menu,
            *(gauges.combo_ladder(m, ladder, tally, self.motion) if ladder else []),
            *gauges.scores(m, head, tally, self.motion, with_combo=not ladder),
            *self._to_come(m, panel.rest),
            *self._field(m, self.field, at),
            *self._ending(m, at.board),
            *self._bonus(m, at.board, strip.rest),
            *([gauges.overhead(m.above, self._seconds, tally)] if m.above else []),
        ]

    @staticmethod
    def _places(m: Metrics, rect: Rect, digits: int, others: int) -> tuple[Squeezed, Rect | None]:
        """The board keeps its place from one size to the next."""
        space = m.space(rect)
        ladder = None
        others = others + 1
        if m.landscape:
            narrowest = m.stack(4) + m.px(10)
            rows = 1 + -(-digits // 3)
            side = min(rect.height, rect.width - narrowest - m.gap) - m.px(4)
            if rect.width - side - narrowest > m.px(118):
                ladder = space.left(m.px(106))
            board = centred(space.left(side + m.px(12)), side, side)
            tall = min(m.px(72), (rect.height - m.type(66)) // rows - m.gap)
        else:
            rows = 2 + (digits > 5)
            side = min(rect.width, rect.height - m.stack(rows) - m.type(66) - 2 * m.gap)
            tall = min(m.px(80), (rect.height - side - m.type(66) - m.gap) // rows - m.gap)
        pad = space.bottom(m.stack(rows, max(m.touch, tall)))
        if not m.landscape:
            board = centred(space.bottom(side), side - m.px(6), side - m.px(6))
        return Squeezed(board, keypad(m, pad, digits, others, rows), space.rest), ladder

    def _field(self, m: Metrics, field: Field, at: Squeezed) -> list[Widget]:
        coaching = NO_COACHING
        if self._news and self._news[1] < 0:
            cell, value = self._news[0]
            coaching = Coaching(wrong=[cell], placed={cell: 1 << value})
        frame, board, *keys = field.framed(m, at, "focus", coaching)
        assert isinstance(board, Drawing)

        def paint(canvas: Canvas) -> None:
            first = len(canvas.stamps)
            board.paint(canvas)
            if sliding := self.motion.effects.get("board"):
                canvas.shift(first, round(at.board.width / 3 * (1 - sliding.progress) ** 3), 0)

        return [frame, Drawing(paint, board.describe), *keys]

    def _to_come(self, m: Metrics, rect: Rect) -> list[Widget]:
        side = min(rect.height - m.gap, rect.width * 46 // 100)
        first = self._coming
        if side < m.type(70):
            return []
        boards = [self._boards.get(number) for number in (first, first + 1)]
        looks = zip(
            m.columns(rect, 2), boards, (styles.RUSH.face, styles.KEY.face), (-5, 4), strict=False
        )
        return [
            Illustration(place, _preview(m, deal.board, side, frame, tilt))
            for place, deal, frame, tilt in looks
            if deal
        ]

    def _ending(self, m: Metrics, board: Rect) -> list[Widget]:
        if not self._ended:
            return []
        band = centred(board, board.width, m.px(110))
        return [
            Panel(band, "plate", "accent"),
            Text(m.padded(band, 12, 4), _("TIME!"), 84, "accent", "Shout"),
            Announcement(_("TIME!")),
        ]

    def _bonus(self, m: Metrics, board: Rect, bar: Rect) -> list[Widget]:
        """It pops over the board's corner, and flies into the bar."""
        if not self._news:
            return []
        seconds = self._news[1]
        side = m.px(104)
        words = (
            _("+{count}\u00a0s", count=seconds)
            if seconds > 0
            else _("−{count}\u00a0s", count=PENALTY)
        )
        style = styles.GIVEN if seconds > 0 else styles.DANGER
        line = images.line(say(words, m.language), "BlackIt", side * 3 // 10, style.ink)
        burst = art.arranged(side, (art.picture("burst", side, style), 0.5, 0.5), (line, 0.5, 0.5))

        def paint(canvas: Canvas) -> None:
            effect = self.motion.effects.get("bonus")
            passed = effect.progress if effect else 1
            zoom = min(1, passed * 5)
            flown = max(0, passed * 2 - 1) ** 2
            image = images.image_of(images.Scaled(burst), *[round(side * zoom)] * 2)
            x, y = board.right - side // 4, board.top + (bar.centery - board.top) * flown
            canvas.centre(burst if zoom == 1 else image, x, max(y, side * 0.4))

        return [Drawing(paint), Announcement(words)]


@lru_cache(maxsize=4)
def _preview(m: Metrics, board: Board, side: int, frame: Colour, tilt: int) -> Image:
    return images.tilted(thumbnail(m, board, Look(board.givens), side, frame), tilt)
