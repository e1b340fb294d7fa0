"""Playing a Duel: both at once, against the computer, or in turns against each other's ghost."""

from collections.abc import Mapping
from functools import partial

from game.engine.board import Deal
from game.engine.effort import SquareChange
from game.jobs.supply import fresh_seed
from game.jobs.tasks import make_duel_board
from game.play.clock import Now
from game.play.duel import Bout, Duel
from game.play.ghost import Completion
from game.text.messages import Message, _, clock_text
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.scene import Scene
from game.ui.scenes.common.countdown import Countdown
from game.ui.scenes.common.question import ask, tell
from game.ui.scenes.duel import seating
from game.ui.scenes.duel.interval import Interval, IntervalScene
from game.ui.scenes.duel.panes import BandPane, SeatPane, SideStatus
from game.ui.scenes.duel.seating import Posture, Seating
from game.ui.toolkit import images, styles
from game.ui.toolkit.devices import for_two
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import RIGHT_KEYS, Action, Command, Pointer
from game.ui.toolkit.layout import Metrics
from game.ui.toolkit.pane import Inset
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Blend
from game.ui.toolkit.widgets import Text, Widget

WAVE_SECONDS = 0.7
_GLOWS = Blend(styles.ONE.edge, "glow_cool", 0.3), Blend(styles.TWO.edge, "glow_warm", 0.4)


class DuelScene(Scene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, duel: Duel, posture: Posture, pads: dict[str, int]) -> None:
        """`pads` says which side each gamepad plays. An unknown one takes a side that is free."""
        super().__init__(ctx)
        self.duel = duel
        self._posture = posture
        self._pads = pads
        self.reach = "whole" if posture == "table" else "chosen"
        self.metrics = ctx.metrics_for(self)
        self.bout: Bout | None = None
        self.seats: list[SeatPane] = []
        self.countdown, self._band = Countdown(self, self._go), BandPane(self)
        self._typing: set[int] = set()  # the sides that have used the keyboard
        self._stopped: Now | None = None
        self._made: dict[int, tuple[Deal, list[SquareChange]]] = {}
        self._order(0)

    def backdrop(self, size: Size) -> Image:
        seats = self._seating(self.metrics).seats
        turns = -1 if len(seats) > 1 and seats[0].rect.left == seats[1].rect.left else 0
        upright = (size[1], size[0]) if turns else size
        whole = images.backdrop(upright, *_GLOWS, "versus")
        return images.tilted(whole, 90 * turns)

    def music(self) -> Mapping[str, bool]:
        running = self.bout and not (self._stopped or self.countdown.number)
        return {f"rush-{n}": True for n in range(2 + len(self.duel.winners))} if running else {}

    # The course of it

    def _order(self, number: int) -> None:
        def arrived(made: tuple[Deal, list[SquareChange]]) -> None:
            self._made[number] = made
            if not self.bout:
                self._next_bout()

        def failed(cause: Message) -> None:
            self.ctx.stage.pop()
            tell(self.ctx, _("No board"), cause)

        order = self.duel.order
        seed = self.duel.seed_of(number)
        self.when_done(
            self.ctx.runner.submit(make_duel_board, order, seed, urgent=True), arrived, failed
        )

    def _next_bout(self) -> None:
        number = len(self.duel.winners)
        self.bout = None
        self.seats = []
        self._stopped = None
        if number not in self._made:
            return
        self.bout = bout = self.duel.bout(*self._made.pop(number))
        self._order(number + 1)
        people = [side for side, ghost in enumerate(bout.ghosts) if not ghost]
        if (
            len(people) == 1
            or seating.best_seating(self.metrics, self._posture, bout.rounds[0].board)[1]
        ):
            self._seat(*people)
        else:
            self._call(number % 2, _("Two boards do not fit here, so you take turns."))

    def _call(self, side: int, text: Message) -> None:
        title = _("Over to {name}", name=self.standings()[side].name)
        self._pause(Interval(side, title, text, _("START"), partial(self._seat, side)))

    def _seat(self, *sides: int) -> None:
        assert self.bout
        self.seats = [SeatPane(self, side, self.bout.rounds[side], self._judge) for side in sides]
        self._stopped = None
        self.countdown.start()

    def _go(self) -> None:
        for seat in self.seats:
            seat.field.round.start(self.ctx.now)
            self.ctx.player.show(seat.field.round.board.link())
            feedback.flip_in(seat.motion, self.duel.order.size)
            seat.refresh()
        self.ctx.store.count_start(self.duel.order.puzzle, self.ctx.now.today)

    def update(self) -> None:
        super().update()
        if self.on_top:
            self._judge()

    def _judge(self) -> None:
        bout = self.bout
        now = self.ctx.now
        if not bout or self._stopped or self.countdown.number:
            return
        bout.note_finishes()
        if (winner := bout.winner(now)) is not None:
            self._decide(bout, winner)
        elif len(self.seats) == 1 and (round_ := self.seats[0].field.round).finished:
            time = clock_text(round_.millis(now))
            self._call(1 - self.seats[0].side, _("The time to beat is {time}.", time=time))

    def _decide(self, bout: Bout, winner: int) -> None:
        duel = self.duel
        ghost = bout.ghosts[winner]
        duel.winners.append(winner)
        one, two = (duel.winners.count(side) for side in (winner, 1 - winner))
        name = self.standings()[winner].name
        time = clock_text(ghost.millis if ghost else 0)
        text = _("Solved in {time}. That makes it {one}–{two}.", time=time, one=one, two=two)
        self.ctx.play("solved" if duel.champion is None else "best")
        if duel.champion is None:
            title = _("{name} takes it!", name=name)
            self._pause(Interval(winner, title, text, _("NEXT BOARD"), self._next_bout))
        else:
            title = _("{name} wins!", name=name)
            self._pause(Interval(winner, title, text, _("REMATCH"), self._rematch, crowned=True))

    def _pause(self, interval: Interval) -> None:
        """A finished board has its moment first."""
        self._stopped = self.ctx.now
        both_ways = len(self.seats) > 1 and self._posture == "table"
        finished = [seat for seat in self.seats if seat.field.round.finished]
        for seat in finished:
            feedback.wave(seat.motion, self.duel.order.size)
        self.let_go()

        def show() -> None:
            if self.bout and self.bout.winner(self.ctx.now) is None:
                self.seats = []  # the next player must not see this solution
            self.ctx.stage.push(IntervalScene(self.ctx, interval, both_ways))

        self.after(WAVE_SECONDS * bool(finished), show)

    def _rematch(self) -> None:
        again = Duel(self.duel.order, fresh_seed(), self.duel.sides)
        self.ctx.stage.replace(DuelScene(self.ctx, again, self._posture, self._pads))

    def back(self) -> None:
        text = _("The clock is still running.")
        ask(self.ctx, _("Leave this Duel?"), text, _("Leave"), self.ctx.stage.pop)

    # What the panes ask

    def standings(self) -> tuple[SideStatus, ...]:
        now = self._stopped or self.ctx.now
        return tuple(
            SideStatus(
                seating.name_of(self.ctx, index, side),
                self.duel.winners.count(index),
                self.bout.progress(index, now) if self.bout else Completion(0, 1),
            )
            for index, side in enumerate(self.duel.sides)
        )

    def seconds(self) -> int:
        if not self.bout or self.countdown.number:
            return 0
        return self.bout.millis(self._stopped or self.ctx.now) // 1000

    # Input

    def point(self, pointer: Pointer) -> None:
        if not self._stopped:
            super().point(pointer)

    def on_command(self, command: Command) -> bool:
        if self._stopped:
            return True
        command = for_two(command) if len(self.seats) > 1 else command
        escape = command.action is Action.BACK and command.device == "keyboard"
        if escape or command.action is Action.MENU:
            self.back()
        elif len(self.seats) == 1:
            self.seats[0].command(command)
        elif self.seats:
            self.seats[self._side_of(command)].command(command)
        return True

    def _side_of(self, command: Command) -> int:
        if command.device == "keyboard":
            side = int(command.source == RIGHT_KEYS)
            self._typing.add(side)
            return side
        taken = list(self._pads.values())
        free = min((0, 1), key=lambda side: (taken.count(side), side in self._typing))
        return self._pads.setdefault(command.source, free)

    def _seating(self, m: Metrics) -> Seating:
        if len(self.seats) < 2:
            return seating.alone(m)
        return seating.best_seating(m, self._posture, self.seats[0].field.round.board)[0]

    def compose(self, m: Metrics) -> list[Widget]:
        at = self._seating(m)
        self._band.named = not at.badged
        widgets: list[Widget] = [Inset("band", m, at.band.rect, self._band, at.band.turns)]
        for pane, seat in zip(self.seats, at.seats, strict=False):
            pane.badged = at.badged
            widgets.append(Inset(f"seat-{pane.side}", m, seat.rect, pane, seat.turns))
        if not self.bout:
            widgets.append(Text(at.seats[0].rect, _("Making a board"), 34, "text", "Shout"))
        return widgets
