"""Playing a Duel: both at once, against the computer, or in turns against each other's ghost."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.jobs.supply import fresh_seed
from game.play.modes.duel import SEATS, Bout, LiveDuel, Ready
from game.play.moves import Edit, Move
from game.play.opponents import Completion
from game.text.messages import Message, Wording, _, clock_text
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.scene import Scene
from game.ui.scenes.common.countdown import Countdown
from game.ui.scenes.common.question import tell
from game.ui.scenes.duel import seating
from game.ui.scenes.duel.interval import Interval, IntervalScene
from game.ui.scenes.duel.menu import DuelMenuScene
from game.ui.scenes.duel.panes import BandPane, SeatPane, SideStatus
from game.ui.scenes.duel.seating import Posture, Seating
from game.ui.toolkit import images, styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.devices import for_two
from game.ui.toolkit.images import Image
from game.ui.toolkit.inputs import RIGHT_KEYS, Action, Command, Pointer
from game.ui.toolkit.layout import At, Layers
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.pane import Inset
from game.ui.toolkit.rect import Size
from game.ui.toolkit.theme import Blend
from game.ui.toolkit.widgets import Text

WAVE_SECONDS = 0.7
_GLOWS = Blend(styles.ONE.edge, "glow_cool", 0.3), Blend(styles.TWO.edge, "glow_warm", 0.4)


class DuelScene(Scene):
    has_work_to_lose = True
    focus_may_rest = True

    def __init__(self, ctx: Context, live: LiveDuel, pads: dict[str, int] | None = None) -> None:
        """`pads` says which side each gamepad plays. An unknown one takes a side that is free."""
        super().__init__(ctx)
        self.live = live
        self.bout: Bout | None = None  # the one on the screen
        self.seats: list[SeatPane] = []
        self.countdown = Countdown(self, self._go)
        self._posture: Posture = "table" if live.duel.face_to_face else "wall"
        self.reach = "whole" if live.duel.face_to_face else "chosen"
        self.metrics = ctx.viewport.metrics_for(self)
        self._pads = pads or {}
        self._band = BandPane(self)
        self._typing: set[int] = set()  # the sides that have used the keyboard
        self._stopped_at: int | None = None  # the match's time, between boards
        if live.started:
            ctx.referee.pick_up(live, ctx.now)
        self.after(0, self._next_bout)

    def close(self) -> None:
        super().close()
        self.ctx.referee.cancel_boards(self.live)

    def backdrop(self, size: Size) -> Image:
        seats = self._seating(self.metrics).seats
        turns = -1 if len(seats) > 1 and seats[0].rect.left == seats[1].rect.left else 0
        upright = (size[1], size[0]) if turns else size
        whole = images.backdrop(upright, *_GLOWS, "versus")
        return images.tilted(whole, 90 * turns)

    def music(self) -> Mapping[str, bool]:
        return {f"rush-{n}": True for n in range(1 + len(self.live.bouts))} if self._running else {}

    @property
    def _running(self) -> bool:
        return bool(self.seats) and self._stopped_at is None and not self.countdown.number

    # The course of it

    def _next_bout(self) -> None:
        def arrived(dealt: Move) -> None:
            self.ctx.referee.act(self.live, dealt, self.ctx.now)
            self._next_bout()

        def failed(cause: Message) -> None:
            self.ctx.stage.pop()
            tell(self.ctx, _("No board"), cause)

        self.bout = self.live.open_bout
        self.seats = []
        self._stopped_at = None
        coming = self.ctx.referee.coming_boards(self.live)
        if self.bout:
            self._call_players(self.bout)
        else:
            self.when_done(coming[0], arrived, failed)

    def _call_players(self, bout: Bout) -> None:
        """Those who have still to finish it: together if there is room, or else one by one."""
        people = self.live.people
        playing = [seat for seat in people if not bout.rounds[seat].finished]
        fits = seating.best_seating(self.metrics, self._posture, bout.rounds[0].board)[1]
        begun = [seat for seat in playing if bout.rounds[seat].started]
        if begun or len(people) == 1 or (fits and playing == people):
            self._seat(*begun or playing or people)
        elif len(playing) == 1:
            time = clock_text(bout.opponents[1 - playing[0]].finish_millis or 0)
            self._call(playing[0], _("The time to beat is {time}.", time=time))
        else:
            first = (len(self.live.bouts) - 1) % 2
            self._call(first, _("Two boards do not fit here, so you take turns."))

    def _call(self, seat: int, text: Message) -> None:
        title = _("Over to {name}", name=self._name(seat))
        self._pause(Interval(seat, title, text, _("START"), partial(self._seat, seat), self._leave))

    def _seat(self, *seats: int) -> None:
        assert self.bout
        self.seats = [
            SeatPane(self, seat, self.bout.rounds[seat], partial(self._edit, seat))
            for seat in seats
        ]
        self._stopped_at = None
        self.countdown.start()

    def _go(self) -> None:
        referee = self.ctx.referee
        (referee.pick_up if self.live.started else referee.start)(self.live, self.ctx.now)
        for pane in self.seats:
            if referee.act(self.live, Ready(), self.ctx.now, pane.side):
                feedback.flip_in(pane.motion, self.live.duel.kind.size)
            pane.refresh()

    def update(self) -> None:
        super().update()
        if self.on_top and self._running:
            self.ctx.referee.tick(self.live, self.ctx.now)
            self._follow_the_match()

    def _edit(self, seat: int, edit: Edit) -> None:
        if self._running:
            self._make(edit, seat)

    def _make(self, move: Move, seat: int) -> None:
        self.ctx.referee.act(self.live, move, self.ctx.now, seat)
        self._follow_the_match()

    def _follow_the_match(self) -> None:
        bout = self.bout
        if bout is None or self._stopped_at is not None:
            return
        if self.live.champion is not None:
            self._announce(bout, self.live.champion)
        elif bout.winner is not None:
            self._announce(bout, bout.winner)
        elif all(pane.field.round.finished for pane in self.seats):
            self._call_players(bout)

    def _announce(self, bout: Bout, winner: int) -> None:
        name = self._name(winner)
        text = self._how_it_was_won(bout, winner)
        self.ctx.play("best" if self.live.over else "solved")
        if self.live.over:
            title = _("{name} wins!", name=name)
            interval = Interval(winner, title, text, _("REMATCH"), self._rematch, self._leave)
        else:
            title = _("{name} takes it!", name=name)
            interval = Interval(winner, title, text, _("NEXT BOARD"), self._next_bout, self._leave)
        self._pause(interval._replace(crowned=self.live.over))

    def _how_it_was_won(self, bout: Bout, winner: int) -> Message:
        loser = self._name(1 - winner)
        score = {"one": self.live.wins(winner), "two": self.live.wins(1 - winner)}
        if self.live.conceded:
            return _("{name} conceded.", name=loser)
        if bout.given_up:
            return _("{name} gave up the board. That makes it {one}–{two}.", name=loser, **score)
        time = clock_text(bout.opponents[winner].finish_millis or 0)
        return _("Solved in {time}. That makes it {one}–{two}.", time=time, **score)

    def _pause(self, interval: Interval) -> None:
        """A finished board has its moment first."""
        self._stopped_at = self.live.millis(self.ctx.now)
        both_ways = len(self.seats) > 1 and self._posture == "table"
        finished = [pane for pane in self.seats if pane.field.round.finished]
        for pane in finished:
            feedback.wave(pane.motion, self.live.duel.kind.size)
        self.let_go()

        def show() -> None:
            if self.live.open_bout and not self.live.over:
                self.seats = []  # the next player must not see this solution
            self.ctx.stage.push(IntervalScene(self.ctx, interval, both_ways))

        self.after(WAVE_SECONDS if finished else 0, show)

    def _rematch(self) -> None:
        again = self.ctx.referee.prepare(replace(self.live.duel, seed=fresh_seed()))
        assert isinstance(again, LiveDuel)
        self.ctx.stage.replace(DuelScene(self.ctx, again, self._pads))

    def _leave(self) -> None:
        self.ctx.referee.give_up(self.live, self.ctx.now)
        self.ctx.stage.pop()

    def back(self) -> None:
        names = {pane.side: self._name(pane.side) for pane in self.seats if self._running}
        self.ctx.stage.push(DuelMenuScene(self.ctx, names, self._make, self._leave))

    # What the panes ask

    def _name(self, seat: int) -> Wording:
        return seating.name_of(seat, self.live.duel.sides[seat])

    @property
    def _millis(self) -> int:
        if self._running:
            return self.live.millis(self.ctx.now)
        return self.live.last_move_millis if self._stopped_at is None else self._stopped_at

    def standings(self) -> tuple[SideStatus, ...]:
        return tuple(
            SideStatus(
                name=self._name(seat),
                wins=self.live.wins(seat),
                progress=self.bout.completion(seat, self._millis)
                if self.bout
                else Completion(0, 1),
            )
            for seat in SEATS
        )

    def seconds(self) -> int:
        about_to_start = any(not pane.field.round.started for pane in self.seats)
        return 0 if about_to_start or not self.bout else self.bout.elapsed(self._millis) // 1000

    # Input

    def point(self, pointer: Pointer) -> None:
        if self._stopped_at is None:
            super().point(pointer)

    def on_command(self, command: Command) -> bool:
        if self._stopped_at is not None:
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

    def compose(self, m: Metrics) -> Box:
        at = self._seating(m)
        self._band.named = not at.badged
        parts: list[Box] = [At(at.band.rect, Inset("band", self._band, at.band.turns))]
        for pane, seat in zip(self.seats, at.seats, strict=False):
            pane.badged = at.badged or (m.roomy and m.landscape and len(self.seats) == 1)
            parts.append(At(seat.rect, Inset(f"seat-{pane.side}", pane, seat.turns)))
        if not self.bout:
            parts.append(At(at.seats[0].rect, Text(_("Making a board"), 34, "text", "Shout")))
        return Layers(*parts)
