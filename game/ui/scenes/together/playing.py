"""A room's board or Rush. It is the usual screen, with the others' lanes and a way back."""

from collections.abc import Callable
from functools import partial

from game.app.together.seat import Seat
from game.play.modes.room import leg_of
from game.play.modes.rush import LiveRush
from game.play.one_board import LiveRound
from game.text.messages import _
from game.ui.context import Context
from game.ui.field import feedback
from game.ui.routes import To
from game.ui.scene import Scene
from game.ui.scenes.learn.guide import how_to_play
from game.ui.scenes.play.round import PlayScene
from game.ui.scenes.rush.run import RushScene
from game.ui.scenes.together.lanes import Racers
from game.ui.toolkit import styles
from game.ui.toolkit.box import Box
from game.ui.toolkit.button import Button
from game.ui.toolkit.layout import At, Grid
from game.ui.toolkit.metrics import Metrics
from game.ui.toolkit.rect import Rect
from game.ui.toolkit.widgets import Dialog, Paragraph


def _back_to_the_room(scene: Scene) -> None:
    stage = scene.ctx.stage
    while scene in stage.scenes:
        stage.pop()


class RoomPlayScene(PlayScene):
    accepts_boards = False

    def __init__(
        self, ctx: Context, live: LiveRound, seat: Seat, leave: Callable[[], object]
    ) -> None:
        super().__init__(ctx, live)
        self._seat = seat
        self._leave = leave
        leg = leg_of(live)
        assert leg
        self.name = _("Board {number}", number=leg.board + 1)
        if self._is_race:
            self.tools.company = Racers(seat)
        feedback.flip_in(self.motion, self.table.size)
        ctx.play("start")

    @property
    def _is_race(self) -> bool:
        return self._seat.view is None or self._seat.view.kind == "race"

    def update(self) -> None:
        super().update()
        view = self._seat.view
        if view and view.kind != "race":
            self.tools.company = None
        self.update_unseen()

    def close(self) -> None:
        self._seat.note_time(self.ctx.now)
        super().close()

    def update_unseen(self) -> None:
        if not (self.live.over or self._seat.may_go_on(self.live)):
            _back_to_the_room(self)

    def after_the_finish(self) -> None:
        _back_to_the_room(self)

    def back(self) -> None:
        if self.live.over:
            _back_to_the_room(self)
        else:
            super().back()

    def open_menu(self) -> None:
        view = self._seat.view
        if view and view.kind == "race" and view.state != "over":
            way_out = Button("leave", self._leave, _("Leave"), "home")
        else:
            label = _("Standings") if self._is_race else _("All boards")
            way_out = Button("boards", partial(_back_to_the_room, self), label, "shelf")
        self.ctx.stage.push(RoomMenuScene(self, way_out))


class RoomMenuScene(Scene):
    is_dialog = True
    first_focus = "back"

    def __init__(self, playing: PlayScene, way_out: Button) -> None:
        super().__init__(playing.ctx)
        self._playing = playing
        self._way_out = way_out

    def _restart(self) -> None:
        self.back()
        self._playing.entry.play("restart")

    def compose(self, m: Metrics) -> Box:
        ctx = self.ctx
        rules = partial(how_to_play, ctx, self._playing.table.puzzle)
        keys = (
            Button("restart", self._restart, _("Restart"), "restart"),
            Button("how-to", rules, _("How to play"), "book"),
            Button("habits", partial(ctx.go, To.HABITS), _("Settings"), "sliders"),
            self._way_out,
        )
        return Dialog(
            Paragraph(_("The clock is still running."), 20, "muted"),
            Grid(*(key.tall(62, up_to=99) for key in keys), columns=2),
            Button("back", self.back, _("Back to board"), "play", styles.PRIMARY).tall(62),
        )


class RoomRushScene(RushScene):
    accepts_boards = False

    def __init__(self, ctx: Context, live: LiveRush, seat: Seat) -> None:
        super().__init__(ctx, live)
        self._seat = seat
        self._racers = Racers(seat)
        ctx.play("start")

    def update(self) -> None:
        super().update()
        self.update_unseen()

    def update_unseen(self) -> None:
        if not (self.live.over or self._seat.may_go_on(self.live)):
            _back_to_the_room(self)

    def after_the_finish(self) -> None:
        _back_to_the_room(self)

    def in_the_spare_room(self, m: Metrics, rect: Rect) -> Box | None:
        lanes = self._racers.box(m) if rect.height >= m.px(24) else None
        return At(rect, lanes) if lanes else super().in_the_spare_room(m, rect)
